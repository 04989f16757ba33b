#pragma once

class QMainWindow;

namespace imprint {

/// Gives the window's actions the keys that the user has chosen.
void loadShortcuts(const QMainWindow& window);
/// Lets the user choose them.
void editShortcuts(QMainWindow& window);

} // namespace imprint
