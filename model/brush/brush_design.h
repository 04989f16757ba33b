#pragma once

#include "model/brush/brush.h"
#include "model/params/param.h"

namespace imprint {

enum class BrushTemplate { Disc, Boot, Tire };

/// The recipe of a generated brush.
struct BrushDesign {
    BrushTemplate shape = BrushTemplate::Boot;
    double discDiameter = 0.25;
    double bootSize = 43;
    double bootTread = 0.01;
    std::string tireSize = "265/70R17";
    double tireTread = 0.014;

    bool operator==(const BrushDesign&) const = default;
};

/// "brush.template", then each template's keys under its name.
const ParamTable<BrushDesign>& brushParams();

const std::vector<std::string>& brushTemplateNames();

/// The default design of the template with this name, if there is one.
std::optional<BrushDesign> templateDesign(std::string_view name);

/// `resolution` is the number of texels along the longer side.
Brush generateBrush(const BrushDesign& design, int resolution = 256);

} // namespace imprint
