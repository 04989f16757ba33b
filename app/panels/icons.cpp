#include "app/panels/icons.h"

#include <QPainter>

namespace imprint {

QIcon icon(const char* name)
{
    QIcon drawn(QString(":/icons/%1.svg").arg(name));

    // The style greys a disabled icon, and ours are grey already.
    QPixmap faded(64, 64);
    faded.fill(Qt::transparent);
    QPainter painter(&faded);
    painter.setOpacity(0.3);
    drawn.paint(&painter, faded.rect());
    painter.end();
    drawn.addPixmap(faded, QIcon::Disabled);
    return drawn;
}

} // namespace imprint
