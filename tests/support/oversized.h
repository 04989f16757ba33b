#pragma once

#include "tests/support/testing.h"

namespace imprint::testing {

struct Oversized {
    std::vector<Path> command;
    const char* cause; // part of its error
};

/// Writes small files that ask for more than each of the limits allows. `project` is any sound one.
std::vector<Oversized> oversizedInputs(const Scratch& scratch, const Path& project);

} // namespace imprint::testing
