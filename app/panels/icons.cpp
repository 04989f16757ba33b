#include "app/panels/icons.h"

#include <QPainter>

namespace imprint {

QIcon icon(const char* name)
{
    const QIcon drawing(QString(":/icons/%1.svg").arg(name));
    QIcon result;
    for (const int side : {16, 18, 32, 36, 128}) {
        for (const QIcon::Mode mode : {QIcon::Normal, QIcon::Disabled}) {
            QPixmap pixmap(side, side);
            pixmap.fill(Qt::transparent);
            QPainter painter(&pixmap);
            painter.setOpacity(
                mode == QIcon::Disabled ? 0.3 : 1); // the style would grey it, and ours are grey already
            drawing.paint(&painter, pixmap.rect());
            painter.end();
            result.addPixmap(pixmap, mode);
        }
    }
    return result;
}

} // namespace imprint
