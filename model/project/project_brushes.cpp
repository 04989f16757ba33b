#include "model/project/project_brushes.h"

#include "model/brush/library.h"

namespace imprint {
namespace {

std::string freeName(const Project& project, const std::string& wanted)
{
    std::string name = wanted;
    for (int number = 2;
         namedBrush(name) || std::ranges::count(project.brushes, name, &BrushDesign::name) != 0; ++number) {
        name = fmt::format("{} {}", wanted, number);
    }
    return name;
}

} // namespace

void keepBrush(Project& project)
{
    const auto kept = std::ranges::find(project.brushes, project.brush.name, &BrushDesign::name);
    if (kept != project.brushes.end()) {
        *kept = project.brush;
    } else {
        project.brush.name = freeName(project, project.brush.title());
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
        design.name = freeName(project, design.name); // or keeping it would replace the other
    }
    project.brush = std::move(design);
}

} // namespace imprint
