#include "model/brush/brush_design.h"

#include "model/brush/generators.h"
#include "model/brush/tire_size.h"
#include "model/core/text.h"

namespace imprint {

const std::vector<std::string>& brushTemplateNames()
{
    static const std::vector<std::string> names{"disc", "boot", "tire"};
    return names;
}

const ParamTable<BrushDesign>& brushParams()
{
    static const ParamTable<BrushDesign> table{
        bindParam({.key = "brush.template",
                   .label = "Brush",
                   .help = "What presses the ground.",
                   .choices = brushTemplateNames()},
                  &BrushDesign::shape),
        bindParam({.key = "disc.diameter",
                   .label = "Diameter",
                   .unit = "m",
                   .range = {0.02, 2},
                   .help = "Across the disc.",
                   .logarithmic = true},
                  &BrushDesign::discDiameter),
        bindParam({.key = "boot.size",
                   .label = "Shoe size",
                   .unit = "EU",
                   .range = {20, 55},
                   .help = "The boot's size."},
                  &BrushDesign::bootSize),
        bindParam({.key = "boot.tread",
                   .label = "Tread depth",
                   .unit = "m",
                   .range = {0, 0.02},
                   .help = "How far the lugs stand out from the sole."},
                  &BrushDesign::bootTread),
        bindParam({.key = "tire.size",
                   .label = "Size code",
                   .help = "As on the sidewall: 265/70R17 or 33x12.50R15.",
                   .checkText = [](const std::string& code) { parseTireSize(code); }},
                  &BrushDesign::tireSize),
        bindParam({.key = "tire.tread",
                   .label = "Tread depth",
                   .unit = "m",
                   .range = {0, 0.03},
                   .help = "How far the blocks stand out from the tire."},
                  &BrushDesign::tireTread)};
    return table;
}

std::optional<BrushDesign> templateDesign(std::string_view name)
{
    const std::vector<std::string>& names = brushTemplateNames();
    const auto found = std::ranges::find(names, lowerCase(name));
    if (found == names.end()) {
        return std::nullopt;
    }
    return BrushDesign{.shape = static_cast<BrushTemplate>(found - names.begin())};
}

Brush generateBrush(const BrushDesign& design, int resolution)
{
    switch (design.shape) {
    case BrushTemplate::Disc:
        return discBrush(design.discDiameter, resolution);
    case BrushTemplate::Boot:
        return bootBrush(design.bootSize, design.bootTread, resolution);
    default:
        return tireBrush(parseTireSize(design.tireSize), design.tireTread, resolution);
    }
}

} // namespace imprint
