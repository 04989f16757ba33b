#pragma once

#include "model/export/export.h"

#include <QDialog>

class QCheckBox;
class QLineEdit;

namespace imprint {

/// Asks where to export, and which parts.
class ExportDialog : public QDialog {
    Q_OBJECT

public:
    ExportDialog(QWidget* parent, const ExportRequest& initial);

    ExportRequest request() const;

private:
    QLineEdit* m_folder;
    std::vector<QCheckBox*> m_parts;
};

} // namespace imprint
