#include "model/export/common_parts.h"

#include "model/export/brush_files.h"
#include "model/io/exr.h"
#include "model/io/image_reader.h"
#include "model/io/json_file.h"
#include "model/io/png_writer.h"
#include "model/io/tga.h"
#include "model/physics/sinkage.h"
#include "model/project/ground_response.h"
#include "model/project/tier_budget.h"
#include "model/splat/mesh_weights.h"
#include "model/splat/surfaces.h"
#include "model/water/flow_map.h"

#include <QRegularExpression>

#include <bit>

namespace imprint {
namespace {

const EmbeddedFilePtr& ownTexture(const Layer& layer, std::string_view role)
{
    return layer.textures.*std::ranges::find_if(textureSlots(), [&](const TextureSlot& slot) {
                               return std::string_view(slot.key).starts_with(role);
                           })->member;
}

bool isRewritten(const ExportJob& job, std::string_view role)
{
    return role == "normal" && job.writer.greenIsDown;
}

Raster<Rgba8> withGreenTurned(Raster<Rgba8> normals)
{
    for (Rgba8& texel : normals.values()) {
        texel.g = 255 - texel.g;
    }
    return normals;
}

/// Each texel's mean of `values`, which are by layer and from 0 to 255.
Raster<Rgb8> blended(const ExportJob& job, ivec2 size, const std::vector<vec3>& values)
{
    const WeightImage weights = topDownWeights(job.land, job.project.splat, size);
    const std::vector<ivec2> tiles = allTiles(size);
    Raster<Rgb8> map(size);
    const auto fillTile = [&](int tile) {
        const Region region = tileRegion(tiles[tile], size);
        const TileWeights planes = weights.tile(region);
        std::vector<vec3> sums(area(region.size), vec3(0.5F));
        for (std::size_t layer = 0; layer < values.size(); ++layer) {
            for (std::size_t i = 0; const float weight : planes.layer(layer)) {
                sums[i++] += weight / 255 * values[layer];
            }
        }
        for (int i = 0; i < std::ssize(sums); ++i) {
            map(region.origin.x + i % region.size.x, region.origin.y + i / region.size.x) =
                glm::min(sums[i], 255.0F);
        }
    };
    parallelFor(static_cast<int>(tiles.size()), fillTile, job.progress);
    return map;
}

/// A boot's sinkage in mm, the soft layer's depth in cm, and 255 where it is hard.
std::vector<vec3> responsesOf(const Project& project)
{

    std::vector<vec3> responses;
    for (const Layer& layer : project.splat.layers) {
        const GroundMaterial ground = groundOf(project, layer);
        responses.push_back(layer.material == Material::Hard
                                ? vec3(0, 0, 255)
                                : vec3(1000 * referenceSinkage(ground), 100 * ground.depth, 0));
    }
    return responses;
}

} // namespace

std::string splatStem(std::size_t map)
{
    return fmt::format("splat_{}", map);
}

const char* dataMapExtension(const ExportJob& job)
{
    const ExportSettings& settings = job.project.exporting;
    return settings.target == Target::Generic && settings.mapFormat == ExportSettings::MapFormat::Tga
               ? ".tga"
               : ".png";
}

void addDataMap(ExportJob& job, const std::string& stem, const Raster<Rgba8>& map)
{
    const char* const extension = dataMapExtension(job);
    job.addTiles(stem, extension, map, Content::Data, [&](const Raster<Rgba8>& tile) {
        return std::string_view(extension) == ".tga" ? encodeTga(tile) : encodePng(tile);
    });
}

void writeSplatmaps(ExportJob& job, ivec2 tileSize)
{
    forEachSplatmap(
        topDownWeights(job.land, job.project.splat, job.wholeSizeOf(tileSize)),
        [&](std::size_t index, const Raster<Rgba8>& map) { addDataMap(job, splatStem(index), map); },
        job.progress);
}

void writeMeshSplatmaps(ExportJob& job)
{
    if (uvProblemOf(job.project.terrain).empty()) {
        // A mesh's textures are texel-centred, and engines want powers of two.
        const auto side =
            static_cast<int>(std::bit_ceil(static_cast<unsigned>(job.project.splat.frame.longerSide() - 1)));
        forEachSplatmap(
            meshWeights(job.land, job.project.splat, side),
            [&](std::size_t index, const Raster<Rgba8>& map) {
                job.add("mesh_" + splatStem(index) + ".png", encodePng(map), Content::Data);
            },
            job.progress);
    }
}

std::string layerStem(const ExportJob& job, std::size_t index)
{
    QString name = QString::fromStdString(safeFileName(job.project.splat.layers[index].name));
    if (job.project.exporting.target == Target::Unreal) {
        name.replace(QRegularExpression("([xyuvXYUV])(\\d)"), "\\1_\\2");
    }
    return fmt::format("{}_{}", index, name.toStdString());
}

std::string textureName(const ExportJob& job, std::size_t index, std::string_view role)
{
    const EmbeddedFilePtr& own = ownTexture(job.project.splat.layers[index], role);
    const bool isJpeg = own && own->bytes.starts_with("\xff\xd8") && !isRewritten(job, role);
    return fmt::format("textures/{}_{}.{}", layerStem(job, index), role, isJpeg ? "jpg" : "png");
}

void writeLayerTextures(ExportJob& job)
{
    for (std::size_t index = 0; const Layer& layer : job.project.splat.layers) {
        const SurfaceImages& builtin =
            builtinSurface(layer.textures.albedo ? Surface::Plain : layer.textures.surface);
        const auto write = [&](const char* role, Content content, const Raster<Rgba8>& fallback) {
            const EmbeddedFilePtr& own = ownTexture(layer, role);
            if (isRewritten(job, role)) {
                job.add(textureName(job, index, role),
                        encodePng(withGreenTurned(own ? readColors(*own) : fallback)), content);
            } else if (own || !fallback.empty()) {
                job.add(textureName(job, index, role), own ? own->bytes : encodePng(fallback), content);
            }
        };
        write("albedo", Content::Color, builtin.albedo);
        write("normal", Content::Normal, builtin.normal);
        write("height", Content::Mask, builtin.height);
        write("roughness", Content::Mask, {});
        ++index;
    }
}

Raster<Rgb8> baseMapOf(const ExportJob& job, ivec2 size)
{
    std::vector<vec3> colors;
    std::ranges::transform(job.project.splat.layers, std::back_inserter(colors),
                           [](const Layer& layer) { return 255.0F * meanColorOf(layer); });
    return blended(job, size, colors);
}

void writeMaps(ExportJob& job)
{
    const ivec2 size = job.wholeSizeOf(job.tileSizeOf(job.project.splat.frame.size));
    job.addTiles("base_map", ".png", baseMapOf(job, size), Content::Color, asPng);
    job.addTiles("response_map", ".png", blended(job, size, responsesOf(job.project)), Content::Data, asPng);

    const GridFrame& own = job.project.terrain->field.frame;
    const HeightField field{{own.min, own.max, job.wholeSizeOf(job.heightSize())}, job.heights()};
    const auto normalAt = [&](int x, int y) {
        const vec2 rise = field.gradient(x, y);
        return Rgb8(glm::normalize(vec3(-rise.x, job.writer.greenIsDown ? -rise.y : rise.y, 1)) * 127.5F +
                    128.0F - 1e-3F);
    };
    job.addTiles("normal_map", ".png", Raster<Rgb8>::generate(field.frame.size, normalAt),
                 Content::StampNormal, asPng);
}

void writeWaterMaps(ExportJob& job)
{
    const Project& project = job.project;
    if (project.waters.empty()) {
        return;
    }
    const WaterMap water(project.terrain, project.waters);
    GridFrame frame = FlowPaint::over(project.terrain->field.frame).frame;
    frame.size = job.wholeSizeOf(job.tileSizeOf(frame.size));
    const auto addMap = [&](const char* stem, auto quantity) {
        const auto valueAt = [&](int x, int y) {
            return static_cast<float>(std::invoke(quantity, water.at(frame.toWorld({x, y}))));
        };
        job.addTiles(stem, ".exr", Raster<float>::generate(frame.size, valueAt), Content::Data, asExr);
    };
    addMap("water_level", &WaterSpot::level);
    addMap("water_depth", &WaterSpot::depth);
    if (project.waters.flows()) {
        // Godot's V runs down the image too, though its normal maps have green up.
        const bool isSouth = job.writer.greenIsDown || project.exporting.target == Target::Godot;
        const FlowEncoding encoding{.green =
                                        isSouth ? FlowEncoding::Green::South : FlowEncoding::Green::North};
        job.addTiles("flow", ".png", flowMapOf(project.terrain, project.waters, encoding, frame.size),
                     Content::Data, asPng);
    }
}

void writeBrushes(ExportJob& job)
{
    const auto write = [&](const std::string& stem, const BrushDesign& design) {
        const auto draw = [&] {
            return brushFiles(
                stem, design,
                {.maps = {"height16", "mask", job.writer.greenIsDown ? "normal_dx" : "normal", "rim"}});
        };
        for (const EmbeddedFile& file : withSubject("brush " + design.title(), draw).files) {
            job.add(file.name, file.bytes,
                    file.name.ends_with(".json")
                        ? Content::Other
                        : (file.name.ends_with("_normal.png") ? Content::StampNormal : Content::Stamp));
        }
    };
    write("brush", job.project.brush);
    for (std::size_t index = 0; const BrushDesign& design : job.project.brushes) {
        write(fmt::format("brushes/{}_{}", index++, safeFileName(design.title())), design);
    }
}

void writeTracks(ExportJob& job)
{
    const Project project = atTier(job.project);
    const CaptureWindow window = Scenario{project.take}.captureWindow(project.ground.cell);
    job.add("tracks.exr", encodeExr(job.bakeTracks(project, window, job.progress)), Content::Data);
    job.add("tracks.json", formatJson({{"corner", vectorToJson(window.corner())},
                                       {"cell", window.cell},
                                       {"texels", window.texels}}));
}

} // namespace imprint
