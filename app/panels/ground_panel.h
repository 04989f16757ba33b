#pragma once

#include "app/document/workspace.h"
#include "app/panels/panel.h"

namespace imprint {

/// The ground's material, and its presets.
class GroundPanel : public Panel {
    Q_OBJECT

public:
    explicit GroundPanel(Workspace& workspace);
};

} // namespace imprint
