#pragma once

#include "model/io/json_file.h"
#include "model/scenario/actor_spec.h"

namespace imprint {

/// A take is stored as a scenario's "duration", "contact_budget" and "actors".
/// Throws for an actor whose brush came from a file, which the JSON could not carry.
Json takeToJson(const Take& take);

/// Brush files are relative to `folder`. `otherKeys` are the caller's to read.
Take takeFromJson(const Json& json, const Path& folder, std::vector<std::string_view> otherKeys = {});

} // namespace imprint
