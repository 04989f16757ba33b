#pragma once

namespace imprint {

/// Opens the editor on the file in `argv`, or on the sample, and returns the exit code.
int runEditor(int argc, char** argv);

} // namespace imprint
