#include "model/splat/texture_files.h"

#include "model/io/image_reader.h"
#include "model/io/png_writer.h"

#include <QDir>
#include <QRegularExpression>

#include <map>

namespace imprint {
namespace {

/// In lower case; "Rock_NormalGL" has "rock", "normal" and "gl".
QStringList wordsOf(const Path& file)
{
    static const QRegularExpression gaps("[\\W_]+|(?<=[a-z])(?=[A-Z0-9])",
                                         QRegularExpression::UseUnicodePropertiesOption);
    return toQString(file.stem()).split(gaps, Qt::SkipEmptyParts).join(' ').toLower().split(' ');
}

/// The slot that the last telling word names, and the words before it.
std::pair<const TextureSlot*, QString> roleOf(const Path& file)
{
    for (QStringList words = wordsOf(file); !words.isEmpty();) {
        const std::string word = words.takeLast().toStdString();
        for (const TextureSlot& slot : textureSlots()) {
            if (std::ranges::count(slot.words, word) != 0) {
                words.removeAll("base");
                return {&slot, words.join(' ')};
            }
        }
    }
    return {};
}

bool isDirectXNormal(const Path& file)
{
    const QString name = wordsOf(file).join(' ') + ' ';
    const TextureSlot* slot = roleOf(file).first;
    return slot && slot->member == &LayerTextures::normal &&
           (name.contains("dx ") || name.contains("direct x") || name.contains("directx"));
}

} // namespace

const std::vector<TextureSlot>& textureSlots()
{
    static const std::vector<TextureSlot> all{
        {"albedo",
         "Albedo",
         "An image, which is copied into the project.",
         &LayerTextures::albedo,
         {"albedo", "color", "colour", "basecolor", "diffuse", "diff", "col", "bc", "d"}},
        {"normal",
         "Normal",
         "A normal map with green up, unless its name says DirectX.",
         &LayerTextures::normal,
         {"normal", "normalgl", "normaldx", "nor", "nrm", "norm", "n"}},
        {"height_map",
         "Height",
         "White stands out where layers blend by height.",
         &LayerTextures::height,
         {"height", "displacement", "disp", "bump", "h"}},
        {"roughness", "Roughness", "Black shines.", &LayerTextures::roughness, {"roughness", "rough", "r"}}};
    return all;
}

EmbeddedFilePtr embedTexture(const Path& path)
{
    return withSubject(toText(path), [&]() -> EmbeddedFilePtr {
        EmbeddedFilePtr file = embedFile(path);
        const std::string extension = extensionOf(path);
        const bool turnsGreen = isDirectXNormal(path);
        if (!turnsGreen && (extension == ".png" || extension == ".jpg" || extension == ".jpeg")) {
            readColors(*file);
            return file;
        }
        const ImagePlanes image = readImage(*file);
        const TextureSlot* slot = roleOf(path).first;
        const bool isLinearColor = extension == ".exr" && slot && slot->member == &LayerTextures::albedo;
        const auto colors = Raster<Rgb8>::generate(image.size(), [&](int x, int y) {
            const auto channel = [&](std::size_t index) {
                const auto value =
                    static_cast<float>(image.channels[index % image.colorCount()](x, y) / image.fullScale);
                return toByte(isLinearColor ? std::pow(std::max(value, 0.0F), 1 / 2.2F) : value);
            };
            return Rgb8(channel(0), turnsGreen ? 255 - channel(1) : channel(1), channel(2));
        });
        return std::make_shared<const EmbeddedFile>(EmbeddedFile{file->name + ".png", encodePng(colors)});
    });
}

LayerTextures texturesIn(const Path& folder, const std::string& layer)
{
    std::map<QString, std::map<const TextureSlot*, Path>> sets;
    for (const QString& name : QDir(toQString(folder)).entryList(QDir::Files, QDir::Name)) {
        const Path file = folder / toPath(name);
        const auto [slot, set] = roleOf(file);
        if (slot && hasExtension(file, imageExtensions()) &&
            !(sets[set].contains(slot) && isDirectXNormal(file))) {
            sets[set][slot] = file;
        }
    }
    const std::size_t found = sets.size();
    std::erase_if(sets, [&](const auto& set) {
        return found > 1 && !set.first.contains(QString::fromStdString(layer), Qt::CaseInsensitive);
    });
    if (sets.size() != 1) {
        throw found == 0 ? Error("{}: no image there is named as an albedo, normal, height or roughness map",
                                 toText(folder))
                         : Error("{}: it holds {} sets of textures, and not just one is named like '{}'",
                                 toText(folder), found, layer);
    }
    LayerTextures textures;
    for (const auto& [slot, file] : sets.begin()->second) {
        textures.*slot->member = embedTexture(file);
    }
    return textures;
}

} // namespace imprint
