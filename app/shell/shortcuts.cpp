#include "app/shell/shortcuts.h"

#include "app/document/wording.h"
#include "app/panels/panel.h"

#include <QCoreApplication>
#include <QDialog>
#include <QDialogButtonBox>
#include <QHeaderView>
#include <QKeyEvent>
#include <QKeySequenceEdit>
#include <QLabel>
#include <QLineEdit>
#include <QMainWindow>
#include <QMenuBar>
#include <QPushButton>
#include <QSettings>
#include <QToolBar>
#include <QTreeWidget>
#include <QVBoxLayout>

namespace imprint {
namespace {

constexpr const char* usualKeys = "usualKeys"; // a property of each action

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

QString settingOf(const QAction& action)
{
    return "shortcuts/" + action.objectName();
}

/// A search box over a list of actions with their keys. The arrow keys move in the list while one types.
class ActionList : public QWidget {
public:
    explicit ActionList(QList<NamedAction> actions) : m_actions(std::move(actions))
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
        connect(search, &QLineEdit::textChanged, this, &ActionList::filter);

        auto* layout = new QVBoxLayout(this);
        layout->setContentsMargins({});
        layout->addWidget(search);
        layout->addWidget(tree);
    }

    const QList<NamedAction>& actions() const { return m_actions; }
    /// Null if none matches.
    QAction* current() const
    {
        return tree->currentItem() ? m_actions[tree->currentIndex().row()].action : nullptr;
    }

    void showKeys()
    {
        for (int row = 0; row < m_actions.size(); ++row) {
            tree->topLevelItem(row)->setText(
                1, QKeySequence::listToString(m_actions[row].action->shortcuts(), QKeySequence::NativeText));
        }
    }

    void filter(const QString& typed)
    {
        const QStringList words = typed.split(' ', Qt::SkipEmptyParts);
        QTreeWidgetItem* best = nullptr;
        for (int row = 0; row < m_actions.size(); ++row) {
            QTreeWidgetItem* item = tree->topLevelItem(row);
            item->setHidden(!std::ranges::all_of(words, [&](const QString& word) {
                return item->text(0).contains(word, Qt::CaseInsensitive);
            }));
            const bool isCloser = !best || (!words.isEmpty() && item->text(0).size() < best->text(0).size());
            best = !item->isHidden() && isCloser ? item : best;
        }
        tree->setCurrentItem(best);
    }

    bool eventFilter(QObject* /*watched*/, QEvent* event) override
    {
        const int key = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent*>(event)->key() : 0;
        return (key == Qt::Key_Up || key == Qt::Key_Down) && QCoreApplication::sendEvent(tree, event);
    }

    QLineEdit* const search = new QLineEdit;
    QTreeWidget* const tree = new QTreeWidget;

private:
    QList<NamedAction> m_actions;
};

/// Takes the keys from any other action that has them, and returns its title.
QString assign(const QList<NamedAction>& all, QAction& action, const QList<QKeySequence>& keys)
{
    QString loser;
    for (const auto& [title, other] : all) {
        QList<QKeySequence> kept = other == &action ? keys : other->shortcuts();
        if (other != &action &&
            kept.removeIf([&](const QKeySequence& key) { return keys.contains(key); }) > 0) {
            loser = title;
        }
        if (kept != other->shortcuts()) {
            other->setShortcuts(kept);
            QSettings().setValue(settingOf(*other), QKeySequence::listToString(kept));
        }
    }
    return loser;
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

void loadShortcuts(const QMainWindow& window)
{
    const QSettings settings;
    for (const auto& [title, action] : namedActionsOf(window)) {
        action->setProperty(usualKeys, QVariant::fromValue(action->shortcuts()));
        if (const QVariant chosen = settings.value(settingOf(*action)); chosen.isValid()) {
            QList<QKeySequence> keys = QKeySequence::listFromString(chosen.toString());
            keys.removeAll(QKeySequence());
            action->setShortcuts(keys);
        }
    }
}

void editShortcuts(QMainWindow& window)
{
    QDialog dialog(&window);
    dialog.setWindowTitle(QObject::tr("Shortcuts"));
    dialog.resize(560, 560);
    auto* list = new ActionList(namedActionsOf(window));
    list->filter({});
    auto* note = new QLabel(QObject::tr("Pick a command, click the box, and press its new key."));
    note->setProperty("role", "note");
    const auto give = [=](const QList<QKeySequence>& keys) {
        if (QAction* action = list->current()) {
            const QString loser = assign(list->actions(), *action, keys);
            note->setText(loser.isEmpty() ? QString() : QObject::tr("Taken from %1.").arg(loser));
            list->showKeys();
        }
    };

    auto* keys = new QKeySequenceEdit;
    QObject::connect(keys, &QKeySequenceEdit::editingFinished, list, [=] {
        if (const QKeySequence pressed = keys->keySequence(); !pressed.isEmpty()) {
            give({QKeySequence(pressed[0])});
            keys->clear();
        }
    });
    const auto resetAll = [=] {
        QSettings().remove("shortcuts");
        for (const auto& [title, action] : list->actions()) {
            action->setShortcuts(action->property(usualKeys).value<QList<QKeySequence>>());
        }
        list->showKeys();
    };
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);

    auto* layout = new QVBoxLayout(&dialog);
    layout->addWidget(list);
    layout->addWidget(
        Panel::row({keys, Panel::textButton("clearShortcut", QObject::tr("No Key"), {}, [=] { give({}); }),
                    Panel::textButton("resetShortcuts", QObject::tr("Reset All"), {}, resetAll)}));
    layout->addWidget(note);
    layout->addWidget(buttons);
    for (QPushButton* button : dialog.findChildren<QPushButton*>()) {
        button->setAutoDefault(false);
    }
    dialog.exec();
}

void showCommandPalette(QMainWindow& window)
{
    QList<NamedAction> actions = namedActionsOf(window);
    actions.removeIf([](const NamedAction& named) { return !named.action->isEnabled(); });
    QDialog dialog(&window, Qt::Popup);
    dialog.setObjectName("palette");
    dialog.setGeometry(window.geometry().center().x() - 280, window.geometry().top() + 80, 560, 380);
    auto* list = new ActionList(actions);
    list->filter({});
    (new QVBoxLayout(&dialog))->addWidget(list);
    list->search->setFocus();
    QObject::connect(list->search, &QLineEdit::returnPressed, &dialog, &QDialog::accept);
    QObject::connect(list->tree, &QTreeWidget::itemClicked, &dialog, &QDialog::accept);
    if (dialog.exec() == QDialog::Accepted && list->current()) {
        list->current()->trigger();
    }
}

} // namespace imprint
