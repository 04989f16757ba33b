#pragma once

#include "model/core/raster.h"

#include <QIcon>
#include <QImage>

namespace imprint {

// Our rasters as Qt's pictures, which own their pixels.

inline QImage toQImage(const Raster<Rgba8>& colors)
{
    return QImage(&colors(0, 0).r, colors.width(), colors.height(), QImage::Format_RGBA8888)
        .convertToFormat(QImage::Format_ARGB32_Premultiplied);
}

inline QImage toQImage(const Raster<Rgb8>& colors)
{
    return QImage(&colors(0, 0).r, colors.width(), colors.height(), qsizetype{3} * colors.width(),
                  QImage::Format_RGB888)
        .copy();
}

inline QImage toQImage(const Raster<std::uint8_t>& greys)
{
    return QImage(&greys(0, 0), greys.width(), greys.height(), greys.width(), QImage::Format_Grayscale8)
        .copy();
}

/// It keeps its colours when selected.
inline QIcon iconOf(const QImage& image)
{
    QIcon icon(QPixmap::fromImage(image));
    icon.addPixmap(QPixmap::fromImage(image), QIcon::Selected);
    return icon;
}

} // namespace imprint
