#include "renderer/scene/scene_textures.h"

#include "model/core/stopwatch.h"

#include <bit>

namespace imprint {
namespace {

constexpr std::size_t portionBytes = 4 << 20;

std::uint32_t mipLevels(ivec2 size)
{
    return std::bit_width(static_cast<unsigned>(std::max(size.x, size.y)));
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

void SceneTextures::start(const SceneUpdate& update)
{
    const HeightField& field = update.project.terrain->field;
    const ivec2 textureSize(update.textureSide);
    const ImageSpec layerArray{
        .size = textureSize, .mipLevels = mipLevels(textureSize), .arrayLayers = layerSlots(update.project)};
    ensure(m_heights, {field.frame.size, vk::Format::eR32Sfloat}, 1, m_exact);
    if (!update.surface.empty() && !update.sculpted) {
        const ivec2 size = update.surface.front().size();
        ensure(m_surface, {.size = size, .mipLevels = mipLevels(size)}, 2, m_clamped);
    }
    WeightImages& weights = m_weights[update.weights.isDraft ? 1 : 0];
    const ivec2 tiles = (update.weights.size + tileSide - 1) / tileSide;
    fit(weights.texels, {update.weights.size, vk::Format::eR32G32Uint});
    fit(weights.base, {.size = tiles * tileSide / 2, .mipLevels = WeightTile::baseLevels});
    if (!update.weights.nextBand) {
        m_bindings.follow(m_gpu, 3, weights.texels, *m_exact);
        m_bindings.follow(m_gpu, 18, weights.base, *m_clamped);
    }
    ensure(m_albedos, layerArray, 4, m_repeating);
    ensure(m_normals, layerArray, 5, m_repeating);

    const ivec2 origin = update.sculpted.value_or(Region()).origin;
    if (update.pyramid || update.sculpted) {
        enqueue(m_heights, ImagePiece(update.sculpted ? update.sculptedHeights : field.heights, origin));
    }
    enqueue(m_surface, update.surface, 0, origin);
    for (const SceneUpdate::LayerMips& layer : update.layers) {
        enqueue(m_albedos, layer.albedo, layer.index);
        enqueue(m_normals, layer.normal, layer.index);
    }
    for (const WeightTile& tile : update.weights.tiles) {
        enqueue(weights.texels, ImagePiece(tile.texels, tile.tile * tileSide));
    }
    for (const WeightTile& tile : update.weights.tiles) {
        for (std::uint32_t level = 0; level < WeightTile::baseLevels; ++level) {
            enqueue(weights.base, ImagePiece(tile.base[level], tile.tile * tile.base[level].size(), level));
        }
    }
}

void SceneTextures::enqueue(const Image& image, const MipChain& chain, std::uint32_t layer, ivec2 origin)
{
    for (std::uint32_t level = 0; level < chain.size(); ++level) {
        enqueue(image, ImagePiece(chain[level], origin >> static_cast<int>(level), level, layer));
    }
}

void SceneTextures::enqueue(const Image& image, ImagePiece piece)
{
    while (piece.size.y > 0) {
        if (m_queue.empty() || m_queue.back().image != &image || m_queue.back().bytes >= portionBytes) {
            m_queue.push_back({&image});
        }
        Portion& portion = m_queue.back();
        portion.bytes += portion.pieces.emplace_back(piece.takeRows(portionBytes)).bytes.size();
    }
}

bool SceneTextures::proceed(double patience)
{
    for (const Stopwatch stopwatch; !m_queue.empty() && stopwatch.seconds() < patience; m_queue.pop_front()) {
        m_gpu.upload(*m_queue.front().image, m_queue.front().pieces);
    }
    return m_queue.empty();
}

void SceneTextures::fit(Image& image, const ImageSpec& spec)
{
    if (image.spec().size != spec.size || image.spec().arrayLayers != spec.arrayLayers) {
        m_gpu.finish();
        image = m_gpu.createImage(spec);
    }
}

void SceneTextures::ensure(Image& image, const ImageSpec& spec, std::uint32_t binding,
                           const vk::UniqueSampler& sampler)
{
    fit(image, spec);
    m_bindings.follow(m_gpu, binding, image, *sampler);
}

} // namespace imprint
