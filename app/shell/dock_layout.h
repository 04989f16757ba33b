#pragma once

#include "app/shell/pages.h"

class QDockWidget;
class QMainWindow;

namespace imprint {

// A window's docks, as each page was left. The user's settings keep that between runs.

void rememberDocks(const QMainWindow& window, Page page);
/// As they were remembered, or else as the page has them at first.
void arrangeDocks(QMainWindow& window, Page page);
void forgetDocks();

/// While `dock` has a tab to name it, its title bar is only a grip.
void nameOnce(const QMainWindow& window, QDockWidget& dock);

} // namespace imprint
