#include "model/brush/library.h"

#include "model/brush/brush_file.h"
#include "model/brush/design_json.h"
#include "model/core/text.h"

namespace imprint {

const std::vector<LibraryBrush>& builtinBrushes()
{
    static const std::vector<LibraryBrush> brushes = readJsonFile(":/brushes.json", [](const Json& json) {
        AttachmentReader none(nullptr, std::nullopt);
        return readList(json, "brushes", [&](const Json& item) {
            return LibraryBrush{designFromJson(item, none, {"description"}), textAt(item, "description")};
        });
    });
    return brushes;
}

std::vector<std::string> generatorNames()
{
    return {brushTemplateNames().begin(),
            brushTemplateNames().begin() + static_cast<int>(BrushTemplate::Mesh)};
}

std::optional<BrushDesign> namedBrush(std::string_view name)
{
    const std::vector<std::string> generators = generatorNames();
    if (const auto found = std::ranges::find(generators, lowerCase(trimmed(name)));
        found != generators.end()) {
        return BrushDesign::of(static_cast<BrushTemplate>(found - generators.begin()));
    }
    const auto found = std::ranges::find(builtinBrushes(), lowerCase(trimmed(name)),
                                         [](const LibraryBrush& brush) { return brush.design.name; });
    return found == builtinBrushes().end() ? std::nullopt : std::optional(found->design);
}

BrushDesign findBrush(const std::string& nameOrFile, const Path& folder)
{
    if (std::optional<BrushDesign> design = namedBrush(nameOrFile)) {
        return *std::move(design);
    }
    if (!toPath(nameOrFile).has_extension()) {
        throw Error("brush '{}' is neither a file nor a template ({}) nor built in (see `imprint brushes`)",
                    nameOrFile, commaList(generatorNames()));
    }
    return loadBrush(folder / toPath(nameOrFile));
}

} // namespace imprint
