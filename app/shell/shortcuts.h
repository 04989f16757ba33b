#pragma once

#include <QKeySequence>
#include <QList>
#include <QString>

class QAction;
class QMainWindow;

namespace imprint {

/// Something that the user can run, and give a key.
struct NamedAction {
    QString title; // with its menu's
    QAction* action;
};

/// Those of the window's menus and its timeline.
QList<NamedAction> namedActionsOf(const QMainWindow& window);

/// Gives the window's actions the keys that the user has chosen.
void loadShortcuts(const QMainWindow& window);
/// Lets the user choose them.
void editShortcuts(QMainWindow& window);
/// Finds an action by what the user types, and runs it.
void showCommandPalette(QMainWindow& window);

} // namespace imprint
