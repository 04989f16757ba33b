#pragma once

#include "app/document/workspace.h"
#include "app/panels/panel.h"
#include "app/tools/toolbox.h"

namespace imprint {

/// The settings of the current tool, if it acts on water.
class WaterToolPanel : public Panel {
    Q_OBJECT

public:
    WaterToolPanel(Workspace& workspace, Toolbox& toolbox);
};

} // namespace imprint
