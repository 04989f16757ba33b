#pragma once

#include "model/core/tiled_grid.h"
#include "model/io/files.h"
#include "model/params/param.h"

namespace imprint {

/// A range of height or slope. Each edge is a smoothstep centred on its limit and `blend` wide.
struct Band {
    std::optional<double> min;
    std::optional<double> max;
    double blend = 0;

    bool isLimited() const { return min || max; }
    bool operator==(const Band&) const = default;
};

enum class Placement { Rules, PaintOnly };

struct Rule {
    Placement placement = Placement::Rules;
    Band height; // m
    Band slope;  // degrees

    bool operator==(const Rule&) const = default;
};

/// The built-in textures.
enum class Surface { Plain, Grass, Rock, Dirt, Sand, Snow, Mud };

/// What a layer does under a load: as the project's ground does, nothing, or as a built-in preset does.
enum class Material { Ground, Hard, FreshSnow, PackedSnow, WetSnow, Slush, DrySand, WetSand, Mud };

const std::vector<std::string>& materialNames();

struct LayerTextures {
    Surface surface = Surface::Plain; // serves until the artist gives an albedo
    EmbeddedFilePtr albedo;
    EmbeddedFilePtr normal; // green points up the image, as in OpenGL

    bool operator==(const LayerTextures&) const = default;
};

constexpr int fullPaint = 65535;
using PaintGrid = TiledGrid<std::uint16_t>;

struct Layer {
    std::string name;
    LayerTextures textures;
    Rgb8 tint{255};
    double tiling = 4;
    Material material = Material::Ground;
    std::optional<double> depth; // m, in place of the material's
    Rule rule;
    PaintGrid paint; // over all layers a texel sums to at most fullPaint

    /// A first albedo also clears the tint that told the untextured layer apart.
    void setTexture(EmbeddedFilePtr LayerTextures::* slot, EmbeddedFilePtr file);

    bool operator==(const Layer&) const = default;
};

/// The layers, from the base up, and the grid that their weights live on.
struct Splat {
    GridFrame frame;
    std::vector<Layer> layers;

    std::optional<std::size_t> find(std::string_view name) const;

    /// Throws an Error that lists the layers if there is no such one.
    std::size_t indexOf(std::string_view name) const;

    bool operator==(const Splat&) const = default;
};

const ParamTable<Layer>& layerLookParams();
const ParamTable<Layer>& layerGroundParams();
const ParamTable<Layer>& layerRuleParams();

/// All of the above.
const ParamTable<Layer>& layerParams();

/// A layer named after a built-in surface gets it; any other gets a colour that follows from its `index`.
Layer makeLayer(std::string name, std::size_t index);

/// Refuses an empty list, too many layers, and names that are empty or repeated.
void checkLayers(const std::vector<Layer>& layers);

} // namespace imprint
