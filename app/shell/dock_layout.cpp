#include "app/shell/dock_layout.h"

#include <QDockWidget>
#include <QMainWindow>
#include <QSettings>
#include <QStyle>

namespace imprint {
namespace {

constexpr int layoutVersion = 1; // raise it when docks come or go

QString keyOf(Page page)
{
    return QString("docks/") + specOf(page).name;
}

QList<QDockWidget*> addDocks(QMainWindow& window, const std::vector<const char*>& names,
                             Qt::DockWidgetArea area)
{
    QList<QDockWidget*> docks;
    for (const char* name : names) {
        docks << window.findChild<QDockWidget*>(name);
        window.addDockWidget(area, docks.last());
        docks.last()->show();
    }
    return docks;
}

} // namespace

void rememberDocks(const QMainWindow& window, Page page)
{
    QSettings().setValue(keyOf(page), window.saveState(layoutVersion));
}

void arrangeDocks(QMainWindow& window, Page page)
{
    for (QDockWidget* dock : window.findChildren<QDockWidget*>()) {
        dock->hide();
        dock->setFloating(false);
        window.addDockWidget(Qt::RightDockWidgetArea,
                             dock); // where the Panels menu shows one that the page lacks
    }
    if (window.restoreState(QSettings().value(keyOf(page)).toByteArray(), layoutVersion)) {
        return;
    }

    const PageSpec spec = specOf(page);
    const QList<QDockWidget*> left = addDocks(window, spec.left, Qt::LeftDockWidgetArea);
    const QList<QDockWidget*> right = addDocks(window, spec.right, Qt::RightDockWidgetArea);
    for (QDockWidget* tab : right.mid(1)) {
        window.tabifyDockWidget(right.first(), tab);
        right.first()->raise();
    }
    const int em = window.fontMetrics().averageCharWidth();
    const QList<QDockWidget*> sides = left.mid(0, 1) + right.mid(0, 1);
    window.resizeDocks(sides, QList<int>{(page == Page::Start ? 58 : 48) * em, 52 * em}.mid(0, sides.size()),
                       Qt::Horizontal);
    if (left.size() == 2) {
        const int toolShare = page == Page::Paint ? 62 : (page == Page::Water ? 27 : 43); // in a hundred
        window.resizeDocks(left,
                           {toolShare * window.height() / 100, (100 - toolShare) * window.height() / 100},
                           Qt::Vertical);
    }
}

void forgetDocks()
{
    QSettings().remove("docks");
}

void nameOnce(const QMainWindow& window, QDockWidget& dock)
{
    const auto refresh = [&window] {
        for (QDockWidget* each : window.findChildren<QDockWidget*>()) {
            const bool hasTab =
                std::ranges::any_of(window.tabifiedDockWidgets(each), std::not_fn(&QWidget::isHidden));
            if (each->property("hasTab").toBool() != hasTab) {
                each->setProperty("hasTab", hasTab);
                each->style()->unpolish(each);
                each->style()->polish(each);
            }
        }
    };
    QObject::connect(&dock, &QDockWidget::visibilityChanged, &dock, refresh, Qt::QueuedConnection);
    QObject::connect(&dock, &QDockWidget::dockLocationChanged, &dock, refresh, Qt::QueuedConnection);
}

} // namespace imprint
