#include "model/brush/shapes/generators.h"
#include "model/brush/shapes/stroke_font.h"
#include "model/core/filters.h"
#include "model/core/text.h"
#include "model/io/font.h"

#include <QString>

namespace imprint {
namespace {

constexpr std::size_t mostCharacters = 200;

Shape strokedText(const TextDesign& design, const std::u32string& text, Bevel bevel)
{
    const auto radius = static_cast<float>(design.weight / 2);
    const auto tall = static_cast<float>(design.height) / (1 + 2 * radius); // the strokes' middle lines
    const float gap = 2 * radius + 0.16F;
    std::vector<std::pair<float, const StrokeGlyph*>> placed;
    float pen = 0;
    for (const char32_t character : text) {
        const StrokeGlyph* glyph = strokeGlyph(character);
        if (!glyph) {
            throw Error("the built-in font has no '{}'; choose a font file that does, as text.font",
                        QString::fromUcs4(&character, 1).toStdString());
        }
        placed.emplace_back(pen, glyph);
        pen += glyph->width + gap;
    }
    const vec2 middle((pen - gap) / 2, 0.5F);
    const auto draw = [=](const Chisel& chisel, vec2 metres) {
        const vec2 at = metres / tall + middle;
        const auto next = std::ranges::upper_bound(placed.begin() + 1, placed.end(), at.x + gap / 2, {},
                                                   [](const auto& entry) { return entry.first; });
        const auto& [left, glyph] = *std::prev(next);
        float inset = -1;
        for (const Capsule& line : glyph->lines) {
            inset = std::max(inset, line.inset({at.x - left, at.y}));
        }
        return chisel.solid((inset + radius) * tall);
    };
    return chiselled({2 * (middle.x + radius) * tall, design.height}, bevel.value_or(0.7 * radius * tall),
                     draw);
}

Shape fontText(const TextDesign& design, const std::u32string& text, Bevel bevel)
{
    // The insets are smooth, so a modest grid gives clean edges at any resolution.
    const SetText set =
        setText(*design.font, text, std::clamp(1000 / static_cast<int>(text.size()), 96, 384));
    const double texel = design.height / set.capitalHeight;
    const auto inkAt = [&](int x, int y) {
        const ivec2 at(x - 1, y - 1);
        return glm::clamp(at, ivec2(0), set.ink.size() - 1) == at ? set.ink(at.x, at.y) : 0;
    };
    const ivec2 framed = set.ink.size() + 2;
    const Raster<float> toPaper = distancesTo(
        Raster<std::uint8_t>::generate(framed, [&](int x, int y) { return inkAt(x, y) < 255; }), dvec2(1));
    auto insets = Raster<float>::generate(framed, [&](int x, int y) {
        return texel * (toPaper(x, y) + std::min(inkAt(x, y) / 255.0, 0.75) * 2 - 1);
    });
    const auto draw = [inset =
                           rasterField(blurred(std::move(insets), dvec2(0.5)), dvec2(framed) * texel, false),
                       texel](const Chisel& chisel, vec2 at) {
        const float within = inset(at);
        return within > -0.9 * texel ? chisel.solid(within) : 0;
    };
    return chiselled(dvec2(set.ink.size()) * texel, bevel.value_or(0.04 * design.height), draw);
}

} // namespace

Shape textShape(const TextDesign& text, Bevel bevel)
{
    const std::u32string characters = QString::fromStdString(text.text).simplified().toStdU32String();
    if (characters.empty() || characters.size() > mostCharacters) {
        throw Error("text.text needs 1 to {} characters", mostCharacters);
    }
    return text.font ? fontText(text, characters, bevel) : strokedText(text, characters, bevel);
}

} // namespace imprint
