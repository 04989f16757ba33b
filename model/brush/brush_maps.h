#pragma once

#include "model/brush/brush.h"

namespace imprint {

// A brush as the textures that engines take. Each covers the same rectangle as its reach.

/// From 0 outside to full scale at the deepest point.
Raster<std::uint8_t> heightMap8(const Brush& brush);
Raster<std::uint16_t> heightMap16(const Brush& brush);

/// How much of each texel lies within the outline.
Raster<std::uint8_t> maskMap(const Brush& brush);

/// Green points up the image in OpenGL, Unity and Godot, and down it in DirectX and Unreal.
enum class Green { Up, Down };

/// The normals of the print, which is a hollow.
Raster<Rgb8> normalMap(const Brush& brush, Green green);

/// Bright where the print's walls are steep, and 0 on level ground.
Raster<std::uint8_t> rimMap(const Brush& brush);

/// The brush on a game's grid of `texel` m, with a border of empty texels.
Brush atTexelSize(const Brush& brush, double texel);

/// The print, lit from the top left, for people. Clear outside its outline.
Raster<Rgba8> reliefPicture(const Brush& brush);

} // namespace imprint
