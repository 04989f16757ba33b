#pragma once

#include "app/document/workspace.h"
#include "app/panels/panel.h"
#include "app/tools/toolbox.h"

namespace imprint {

/// The settings of the current tool.
class ToolPanel : public Panel {
    Q_OBJECT

public:
    ToolPanel(Workspace& workspace, Toolbox& toolbox);

signals:
    void designerWanted();
};

} // namespace imprint
