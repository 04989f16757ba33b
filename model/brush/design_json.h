#pragma once

#include "model/brush/brush_design.h"

namespace imprint {

/// The keys that count for `design`, those that it has changed besides, and its stack and touch-ups. Source
/// files go to `attachments`; without that, only their names are written.
Json designToJson(const BrushDesign& design, AttachmentWriter* attachments);

/// `otherKeys` are the caller's to read.
BrushDesign designFromJson(const Json& json, AttachmentReader& attachments,
                           std::vector<std::string_view> otherKeys = {});

} // namespace imprint
