#pragma once

#include "model/io/json_file.h"
#include "tests/support/fixtures.h"
#include "tests/support/testing.h"

namespace imprint::testing {

/// Runs a command that must succeed, and returns what it printed.
inline Json succeed(std::vector<Path> arguments, const QStringList& environment = {})
{
    arguments.emplace_back("--json");
    const Outcome outcome = runImprint(arguments, environment);
    if (outcome.exitCode != 0 || !outcome.error.isEmpty()) {
        throw Error("exit code {}: {}", outcome.exitCode, outcome.error.toStdString());
    }
    Json json = Json::parse(outcome.out.toStdString());
    QTest::qVerify(json["seconds"].is_number(), "seconds", "", __FILE__, __LINE__);
    return json;
}

inline QString failure(int exitCode, const std::vector<Path>& arguments, const QStringList& environment = {})
{
    const Outcome outcome = runImprint(arguments, environment);
    return outcome.exitCode == exitCode ? outcome.error : QString("exit code %1").arg(outcome.exitCode);
}

} // namespace imprint::testing
