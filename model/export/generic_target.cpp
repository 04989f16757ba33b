#include "model/export/generic_target.h"

#include "model/export/brush_files.h"
#include "model/io/exr.h"
#include "model/io/png_writer.h"
#include "model/project/land.h"
#include "model/project/preset.h"
#include "model/splat/layer_textures.h"
#include "model/splat/mesh_weights.h"
#include "model/splat/surfaces.h"
#include "model/splat/weights.h"
#include "model/water/flow_map.h"

#include <bit>

namespace imprint {
namespace {

std::string splatName(std::size_t map)
{
    return fmt::format("splat_{}.png", map);
}

/// A mesh's textures are texel-centred, and engines want powers of two.
int meshSplatSide(const Project& project)
{
    return static_cast<int>(std::bit_ceil(static_cast<unsigned>(project.splat.frame.longerSide() - 1)));
}

/// The index keeps apart names that differ only in case or in unsafe characters.
std::string textureName(const Project& project, std::size_t index, const char* role,
                        const EmbeddedFilePtr& own)
{
    const bool jpeg = own && own->bytes.starts_with("\xff\xd8");
    return fmt::format("textures/{}_{}_{}.{}", index, safeFileName(project.splat.layers[index].name), role,
                       jpeg ? "jpg" : "png");
}

void writeTextures(ExportFolder& folder, const Project& project)
{
    for (std::size_t index = 0; index < project.splat.layers.size(); ++index) {
        const LayerTextures& textures = project.splat.layers[index].textures;
        const SurfaceImages& builtin = builtinSurface(textures.albedo ? Surface::Plain : textures.surface);
        const auto write = [&](const char* role, const EmbeddedFilePtr& own, const Raster<Rgba8>& fallback) {
            folder.add("textures", textureName(project, index, role, own),
                       own ? own->bytes : encodePng(fallback));
        };
        write("albedo", textures.albedo, builtin.albedo);
        write("normal", textures.normal, builtin.normal);
        write("height", textures.height, builtin.height);
        if (textures.roughness) {
            write("roughness", textures.roughness, {});
        }
    }
}

void writeBrushes(ExportFolder& folder, const Project& project)
{
    const auto write = [&](const std::string& stem, const BrushDesign& design) {
        const auto draw = [&] {
            return brushFiles(stem, design, {.maps = {"height16", "mask", "normal", "rim"}});
        };
        for (const EmbeddedFile& file : withSubject("brush " + design.title(), draw).files) {
            folder.add("brush", file.name, file.bytes);
        }
    };
    write("brush", project.brush);
    for (std::size_t index = 0; index < project.brushes.size(); ++index) {
        write(fmt::format("brushes/{}_{}", index, safeFileName(project.brushes[index].title())),
              project.brushes[index]);
    }
}

} // namespace

void writeGenericPart(ExportFolder& folder, std::string_view part, const Project& project,
                      const Progress& progress)
{
    const HeightField& field = project.terrain->field;
    const auto writeSplatmaps = [&](const WeightImage& weights, const std::string& prefix) {
        forEachSplatmap(
            weights,
            [&](std::size_t index, const Raster<Rgba8>& map) {
                folder.add(part, prefix + splatName(index), encodePng(map));
            },
            progress);
    };
    if (part == "height") {
        folder.add(part, "height.exr", encodeExr(field.heights));
        if (!field.solid.empty()) {
            folder.add(part, "holes.png", encodePng(field.solid));
        }
    } else if (part == "splat") {
        writeSplatmaps(topDownWeights(landOf(project), project.splat), "");
    } else if (part == "mesh-splat" && uvProblemOf(project.terrain).empty()) {
        writeSplatmaps(meshWeights(landOf(project), project.splat, meshSplatSide(project)), "mesh_");
    } else if (part == "textures") {
        writeTextures(folder, project);
    } else if (part == "brush") {
        writeBrushes(folder, project);
    } else if (part == "preset") {
        folder.add(part, "ground_preset.json", formatJson(presetToJson({project.ground})));
        folder.add(part, "water_preset.json", formatJson(presetToJson({.water = project.water})));
    } else if (part == "water" && project.waters.flows()) {
        folder.add(part, "flow.png", encodePng(flowMapOf(project.terrain, project.waters, {})));
    }
}

Json genericManifest(const Project& project)
{
    Json layers = Json::array();
    for (const Layer& layer : project.splat.layers) {
        const std::size_t index = layers.size();
        layers.push_back(
            {{"name", layer.name},
             {"map", splatName(index / 4)},
             {"channel", std::string(1, "rgba"[index % 4])},
             {"albedo", textureName(project, index, "albedo", layer.textures.albedo)},
             {"normal", textureName(project, index, "normal", layer.textures.normal)},
             {"height", textureName(project, index, "height", layer.textures.height)},
             {"roughness", layer.textures.roughness
                               ? Json(textureName(project, index, "roughness", layer.textures.roughness))
                               : Json()},
             {"triplanar", layer.triplanar},
             {"tint", formatColor(layer.tint)},
             {"tiling", layer.tiling},
             {"material", materialNames()[static_cast<std::size_t>(layer.material)]},
             {"depth", layer.depth ? Json(*layer.depth) : Json()}});
    }
    Json manifest = formatHeader("imprint-export", 1);
    manifest["target"] = "generic";
    manifest["bounds"] = boundsToJson(project.terrain->bounds);
    manifest["height_size"] = vectorToJson(project.terrain->field.frame.size);
    manifest["splat_size"] = vectorToJson(project.splat.frame.size);
    manifest["blend"] = paramsToJson(environmentParams(), project.environment)["blend"];
    manifest["water_level"] = project.waters.level ? Json(*project.waters.level) : Json();
    manifest["waters"] = watersToJson(project.waters.list);
    manifest["flow_full_speed"] = FlowEncoding().fullSpeed;
    manifest["layers"] = std::move(layers);
    return manifest;
}

Json boundsToJson(const Bounds& bounds)
{
    return {{"min", vectorToJson(bounds.min)}, {"max", vectorToJson(bounds.max)}};
}

} // namespace imprint
