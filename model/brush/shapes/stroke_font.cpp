#include "model/brush/shapes/stroke_font.h"

#include <map>

namespace imprint {
namespace {

// Each point is two digits, x and y, on a grid 8 high. Spaces separate the strokes. A point after '~' is the
// corner that a curve rounds off on its way to the next.
constexpr std::array<std::pair<char, std::string_view>, 52> drawings{{
    {'A', "003860 1252"},
    {'B', "000838~5856~543404 34~6462~603000"},
    {'C', "57~4838~0804~0030~4051"},
    {'D', "000828~6864~602000"},
    {'E', "58080050 0444"},
    {'F', "580800 0444"},
    {'G', "57~4838~0804~0030~606333"},
    {'H', "0008 6068 0464"},
    {'I', "0008"},
    {'J', "4842~4020~0002"},
    {'K', "0008 5803 2550"},
    {'L', "080050"},
    {'M', "0008428880"},
    {'N', "00086068"},
    {'O', "38~0804~0030~6064~6838"},
    {'P', "000838~6866~633303"},
    {'Q', "38~0804~0030~6064~6838 4260"},
    {'R', "000838~6866~643404 3460"},
    {'S', "57~4838~0806~0434~6462~6030~1001"},
    {'T', "0868 3830"},
    {'U', "0803~0030~606368"},
    {'V', "083068"},
    {'W', "0820466088"},
    {'X', "0068 0860"},
    {'Y', "083468 3430"},
    {'Z', "08680060"},
    {'0', "28~0804~0020~4044~4828"},
    {'1', "062820"},
    {'2', "07~1828~5856~54430050"},
    {'3', "07~1828~5856~5424~5452~5020~1001"},
    {'4', "40480262"},
    {'5', "58180525~5553~5020~1001"},
    {'6', "48~0803~0030~5052~5535~1503"},
    {'7', "085820"},
    {'8', "34~1416~1838~5856~5434~0402~0030~6062~6434"},
    {'9', "10~5055~5828~0806~0323~4355"},
    {'.', "0000"},
    {',', "1100"},
    {'!', "0803 0000"},
    {'?', "07~1828~4846~45342423 2020"},
    {'-', "0444"},
    {'+', "0464 3137"},
    {'=', "0353 0555"},
    {'/', "0048"},
    {':', "0101 0505"},
    {'\'', "0806"},
    {'"', "0806 2826"},
    {'(', "28~0604~0220"},
    {')', "08~2624~2200"},
    {'#', "1028 4058 0252 1666"},
    {'<', "570451"},
    {'>', "075401"},
}};

StrokeGlyph parse(std::string_view drawing)
{
    constexpr int curvePieces = 6;
    const auto takePoint = [&] {
        const vec2 point = vec2(drawing[0] - '0', drawing[1] - '0') / 8.0F;
        drawing.remove_prefix(2);
        return point;
    };
    const auto takeMark = [&](char mark) {
        const bool isNext = drawing.starts_with(mark);
        drawing.remove_prefix(isNext ? 1 : 0);
        return isNext;
    };
    StrokeGlyph glyph;
    vec2 pen = takePoint();
    const auto drawTo = [&](vec2 point) {
        glyph.width = std::max({glyph.width, pen.x, point.x});
        glyph.lines.push_back({std::exchange(pen, point), point});
    };
    while (!drawing.empty()) {
        if (takeMark(' ')) {
            pen = takePoint();
        } else if (takeMark('~')) {
            const std::array<vec2, 3> curve{pen, takePoint(), takePoint()};
            for (int piece = 1; piece <= curvePieces; ++piece) {
                const float along = static_cast<float>(piece) / curvePieces;
                drawTo(glm::mix(glm::mix(curve[0], curve[1], along), glm::mix(curve[1], curve[2], along),
                                along));
            }
        } else {
            drawTo(takePoint());
        }
    }
    return glyph;
}

} // namespace

const StrokeGlyph* strokeGlyph(char32_t character)
{
    static const std::map<char32_t, StrokeGlyph> glyphs = [] {
        std::map<char32_t, StrokeGlyph> parsed{{' ', {.width = 0.2F}}};
        for (const auto& [letter, drawing] : drawings) {
            parsed[letter] = parse(drawing);
        }
        return parsed;
    }();
    const auto found = glyphs.find(character >= 'a' && character <= 'z' ? character - 'a' + 'A' : character);
    return found == glyphs.end() ? nullptr : &found->second;
}

} // namespace imprint
