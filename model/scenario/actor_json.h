#pragma once

#include "model/io/json_file.h"
#include "model/scenario/actor.h"

#include <map>

namespace imprint {

/// Reads a scenario's actors. Those that name the same brush share it.
class ActorReader {
public:
    /// Brush files are relative to `folder`.
    explicit ActorReader(Path folder) : m_folder(std::move(folder)) {}

    Actor read(const Json& json);

private:
    ToolShapePtr brushNamed(const std::string& name);

    Path m_folder;
    std::map<std::string, ToolShapePtr> m_brushes;
};

} // namespace imprint
