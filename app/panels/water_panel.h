#pragma once

#include "app/document/workspace.h"
#include "app/panels/panel.h"

namespace imprint {

/// How the water behaves and looks, and its presets.
class WaterPanel : public Panel {
    Q_OBJECT

public:
    explicit WaterPanel(Workspace& workspace);
};

} // namespace imprint
