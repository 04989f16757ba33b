#pragma once

#include "model/io/files.h"

#include <cstdint>

namespace imprint {

using ShaderCode = std::vector<std::uint32_t>;

/// Shaders are named by their path under shaders/, such as "scene/sky.frag".
ShaderCode shaderCode(std::string_view name);
/// Pipelines that are made from now on use `code`, in place of what was built in.
void replaceShader(const std::string& name, ShaderCode code);

/// Runs glslc, and throws what it says if it fails.
ShaderCode compileShader(const Path& source, const std::vector<std::string>& options);

} // namespace imprint
