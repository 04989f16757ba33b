#pragma once

#include "model/brush/brush_design.h"

namespace imprint {

struct LibraryBrush {
    BrushDesign design;
    std::string description;
};

/// The brushes that ship with Imprint.
const std::vector<LibraryBrush>& builtinBrushes();

/// The templates that need no file.
std::vector<std::string> generatorNames();

/// A generator with its usual settings, or a built-in brush, if one has this name.
std::optional<BrushDesign> namedBrush(std::string_view name);

/// A named brush, or else a brush file, relative to `folder`.
BrushDesign findBrush(const std::string& nameOrFile, const Path& folder = {});

} // namespace imprint
