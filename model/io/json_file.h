#pragma once

#include "model/io/files.h"
#include "model/params/param_json.h"

namespace imprint {

/// Refuses JSON that nests too deeply to copy or print without overflowing the stack.
void checkNesting(std::string_view json);

/// Parses a JSON object. Comments are allowed.
Json parseJson(std::string_view bytes);

/// The same from a file, within the limit on its size.
Json loadJson(const Path& path);

/// Indented, with a final newline.
Bytes formatJson(const Json& json);

/// Returns `read(json)` for the file's JSON, with the file's name on any error.
template <class Read>
auto readJsonFile(const Path& path, const Read& read)
{
    return withSubject(toText(path), [&] { return read(loadJson(path)); });
}

/// The opening keys of one of our formats.
Json formatHeader(std::string_view format, int version);

/// Refuses another format, and a version that this program does not know.
void checkFormat(const Json& json, std::string_view format, int newestVersion);

/// These return the member `key`, or throw an Error that says what it should have been.
const Json& memberAt(const Json& object, const char* key);
const Json& listAt(const Json& object, const char* key);
std::string textAt(const Json& object, const char* key);
dvec2 pointAt(const Json& object, const char* key);
dvec3 vectorAt(const Json& object, const char* key);
std::vector<dvec2> pointsAt(const Json& object, const char* key);

void rejectOtherKeys(const Json& object, const std::vector<std::string_view>& known);

/// Returns `read(item)` for each item of the list `key`, with the item's place on any error.
template <class Read>
auto readList(const Json& object, const char* key, const Read& read)
{
    std::vector<decltype(read(object))> items;
    for (const Json& item : listAt(object, key)) {
        items.push_back(withSubject(fmt::format("{}[{}]", key, items.size()), [&] { return read(item); }));
    }
    return items;
}

template <glm::length_t Length, class T>
Json vectorToJson(const glm::vec<Length, T>& vector)
{
    return std::vector<T>(&vector.x, &vector.x + Length);
}

template <class Points>
Json pointsToJson(const Points& points)
{
    Json list = Json::array();
    for (const auto& point : points) {
        list.push_back(vectorToJson(point));
    }
    return list;
}

} // namespace imprint
