#include "app/shell/start_panel.h"

#include "app/document/wording.h"
#include "app/panels/icons.h"
#include "app/shell/recent_files.h"
#include "model/scenario/scenario.h"

#include <QDir>
#include <QFileInfo>
#include <QLabel>
#include <QListWidget>
#include <QPushButton>

namespace imprint {
namespace {

QListWidget* linkList(const char* name)
{
    auto* list = new QListWidget;
    list->setObjectName(name);
    list->setProperty("role", "links");
    list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    list->setTextElideMode(Qt::ElideMiddle);
    list->setIconSize({16, 16});
    list->viewport()->setCursor(Qt::PointingHandCursor);
    return list;
}

void onChoice(QListWidget& list, const std::function<void(const QString&)>& chosen)
{
    const auto choose = [chosen](const QListWidgetItem* item) {
        chosen(item->data(Qt::UserRole).toString());
    };
    QObject::connect(&list, &QListWidget::itemClicked, &list, choose);
    QObject::connect(&list, &QListWidget::itemActivated, &list, choose);
}

QListWidgetItem* addLink(QListWidget& list, const char* iconName, const QString& text, const QString& target)
{
    auto* item = new QListWidgetItem(icon(iconName), text, &list);
    item->setData(Qt::UserRole, target);
    item->setSizeHint({0, list.fontMetrics().height() + 10});
    list.setFixedHeight(list.count() * item->sizeHint().height() + 4);
    return item;
}

} // namespace

StartPanel::StartPanel(FileCommands& files) : m_recent(linkList("recentFiles"))
{
    auto* title = new QLabel(tr("Imprint"));
    title->setProperty("role", "title");
    auto* note = noteLabel(tr("Ground and water that react.\nDrag in the snow to try it."));
    addSection({}, {title, note});

    addSection(tr("Begin"),
               {textButton("startImport", tr("Import a Terrain…"), tr("A mesh or a heightmap"),
                           [&files] { files.importTerrain(); }),
                row({textButton("startFlat", tr("Level Ground…"), {}, [&files] { files.newFlat(); }),
                     textButton("startOpen", tr("Open…"), {}, [&files] { files.open(); })})});

    onChoice(*m_recent, [&files](const QString& file) { files.open(toPath(file)); });
    addSection(tr("Recent"), {m_recent});

    QListWidget* samples = linkList("samples");
    addLink(*samples, "stamp", tr("A walk in the snow"), {});
    for (const std::string& take : sampleTakes()) {
        addLink(*samples, "water", titleOf(take), QString::fromStdString(take));
    }
    onChoice(*samples, [this, &files](const QString& take) {
        files.openSample(take.toStdString());
        emit pageWanted(take.isEmpty() ? Page::Ground : Page::Water);
    });
    addSection(tr("Samples"), {samples});
}

void StartPanel::showEvent(QShowEvent* /*event*/)
{
    m_recent->clear();
    for (const QString& file : recentFiles()) {
        addLink(*m_recent, "open", QFileInfo(file).completeBaseName(), file)
            ->setToolTip(Qt::convertFromPlainText(QDir::toNativeSeparators(file)));
    }
    m_recent->parentWidget()->setVisible(m_recent->count() > 0);
}

} // namespace imprint
