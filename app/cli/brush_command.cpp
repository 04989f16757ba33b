#include "app/cli/commands.h"
#include "model/brush/brush_file.h"
#include "model/project/project_params.h"

namespace imprint {
namespace {

Report runBrush(Invocation& call)
{
    BrushDesign design;
    findParam(brushParams(), "brush.template").set(design, call.text("--template"));
    for (const std::string& assignment : call.list("--set")) {
        const auto [key, value] = splitAssignment(assignment);
        findParam(brushParams(), key).set(design, value);
    }
    const int resolution = call.integer("--resolution", {8, 4096}).value_or(512);
    const Brush brush = call.timed([&] { return generateBrush(design, resolution); });
    saveBrush(call.path("OUT"), brush, design);
    return {brushSidecar(brush, design),
            {fmt::format("{}: {:g} x {:g} m", call.text("OUT"), brush.size.x, brush.size.y)}};
}

} // namespace

Command brushCommand()
{
    return {"brush",
            "Writes a brush from a template.",
            {{"OUT", "", "The .exr file; a .json is written beside it.", Option::Takes::One, true},
             {"--template", "disc|boot|tire", "What to draw.", Option::Takes::One, true},
             {"--resolution", "N", "Texels along the longer side (512)."},
             setOption()},
            runBrush};
}

} // namespace imprint
