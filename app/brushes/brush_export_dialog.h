#pragma once

#include "model/export/brush_files.h"

#include <QDialog>

namespace imprint {

/// Asks which images to make of a brush.
class BrushExportDialog : public QDialog {
    Q_OBJECT

public:
    BrushExportDialog(QWidget* parent, BrushOutputs initial);

    const BrushOutputs& outputs() const { return m_outputs; }

private:
    BrushOutputs m_outputs;
};

} // namespace imprint
