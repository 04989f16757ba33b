#pragma once

#include "model/io/json_file.h"
#include "model/scenario/actor_spec.h"

namespace imprint {

/// A take is stored as a scenario's "duration", "contact_budget", "actors" and "brushes".
Json takeToJson(const Take& take, AttachmentWriter& attachments);

/// `otherKeys` are the caller's to read.
Take takeFromJson(const Json& json, AttachmentReader& attachments,
                  std::vector<std::string_view> otherKeys = {});

} // namespace imprint
