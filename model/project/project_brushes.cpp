#include "model/project/project_brushes.h"

#include "model/brush/library.h"
#include "model/core/text.h"

namespace imprint {
namespace {

std::string freeBrushName(const Project& project, const std::string& wanted)
{
    return freeName(wanted, [&](const std::string& name) {
        return namedBrush(name) || std::ranges::count(project.brushes, name, &BrushDesign::name) != 0;
    });
}

} // namespace

void keepBrush(Project& project)
{
    const auto kept = std::ranges::find(project.brushes, project.brush.name, &BrushDesign::name);
    if (kept != project.brushes.end()) {
        *kept = project.brush;
    } else {
        project.brush.name = freeBrushName(project, project.brush.title());
        project.brushes.push_back(project.brush);
    }
}

void takeUpBrush(Project& project, BrushDesign design, std::span<const BrushDesign> keptElsewhere)
{
    const bool isProjects = std::ranges::count(project.brushes, design) != 0;
    if (isProjects && design.name == project.brush.name) {
        return; // it is in hand, perhaps with changes
    }
    if (namedBrush(project.brush.title()) != project.brush &&
        std::ranges::count(keptElsewhere, project.brush) == 0) {
        keepBrush(project);
    }
    if (!isProjects && std::ranges::count(project.brushes, design.name, &BrushDesign::name) != 0) {
        design.name = freeBrushName(project, design.name); // or keeping it would replace the other
    }
    project.brush = std::move(design);
}

} // namespace imprint
