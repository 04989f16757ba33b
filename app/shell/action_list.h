#pragma once

#include <QWidget>

class QLineEdit;
class QMainWindow;
class QTreeWidget;

namespace imprint {

/// Something that the user can run, and give a key.
struct NamedAction {
    QString title; // with its menu's
    QAction* action;
};

/// Those of the window's menus and its timeline.
QList<NamedAction> namedActionsOf(const QMainWindow& window);

/// A search box over a list of actions with their keys. The arrow keys move in the list while one types.
class ActionList : public QWidget {
public:
    explicit ActionList(QList<NamedAction> actions);

    const QList<NamedAction>& actions() const { return m_actions; }
    /// Null if none matches.
    QAction* current() const;
    void showKeys();

    bool eventFilter(QObject* watched, QEvent* event) override;

    QLineEdit* const search;
    QTreeWidget* const tree;

private:
    void filter(const QString& typed);

    QList<NamedAction> m_actions;
};

} // namespace imprint
