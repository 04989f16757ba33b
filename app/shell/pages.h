#pragma once

#include "app/tools/toolbox.h"

#include <QString>

#include <vector>

namespace imprint {

/// The workspaces, each with its own tools and docks.
enum class Page { Start, Terrain, Paint, Brushes, Ground, Water, Export };

struct PageSpec {
    Page page;
    const char* name;
    QString title;
    std::vector<ToolKind> tools;    // it opens with the first
    std::vector<const char*> left;  // docks by name, from the top down
    std::vector<const char*> right; // as tabs

    bool has(ToolKind tool) const { return std::ranges::count(tools, tool) != 0; }
};

/// In the order of Page.
std::vector<PageSpec> pageSpecs();
PageSpec specOf(Page page);
/// Where a tool is at home.
Page pageOf(ToolKind tool);

} // namespace imprint
