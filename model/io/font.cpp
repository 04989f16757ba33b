#include "model/io/font.h"

#include "model/core/box.h"
#include "model/core/error.h"

#include <QString>
#include <freetype/freetype.h>

namespace imprint {

SetText setText(const EmbeddedFile& font, const std::u32string& text, int emTexels)
{
    const auto check = [&](FT_Error error) {
        if (error != 0) {
            throw Error("{}: not a readable TrueType or OpenType font", font.name);
        }
    };
    FT_Library library = nullptr;
    check(FT_Init_FreeType(&library));
    const std::unique_ptr<FT_LibraryRec_, FT_Error (*)(FT_Library)> owner(
        library, FT_Done_FreeType); // and of the face
    FT_Face face = nullptr;
    check(FT_New_Memory_Face(library, reinterpret_cast<const FT_Byte*>(font.bytes.data()),
                             std::ssize(font.bytes), 0, &face));
    check(FT_Set_Pixel_Sizes(face, 0, emTexels));

    constexpr FT_Int32 outlineOnly = FT_LOAD_RENDER | FT_LOAD_NO_HINTING | FT_LOAD_NO_BITMAP;
    std::vector<std::pair<ivec2, Raster<std::uint8_t>>> letters; // each with its top-left corner
    Box<ivec2> inked;
    for (FT_Pos pen = 0; const char32_t character : text) {
        if (FT_Get_Char_Index(face, character) == 0) {
            throw Error("{} has no '{}'", font.name, QString::fromUcs4(&character, 1).toStdString());
        }
        check(FT_Load_Char(face, character, outlineOnly));
        const FT_Bitmap& bitmap = face->glyph->bitmap;
        const ivec2 corner(pen / 64 + face->glyph->bitmap_left, -face->glyph->bitmap_top);
        const ivec2 size(bitmap.width, bitmap.rows);
        if (area(size) > 0) {
            letters.emplace_back(corner, Raster<std::uint8_t>::generate(size, [&](int x, int y) {
                                     return bitmap.buffer[y * bitmap.pitch + x];
                                 }));
            inked.include(corner);
            inked.include(corner + size);
        }
        pen += face->glyph->advance.x;
    }
    if (letters.empty()) {
        throw Error("{} draws nothing for this text", font.name);
    }

    SetText set{Raster<std::uint8_t>(inked.size()), 0.7 * emTexels};
    for (const auto& [corner, letter] : letters) {
        for (int y = 0; y < letter.height(); ++y) {
            std::uint8_t* const out = &set.ink(corner.x - inked.low.x, corner.y - inked.low.y + y);
            std::transform(out, out + letter.width(), letter.row(y).begin(), out, std::ranges::max);
        }
    }
    if (FT_Get_Char_Index(face, 'H') != 0 && FT_Load_Char(face, 'H', outlineOnly) == 0 &&
        face->glyph->bitmap_top > 0) {
        set.capitalHeight = face->glyph->bitmap_top;
    }
    return set;
}

} // namespace imprint
