#pragma once

#include "model/brush/brush_design.h"

namespace imprint {

/// A brush's recipe with its sources, which needs nothing beside it.
constexpr std::string_view brushExtension = ".imbrush";

Bytes encodeBrushFile(const BrushDesign& design);

/// A brush file; or a drawn brush, by either its EXR or its sidecar, as a design that gives the same pixels.
BrushDesign loadBrush(const Path& path);

/// A design that draws the reach in `exr` as it is, at the size and of the kind of `frame`.
BrushDesign designOfPixels(const Brush& frame, const EmbeddedFilePtr& exr);

/// What is written beside a drawn brush: its size and kind, and the design's keys.
Json brushSidecar(const Brush& brush, const BrushDesign& design);

/// Whether loadBrush() is for this file, rather than a bake.
bool isBrushFile(const Path& path);

} // namespace imprint
