#pragma once

#include "model/core/progress.h"
#include "model/io/files.h"
#include "model/io/mesh.h"

namespace imprint {

/// The scene of the file at `path`, with `contents` in place of its own. Assimp crashes on some damaged
/// files, so it runs in a second process of this program, and the user's work outlives it.
Mesh readWithAssimp(const Path& path, const Progress& progress, const std::optional<Bytes>& contents = {});

/// Call it first in main(). In that second process, it does the work and exits.
void serveAssimpReader(int argc, char** argv);

} // namespace imprint
