#pragma once

#include "model/export/export.h"

namespace imprint {

/// Remembers, in the user's cache, what an export was made from and what it left, so that the same one need
/// not run again.
class ExportStamp {
public:
    /// `settings` is all that decides the result, apart from the project's file.
    ExportStamp(const Path& project, const Path& folder, const std::string& settings);

    /// The files of the last export, if neither they nor what they came from have changed since.
    std::optional<std::vector<std::string>> upToDateFiles() const;
    /// `sources` are the other files that it read. Does nothing if the cache cannot be written.
    void record(const std::vector<std::string>& files, const std::vector<std::string>& sources) const;

private:
    Json stateOf(const std::vector<std::string>& files, const std::vector<std::string>& sources) const;

    Path m_folder;
    Path m_file;
    std::string m_inputs;
};

/// Of a project and the presets that its last export to `folder` read.
std::string signatureOfInputs(const Path& project, const Path& folder);

} // namespace imprint
