#include "app/shell/action_list.h"

#include "app/document/wording.h"

#include <QCoreApplication>
#include <QHeaderView>
#include <QKeyEvent>
#include <QLineEdit>
#include <QMainWindow>
#include <QMenuBar>
#include <QToolBar>
#include <QTreeWidget>
#include <QVBoxLayout>

namespace imprint {
namespace {

void collect(QList<NamedAction>& found, const QList<QAction*>& actions, const QString& path)
{
    for (QAction* action : actions) {
        if (const QMenu* menu = QMenu::menuInAction(action)) {
            collect(found, menu->actions(), path + plainText(action->text()) + "  ›  ");
        } else if (!action->objectName().isEmpty()) {
            found.append({path + plainText(action->text()), action});
        }
    }
}

} // namespace

QList<NamedAction> namedActionsOf(const QMainWindow& window)
{
    QList<NamedAction> found;
    collect(found, window.menuBar()->actions(), {});
    const auto* timeline = window.findChild<QToolBar*>("timeline");
    collect(found, timeline->actions(), timeline->windowTitle() + "  ›  ");
    return found;
}

ActionList::ActionList(QList<NamedAction> actions)
    : search(new QLineEdit), tree(new QTreeWidget), m_actions(std::move(actions))
{
    search->setPlaceholderText(QObject::tr("Type a command"));
    search->installEventFilter(this);
    tree->setColumnCount(2);
    tree->setHeaderHidden(true);
    tree->setRootIsDecorated(false);
    tree->header()->setStretchLastSection(false);
    tree->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    tree->header()->setSectionResizeMode(1, QHeaderView::ResizeToContents);
    for (const NamedAction& named : m_actions) {
        tree->addTopLevelItem(new QTreeWidgetItem({named.title}));
    }
    showKeys();
    filter({});
    connect(search, &QLineEdit::textChanged, this, &ActionList::filter);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(search);
    layout->addWidget(tree);
}

QAction* ActionList::current() const
{
    return tree->currentItem() ? m_actions[tree->currentIndex().row()].action : nullptr;
}

void ActionList::showKeys()
{
    for (int row = 0; row < m_actions.size(); ++row) {
        tree->topLevelItem(row)->setText(
            1, QKeySequence::listToString(m_actions[row].action->shortcuts(), QKeySequence::NativeText));
    }
}

void ActionList::filter(const QString& typed)
{
    const QStringList words = typed.split(' ', Qt::SkipEmptyParts);
    QTreeWidgetItem* best = nullptr;
    for (int row = 0; row < m_actions.size(); ++row) {
        QTreeWidgetItem* item = tree->topLevelItem(row);
        item->setHidden(!std::ranges::all_of(
            words, [&](const QString& word) { return item->text(0).contains(word, Qt::CaseInsensitive); }));
        const bool isCloser = !best || (!words.isEmpty() && item->text(0).size() < best->text(0).size());
        best = !item->isHidden() && isCloser ? item : best;
    }
    tree->setCurrentItem(best);
}

bool ActionList::eventFilter(QObject* /*watched*/, QEvent* event)
{
    const int key = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent*>(event)->key() : 0;
    return (key == Qt::Key_Up || key == Qt::Key_Down) && QCoreApplication::sendEvent(tree, event);
}

} // namespace imprint
