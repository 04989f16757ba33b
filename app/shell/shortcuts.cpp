#include "app/shell/shortcuts.h"

#include "app/panels/panel.h"
#include "app/shell/action_list.h"

#include <QAction>
#include <QDialog>
#include <QDialogButtonBox>
#include <QKeySequenceEdit>
#include <QLabel>
#include <QMainWindow>
#include <QPushButton>
#include <QSettings>
#include <QVBoxLayout>

namespace imprint {
namespace {

constexpr const char* usualKeys = "usualKeys"; // a property of each action

QString settingOf(const QAction& action)
{
    return "shortcuts/" + action.objectName();
}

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
    auto* note = noteLabel(QObject::tr("Pick a command, click the box, and press its new key."));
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

} // namespace imprint
