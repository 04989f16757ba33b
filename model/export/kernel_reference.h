#pragma once

#include "model/io/files.h"
#include "model/params/param_json.h"
#include "model/project/project.h"
#include "model/water/ripple_bed.h"

#include <map>

namespace imprint {

/// Tools' profiles one after another, as the passes index them.
class ProfileFile {
public:
    /// Returns the tool's first texel.
    int add(const ToolShapePtr& tool);
    const Bytes& bytes() const { return m_bytes; }

private:
    std::map<ToolShapePtr, int> m_firstTexels;
    Bytes m_bytes;
};

/// The floats of the Materials buffer.
std::vector<float> materialTableOf(const Project& project);
Json layoutToJson(const RippleLayout& layout);

/// Two short takes as the passes' input, with what the preview makes of them. No project changes them.
const std::vector<EmbeddedFile>& referenceFiles();

} // namespace imprint
