#include "model/io/truncation.h"

#include "model/core/error.h"
#include "model/core/text.h"

#include <QtEndian>

#include <algorithm>
#include <charconv>
#include <map>
#include <sstream>
#include <vector>

namespace imprint {
namespace {

struct Property {
    std::size_t countBytes = 0; // 0 unless it is a list
    std::size_t valueBytes = 0;
};

struct Element {
    std::size_t count = 0;
    std::vector<Property> properties;
};

struct Header {
    std::string format;
    std::vector<Element> elements;
};

std::size_t readTypeSize(std::istream& words)
{
    static const std::map<std::string, std::size_t> sizes{
        {"char", 1},  {"uchar", 1},   {"int8", 1},   {"uint8", 1},   {"short", 2}, {"ushort", 2},
        {"int16", 2}, {"uint16", 2},  {"int", 4},    {"uint", 4},    {"int32", 4}, {"uint32", 4},
        {"float", 4}, {"float32", 4}, {"double", 8}, {"float64", 8}, {"list", 0}};
    std::string type;
    words >> type;
    if (!sizes.contains(type)) {
        throw Error("the PLY header has an unknown type '{}'", type);
    }
    return sizes.at(type);
}

Header parseHeader(std::string_view text)
{
    Header header;
    std::istringstream lines{std::string(text)};
    for (std::string line; std::getline(lines, line);) {
        std::istringstream words(line);
        std::string word;
        words >> word;
        if (word == "format") {
            words >> header.format;
        } else if (word == "element") {
            words >> word >> header.elements.emplace_back().count;
        } else if (word == "property" && !header.elements.empty()) {
            Property& property = header.elements.back().properties.emplace_back();
            property.valueBytes = readTypeSize(words);
            if (property.valueBytes == 0) {
                property.countBytes = readTypeSize(words);
                property.valueBytes = readTypeSize(words);
            }
        }
    }
    return header;
}

/// Each skips one property, and returns false if the body ends first.
bool skipBinary(std::string_view& body, const Property& property, bool bigEndian)
{
    if (body.size() < property.countBytes) {
        return false;
    }
    std::size_t count = property.countBytes == 0 ? 1 : 0;
    for (std::size_t i = 0; i < property.countBytes; ++i) {
        count = count << 8 | static_cast<unsigned char>(body[bigEndian ? i : property.countBytes - 1 - i]);
    }
    body.remove_prefix(property.countBytes);
    if (count > body.size() || count * property.valueBytes > body.size()) {
        return false;
    }
    body.remove_prefix(count * property.valueBytes);
    return true;
}

bool skipText(std::string_view& body, const Property& property)
{
    const auto nextWord = [&body] {
        const auto isBlank = [](char c) { return c <= ' '; };
        const auto begin = std::find_if_not(body.begin(), body.end(), isBlank);
        const auto end = std::find_if(begin, body.end(), isBlank);
        body = {end, body.end()};
        return std::string_view(begin, end);
    };
    const std::string_view first = nextWord();
    std::size_t count = 0;
    if (property.countBytes != 0) {
        std::from_chars(first.data(), first.data() + first.size(), count);
    }
    while (count > 0 && !nextWord().empty()) {
        --count;
    }
    return !first.empty() && count == 0;
}

} // namespace

void checkPlyIsWhole(std::string_view file)
{
    const std::size_t headerEnd = file.find('\n', file.find("end_header"));
    if (headerEnd == std::string_view::npos) {
        throw Error("the PLY header is missing or cut short");
    }
    const Header header = parseHeader(file.substr(0, headerEnd));
    const bool text = header.format == "ascii";
    const bool bigEndian = header.format == "binary_big_endian";
    std::string_view body = file.substr(headerEnd + 1);
    const auto skip = [&](const Property& property) {
        return text ? skipText(body, property) : skipBinary(body, property, bigEndian);
    };
    for (const Element& element : header.elements) {
        for (std::size_t i = 0; i < element.count && !element.properties.empty(); ++i) {
            if (!std::ranges::all_of(element.properties, skip)) {
                throw Error("the PLY file is cut short: it holds less than its header lists");
            }
        }
    }
}

void checkStlIsWhole(std::string_view file)
{
    // A binary file's header may begin with "solid" too; its length, 84 bytes and 50 a triangle, tells it
    // apart.
    const bool wholeBinary =
        file.size() >= 84 &&
        file.size() == 84 + 50 * std::size_t{qFromLittleEndian<quint32>(file.data() + 80)};
    const std::string ending = lowerCase(file.substr(file.size() - std::min<std::size_t>(file.size(), 1024)));
    if (!wholeBinary && ending.find("endsolid") == std::string::npos) {
        throw Error("the STL file is cut short, or has bytes to spare");
    }
}

} // namespace imprint
