#pragma once

#include <string>

namespace imprint {

/// True with no argument, or with one that is a file's name rather than a subcommand or an option.
bool asksForEditor(int argc, char** argv);

/// Returns the exit code: 0 done, 1 bad input or a failed job, 2 wrong usage.
int runCommandLine(int argc, char** argv);

/// "new, terrain, info, ..."
std::string subcommandList();

} // namespace imprint
