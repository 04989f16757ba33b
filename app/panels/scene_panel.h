#pragma once

#include "app/document/workspace.h"
#include "app/panels/panel.h"

namespace imprint {

/// Where the terrain came from and how it was imported, the splatmap's size, and the sun.
class ScenePanel : public Panel {
    Q_OBJECT

public:
    explicit ScenePanel(Workspace& workspace);
};

} // namespace imprint
