#pragma once

#include "app/document/workspace.h"
#include "app/panels/field.h"
#include "app/panels/panel.h"

namespace imprint {

/// Where to export, for which engine, and which parts.
class ExportForm : public Panel {
    Q_OBJECT

public:
    using Edited = std::function<void(const ExportSettings&, EditPhase)>;

    ExportForm(const Workspace& workspace, const std::function<ExportSettings()>& get, const Edited& set);

signals:
    /// Has it read the settings again.
    void changed();
};

/// The project's own settings, over a button that exports.
QWidget* exportPanel(Workspace& workspace);
/// Asks for the settings, and exports.
void showExportDialog(QWidget& parent, Workspace& workspace);

} // namespace imprint
