#pragma once

#include "model/params/param.h"

#include <nlohmann/json.hpp>

namespace imprint {

using Json = nlohmann::ordered_json;

Json valueToJson(const ParamValue& value);

/// Stores `value` under a dotted key: "slope.min" becomes {"slope": {"min": value}}.
void putDotted(Json& object, const std::string& key, const ParamValue& value);

/// The leaves of `object` under their dotted keys, but for the top-level keys in `except`.
std::vector<std::pair<std::string, ParamValue>> dottedValues(const Json& object,
                                                             const std::vector<std::string_view>& except);

template <class Owner>
Json paramsToJson(const ParamTable<Owner>& table, const Owner& owner, Json object = Json::object())
{
    for (const Param<Owner>& param : table) {
        if (!param.spec.derived) {
            putDotted(object, param.spec.key, param.get(owner));
        }
    }
    return object;
}

/// Sets what `object` holds and keeps the rest. A key in neither `table` nor `otherKeys` is an error.
template <class Owner>
Owner paramsFromJson(const ParamTable<Owner>& table, const Json& object,
                     const std::vector<std::string_view>& otherKeys = {}, Owner owner = {})
{
    for (const auto& [key, value] : dottedValues(object, otherKeys)) {
        const Param<Owner>& param = findParam(table, key);
        if (param.spec.derived && param.spec.kind == ParamKind::Text) {
            throw Error("'{}' is for the command line; in a file, name it as \"source\"", key);
        }
        param.set(owner, value);
    }
    return owner;
}

} // namespace imprint
