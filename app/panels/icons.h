#pragma once

#include <QIcon>

namespace imprint {

/// One of resources/icons, by its stem.
inline QIcon icon(const char* name)
{
    return QIcon(QString(":/icons/%1.svg").arg(name));
}

} // namespace imprint
