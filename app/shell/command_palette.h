#pragma once

class QMainWindow;

namespace imprint {

/// Finds an action by what the user types, and runs it.
void showCommandPalette(QMainWindow& window);

} // namespace imprint
