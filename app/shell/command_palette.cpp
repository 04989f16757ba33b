#include "app/shell/command_palette.h"

#include "app/shell/action_list.h"

#include <QAction>
#include <QDialog>
#include <QLineEdit>
#include <QMainWindow>
#include <QTreeWidget>
#include <QVBoxLayout>

namespace imprint {

void showCommandPalette(QMainWindow& window)
{
    QList<NamedAction> actions = namedActionsOf(window);
    actions.removeIf([](const NamedAction& named) { return !named.action->isEnabled(); });
    QDialog dialog(&window, Qt::Popup);
    dialog.setObjectName("palette");
    dialog.setGeometry(window.geometry().center().x() - 280, window.geometry().top() + 80, 560, 380);
    auto* list = new ActionList(actions);
    (new QVBoxLayout(&dialog))->addWidget(list);
    list->search->setFocus();
    QObject::connect(list->search, &QLineEdit::returnPressed, &dialog, &QDialog::accept);
    QObject::connect(list->tree, &QTreeWidget::itemClicked, &dialog, &QDialog::accept);
    if (dialog.exec() == QDialog::Accepted && list->current()) {
        list->current()->trigger();
    }
}

} // namespace imprint
