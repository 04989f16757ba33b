#pragma once

#include "app/shell/file_commands.h"
#include "app/viewport/viewport_input.h"

namespace imprint {

class MainWindow;

/// What the menus act on.
struct ActionTargets {
    Workspace& workspace;
    FileCommands& files;
    Toolbox& toolbox;
    ViewportWindow& viewport;
    ViewportInput& input;
    QWidget& timings;
};

/// Gives `window` its menus, shortcuts and toolbar. Call it once the docks are there.
void buildMenus(MainWindow& window, const ActionTargets& targets);

} // namespace imprint
