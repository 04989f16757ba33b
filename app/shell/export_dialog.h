#pragma once

#include "model/export/export.h"

#include <QDialog>

class QCheckBox;
class QLineEdit;

namespace imprint {

/// Asks where to export, for which engine, and which parts.
class ExportDialog : public QDialog {
    Q_OBJECT

public:
    ExportDialog(QWidget* parent, const ExportRequest& initial, const ExportSettings& settings);

    ExportRequest request() const;
    const ExportSettings& settings() const { return m_settings; }

private:
    ExportSettings m_settings;
    QLineEdit* m_folder;
    std::vector<QCheckBox*> m_parts;
};

} // namespace imprint
