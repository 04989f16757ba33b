#include "model/project/preset_schema.h"

#include "model/core/text.h"
#include "model/project/preset.h"

namespace imprint {
namespace {

void describeKeys(Json& schema, const std::vector<ParamSpec>& specs)
{
    for (const ParamSpec& spec : specs) {
        Json* owner = &schema;
        for (const std::string& word : splitList(spec.key, '.')) {
            owner->update({{"type", "object"}, {"additionalProperties", false}});
            owner = &(*owner)["properties"][word];
        }
        Json& key = *owner = {{"description", spec.help}};
        if (spec.kind == ParamKind::Color) {
            key.update({{"type", "string"}, {"pattern", "^#[0-9a-fA-F]{6}$"}});
        } else {
            const char* const type = spec.kind == ParamKind::Integer ? "integer" : "number";
            key.update({{"type", spec.optional ? Json::array({type, "null"}) : Json(type)},
                        {"minimum", spec.range.min},
                        {"maximum", spec.range.max}});
        }
    }
}

} // namespace

Json presetSchema()
{
    Json schema{{"$schema", "http://json-schema.org/draft-07/schema#"},
                {"title", "Imprint preset"},
                {"required", Json::array({"format", "version"})},
                {"properties",
                 {{"format", {{"const", "imprint-preset"}}},
                  {"version", {{"const", 1}}},
                  {"inherits", {{"type", "string"}}}}}};
    describeKeys(schema, specsOf(groundParams()));
    describeKeys(schema, specsOf(waterParams()));
    describeKeys(schema, specsOf(buoyancyParams()));
    return schema;
}

} // namespace imprint
