#include "model/brush/shapes/image_levels.h"

#include "model/core/translation.h"

namespace imprint {
namespace {

using Channel = ImageBake::Channel;

constexpr float visible = 0.02F; // of full scale; less variation is noise

/// One channel of an image, where full scale is 1. What is not a number counts as 0.
class ChannelView {
public:
    ChannelView(const ImagePlanes& planes, Channel channel)
        : m_planes(planes), m_scale(static_cast<float>(1 / planes.fullScale))
    {
        if (channel >= Channel::Alpha && !planes.hasAlpha()) {
            throw Error("the image has no alpha channel");
        }
        if (channel == Channel::Alpha) {
            m_single = &planes.channels.back();
        } else if (planes.colorCount() == 1) {
            m_single = &planes.channels.front();
        } else if (channel >= Channel::Red && channel <= Channel::Blue) {
            m_single =
                &planes.channels[static_cast<std::size_t>(channel) - static_cast<std::size_t>(Channel::Red)];
        }
    }

    float operator()(int x, int y) const
    {
        const std::vector<Raster<float>>& rgb = m_planes.channels;
        const float value =
            m_single ? (*m_single)(x, y)
                     : 0.2126F * rgb[0](x, y) + 0.7152F * rgb[1](x, y) + 0.0722F * rgb[2](x, y); // Rec. 709
        return std::isfinite(value) ? value * m_scale : 0;
    }

    /// The least and greatest value of the pixels that `counts` accepts.
    template <class Counts>
    vec2 range(const Counts& counts) const
    {
        std::vector<vec2> rows(m_planes.size().y,
                               {std::numeric_limits<float>::max(), std::numeric_limits<float>::lowest()});
        parallelFor(m_planes.size().y, [&](int y) {
            vec2 found = rows[y];
            for (int x = 0; x < m_planes.size().x; ++x) {
                const float value = (*this)(x, y);
                found = counts(x, y) ? vec2(std::min(found.x, value), std::max(found.y, value)) : found;
            }
            rows[y] = found;
        });
        return {std::ranges::min(rows, {}, &vec2::x).x, std::ranges::max(rows, {}, &vec2::y).y};
    }

    vec2 range() const
    {
        return range([](int, int) { return true; });
    }

    /// The values along the border, sorted.
    std::vector<float> border() const
    {
        const ivec2 last = m_planes.size() - 1;
        std::vector<float> values;
        for (int x = 0; x <= last.x; ++x) {
            values.insert(values.end(), {(*this)(x, 0), (*this)(x, last.y)});
        }
        for (int y = 0; y <= last.y; ++y) {
            values.insert(values.end(), {(*this)(0, y), (*this)(last.x, y)});
        }
        std::ranges::sort(values);
        return values;
    }

private:
    const ImagePlanes& m_planes;
    const Raster<float>* m_single = nullptr;
    float m_scale;
};

float spanOf(vec2 range)
{
    return range.y - range.x;
}

/// Alpha, unless it only cuts out a picture that has relief of its own.
Channel alphaOrMasked(const ImagePlanes& planes)
{
    const ChannelView alpha(planes, Channel::Alpha);
    const std::span<const float> values = planes.channels.back().values();
    const auto countAbove = [&](double share) {
        return std::ranges::count_if(
            values, [limit = share * planes.fullScale](float value) { return value > limit; });
    };
    const bool isCutOut = 4 * countAbove(0.99) > 3 * countAbove(0.01);
    const auto isOpaque = [&](int x, int y) { return alpha(x, y) > 0.99F; };
    return isCutOut && spanOf(ChannelView(planes, Channel::Grey).range(isOpaque)) > 5 * visible
               ? Channel::Masked
               : Channel::Alpha;
}

Channel findChannel(const ImagePlanes& planes)
{
    const auto varies = [&](Channel channel) {
        return spanOf(ChannelView(planes, channel).range()) > visible;
    };
    if (planes.hasAlpha() && varies(Channel::Alpha)) {
        return alphaOrMasked(planes);
    }
    std::vector colors{Channel::Red, Channel::Green, Channel::Blue};
    std::erase_if(colors, [&](Channel channel) { return planes.colorCount() == 1 || !varies(channel); });
    return colors.size() == 1 ? colors.front() : Channel::Grey;
}

} // namespace

Raster<float> levelledImage(const ImageBake& bake, std::vector<std::string>& notes)
{
    const ImagePlanes& planes = bake.image->planes;
    const Channel channel = bake.channel == Channel::Auto ? findChannel(planes) : bake.channel;
    const std::string name = translatedText(
        findParam(shapeParams(), "image.channel").spec.choices[static_cast<std::size_t>(channel)]);
    if (bake.channel == Channel::Auto) {
        notes.push_back(translated("Channel: {}, which holds the shape.", name));
    }
    const ChannelView view(planes, channel);
    vec2 range = view.range();
    if (spanOf(range) <= 0 && !(bake.black && bake.white)) {
        throw Error("the image is empty: every pixel has the same {}{}", name,
                    bake.channel == Channel::Auto ? "" : translatedText("; try another image.channel"));
    }

    // A border of one even value is the paper that the shape lies on.
    const std::vector<float> border = view.border();
    const vec2 paper(border[border.size() / 10], border[border.size() * 9 / 10]);
    const bool hasPaper = spanOf(paper) < 0.1F * spanOf(range) && channel < Channel::Alpha;
    const bool isOnLight = hasPaper && range.y - paper.x < 0.3F * spanOf(range);
    const bool inverts =
        bake.deepest == ImageBake::Deepest::Black || (bake.deepest == ImageBake::Deepest::Auto && isOnLight);
    if (isOnLight && bake.deepest == ImageBake::Deepest::Auto) {
        notes.emplace_back(translated("Deepest: black, since the shape is darker than its border."));
    }
    if (isOnLight && inverts) {
        range.y = paper.x;
    } else if (hasPaper && !inverts && paper.y - range.x < 0.3F * spanOf(range)) {
        range.x = paper.y;
    } else if (channel == Channel::Masked) {
        range.x -= 0.25F * spanOf(range); // the darkest part of a cut-out is still part of it
    }
    range = {bake.black.value_or(range.x), bake.white.value_or(range.y)};
    if (spanOf(range) <= 0) {
        throw Error("image.black ({:g}) must be below image.white ({:g})", range.x, range.y);
    }

    const std::optional<ChannelView> mask =
        channel == Channel::Masked ? std::optional(ChannelView(planes, Channel::Alpha)) : std::nullopt;
    return Raster<float>::generate(planes.size(), [&, scale = 1 / spanOf(range)](int x, int y) {
        const float level =
            std::clamp((inverts ? range.y - view(x, y) : view(x, y) - range.x) * scale, 0.0F, 1.0F);
        return mask ? level * std::clamp((*mask)(x, y), 0.0F, 1.0F) : level;
    });
}

} // namespace imprint
