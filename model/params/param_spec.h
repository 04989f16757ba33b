#pragma once

#include "model/core/math.h"

#include <optional>
#include <string>
#include <variant>
#include <vector>

namespace imprint {

enum class ParamKind { Number, Integer, Flag, Choice, Color, Text };

/// An optional parameter that is not set holds std::monostate. Choices and colours are strings.
using ParamValue = std::variant<std::monostate, double, std::string, bool>;

struct ParamRange {
    double min = 0;
    double max = 0;
};

/// All there is to say about one parameter. Its widget, JSON, `--set`, range check and reference come from
/// this.
struct ParamSpec {
    std::string key;
    std::string label;
    std::string unit;
    ParamRange range;
    std::string help;
    std::optional<ParamRange> usual; // what a slider covers, where the range is much wider
    bool logarithmic = false;        // the slider favours small values
    bool advanced = false;
    bool derived = false;             // it follows from other parameters, so files do not store it
    std::vector<std::string> choices; // in the order of the enum's values
    void (*checkText)(const std::string&) = nullptr;

    // bindParam() takes these two from the member's type.
    ParamKind kind = ParamKind::Number;
    bool optional = false;
};

/// `value` as the parameter stores it, with text read as a number where one is due. Throws an Error that
/// names the key when the value does not fit.
ParamValue checkedValue(const ParamSpec& spec, const ParamValue& value);

std::string formatValue(const ParamValue& value);

/// "0 to 5 m", "y, z", and so on.
std::string describeRange(const ParamSpec& spec);

/// Colours are written "#rrggbb".
std::optional<Rgb8> parseColor(std::string_view text);
std::string formatColor(Rgb8 color);

/// Splits "KEY=VALUE".
std::pair<std::string, std::string> splitAssignment(const std::string& assignment);

} // namespace imprint
