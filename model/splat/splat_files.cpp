#include "model/splat/splat_files.h"

#include "model/io/json_file.h"
#include "model/splat/stroke.h"

#include <map>

namespace imprint {
namespace {

struct StrokeRecipe {
    std::optional<std::size_t> layer;
    PaintBrush brush;
    std::vector<dvec2> points;
};

void checkBand(const Band& band, const char* key)
{
    if (band.min && band.max && *band.min > *band.max) {
        throw Error("{0}.min ({1}) is above {0}.max ({2})", key, *band.min, *band.max);
    }
}

} // namespace

Splat applyRulesFile(const Splat& splat, const Path& path, bool force)
{
    return readJsonFile(path, [&](const Json& json) {
        std::size_t position = 0;
        const auto readLayer = [&](const Json& item) {
            const std::string name = textAt(item, "name");
            const std::optional<std::size_t> existing = splat.find(name);
            Layer layer = existing ? splat.layers[*existing] : makeLayer(name, position);
            ++position;
            layer.rule = {};
            layer = paramsFromJson(layerParams(), item, {"name"}, std::move(layer));
            checkBand(layer.rule.height, "height");
            checkBand(layer.rule.slope, "slope");
            return layer;
        };
        Splat result{splat.frame, readList(json, "layers", readLayer)};
        rejectOtherKeys(json, {"layers"});
        checkLayers(result.layers);
        for (const Layer& layer : splat.layers) {
            if (!force && !result.find(layer.name) && !layer.paint.empty()) {
                throw Error("it would drop the painted layer '{}'; list that layer, or pass --force",
                            layer.name);
            }
        }
        return result;
    });
}

std::size_t applyStrokesFile(Splat& splat, const Path& path, const TipFinder& findTip,
                             const Progress& progress)
{
    return readJsonFile(path, [&](const Json& json) {
        std::map<std::string, PaintTipPtr> tips;
        const std::vector<StrokeRecipe> recipes = readList(json, "strokes", [&](const Json& item) {
            const bool erases = memberAt(item, "layer").is_null();
            PaintBrush brush = paramsFromJson(paintBrushParams(), item, {"layer", "points", "brush"});
            if (item.contains("brush")) {
                PaintTipPtr& tip = tips[textAt(item, "brush")];
                brush.tip = tip = tip ? tip : findTip(textAt(item, "brush"), path.parent_path());
            }
            return StrokeRecipe{erases ? std::nullopt : std::optional(splat.indexOf(textAt(item, "layer"))),
                                brush, pointsAt(item, "points")};
        });
        rejectOtherKeys(json, {"strokes"});
        std::size_t dabs = 0;
        const double share = 1.0 / static_cast<double>(recipes.size());
        for (double done = 0; const StrokeRecipe& recipe : recipes) {
            Stroke stroke(splat, recipe.layer, recipe.brush);
            stroke.extend(recipe.points, splat, progress.slice(done, done + share));
            stroke.finish(splat);
            dabs += stroke.dabCount();
            done += share;
        }
        return dabs;
    });
}

} // namespace imprint
