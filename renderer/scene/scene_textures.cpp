#include "renderer/scene/scene_textures.h"

#include <bit>

namespace imprint {
namespace {

std::uint32_t mipLevels(ivec2 size)
{
    return std::bit_width(static_cast<unsigned>(std::max(size.x, size.y)));
}

std::vector<ImagePiece> piecesOf(const MipChain& chain, std::uint32_t layer)
{
    std::vector<ImagePiece> pieces;
    for (const Raster<Rgba8>& level : chain) {
        pieces.emplace_back(level, ivec2(0), static_cast<std::uint32_t>(pieces.size()), layer);
    }
    return pieces;
}

} // namespace

SceneTextures::SceneTextures(Gpu& gpu, Bindings& bindings)
    : m_gpu(gpu),
      m_bindings(bindings),
      m_exact(createSampler(gpu.device(), Filter::Nearest)),
      m_clamped(createSampler(gpu.device(), Filter::Anisotropic)),
      m_repeating(createSampler(gpu.device(), Filter::Anisotropic, vk::SamplerAddressMode::eRepeat))
{
}

void SceneTextures::apply(const SceneUpdate& update)
{
    const HeightField& field = update.project.terrain->field;
    const ivec2 textureSize(SceneUpdate::textureSide);
    const ImageSpec layerArray{
        .size = textureSize, .mipLevels = mipLevels(textureSize), .arrayLayers = layerSlots(update.project)};
    ensure(m_heights, {field.frame.size, vk::Format::eR32Sfloat}, 1, m_exact);
    ensure(m_surface, {.size = field.frame.size, .mipLevels = mipLevels(field.frame.size)}, 2, m_clamped);
    ensure(m_weights, {update.project.splat.frame.size, vk::Format::eR32G32Uint}, 3, m_exact);
    ensure(m_albedos, layerArray, 4, m_repeating);
    ensure(m_normals, layerArray, 5, m_repeating);

    if (update.pyramid) {
        m_gpu.upload(m_heights, {ImagePiece(field.heights)});
    }
    m_gpu.upload(m_surface, piecesOf(update.surface, 0));
    for (const SceneUpdate::LayerImages& layer : update.layers) {
        m_gpu.upload(m_albedos, piecesOf(layer.albedo, layer.index));
        m_gpu.upload(m_normals, piecesOf(layer.normal, layer.index));
    }
    std::vector<ImagePiece> tiles;
    tiles.reserve(update.weights.size());
    for (const SceneUpdate::WeightTile& tile : update.weights) {
        tiles.emplace_back(tile.texels, tile.origin);
    }
    m_gpu.upload(m_weights, tiles);
}

void SceneTextures::ensure(Image& image, const ImageSpec& spec, std::uint32_t binding,
                           const vk::UniqueSampler& sampler)
{
    if (image.spec().size != spec.size || image.spec().arrayLayers != spec.arrayLayers) {
        m_gpu.finish();
        image = m_gpu.createImage(spec);
        m_bindings.set(binding, image, *sampler);
    }
}

} // namespace imprint
