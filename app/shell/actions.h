#pragma once

#include "app/shell/file_commands.h"
#include "app/viewport/viewport_input.h"

class QMainWindow;

namespace imprint {

/// What the menus act on.
struct ActionTargets {
    Workspace& workspace;
    FileCommands& files;
    Toolbox& toolbox;
    ViewportWindow& viewport;
    ViewportInput& input;
};

/// Gives `window` its menus, shortcuts and toolbar. Call it once the docks are there.
void buildMenus(QMainWindow& window, const ActionTargets& targets);

} // namespace imprint
