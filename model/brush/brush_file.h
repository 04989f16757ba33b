#pragma once

#include "model/brush/brush_design.h"
#include "model/io/json_file.h"

namespace imprint {

/// A brush on disk is an EXR of its reach, with this JSON beside it under the same name.
Json brushSidecar(const Brush& brush, const BrushDesign& design);

void saveBrush(const Path& exrPath, const Brush& brush, const BrushDesign& design);

/// `path` is either file of the pair.
Brush loadBrush(const Path& path);

} // namespace imprint
