#include "model/params/param_json.h"

namespace imprint {
namespace {

constexpr int deepestKey = 3;

void collect(const std::string& key, const Json& value, int depth,
             std::vector<std::pair<std::string, ParamValue>>& leaves)
{
    if (value.is_object() && depth < deepestKey) {
        for (const auto& item : value.items()) {
            collect(key + "." + item.key(), item.value(), depth + 1, leaves);
        }
    } else if (value.is_number()) {
        leaves.emplace_back(key, value.get<double>());
    } else if (value.is_string()) {
        leaves.emplace_back(key, value.get<std::string>());
    } else if (value.is_boolean()) {
        leaves.emplace_back(key, value.get<bool>());
    } else if (value.is_null()) {
        leaves.emplace_back(key, ParamValue());
    } else {
        throw Error("'{}' is an unknown key or has the wrong type ({})", key, value.type_name());
    }
}

} // namespace

Json valueToJson(const ParamValue& value)
{
    if (const auto* number = std::get_if<double>(&value)) {
        return *number;
    }
    if (const auto* flag = std::get_if<bool>(&value)) {
        return *flag;
    }
    const auto* text = std::get_if<std::string>(&value);
    return text ? Json(*text) : Json();
}

void putDotted(Json& object, const std::string& key, const ParamValue& value)
{
    std::string pointer = "/" + key;
    std::ranges::replace(pointer, '.', '/');
    object[Json::json_pointer(pointer)] = valueToJson(value);
}

std::vector<std::pair<std::string, ParamValue>> dottedValues(const Json& object,
                                                             const std::vector<std::string_view>& except)
{
    if (!object.is_object()) {
        throw Error("expected an object in braces, found {}", object.type_name());
    }
    std::vector<std::pair<std::string, ParamValue>> leaves;
    for (const auto& item : object.items()) {
        if (std::ranges::count(except, item.key()) == 0) {
            collect(item.key(), item.value(), 1, leaves);
        }
    }
    return leaves;
}

} // namespace imprint
