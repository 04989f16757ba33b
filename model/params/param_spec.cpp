#include "model/params/param_spec.h"

#include "model/core/error.h"
#include "model/core/text.h"

#include <array>
#include <charconv>

namespace imprint {
namespace {

constexpr std::string_view unsetWord = "none";

double checkedNumber(const ParamSpec& spec, const ParamValue& value)
{
    const std::string text = formatValue(value);
    const std::optional<double> number =
        std::holds_alternative<double>(value) ? std::get<double>(value) : parseNumber(text);
    if (!number) {
        throw Error("{}: '{}' is not a number{}", spec.key, text,
                    text.find(',') == std::string::npos
                        ? ""
                        : translatedText("; write decimals with a point and no commas"));
    }
    if (!(*number >= spec.range.min && *number <= spec.range.max)) {
        throw Error("{}: {} is out of range ({})", spec.key, *number, describeRange(spec));
    }
    if (spec.kind == ParamKind::Integer && *number != std::floor(*number)) {
        throw Error("{}: {} is not a whole number", spec.key, *number);
    }
    return *number;
}

bool checkedFlag(const ParamSpec& spec, const std::string& text)
{
    constexpr std::array words{"true", "yes", "on", "1", "false", "no", "off", "0"};
    const auto* const found = std::ranges::find(words, lowerCase(trimmed(text)));
    if (found == words.end()) {
        throw Error("{}: '{}' is neither true nor false", spec.key, text);
    }
    return found - words.begin() < std::ssize(words) / 2;
}

std::string checkedText(const ParamSpec& spec, const std::string& text)
{
    if (spec.kind == ParamKind::Text) {
        if (spec.checkText) {
            withSubject(spec.key, [&] { spec.checkText(text); });
        }
        return text;
    }
    std::string word = lowerCase(trimmed(text));
    if (spec.kind == ParamKind::Color ? !parseColor(word) : std::ranges::count(spec.choices, word) == 0) {
        throw Error("{}: '{}' is not allowed; it takes {}", spec.key, text, describeRange(spec));
    }
    return word;
}

} // namespace

ParamValue checkedValue(const ParamSpec& spec, const ParamValue& value)
{
    const bool unset = std::holds_alternative<std::monostate>(value);
    if (spec.optional && (unset || lowerCase(formatValue(value)) == unsetWord)) {
        return {};
    }
    if (unset) {
        throw Error("{} needs a value", spec.key);
    }
    if (spec.kind == ParamKind::Number || spec.kind == ParamKind::Integer) {
        return checkedNumber(spec, value);
    }
    if (spec.kind == ParamKind::Flag) {
        return checkedFlag(spec, formatValue(value));
    }
    return checkedText(spec, formatValue(value));
}

std::string formatValue(const ParamValue& value)
{
    if (const auto* number = std::get_if<double>(&value)) {
        return fmt::format("{}", *number);
    }
    if (const auto* flag = std::get_if<bool>(&value)) {
        return fmt::format("{}", *flag);
    }
    const auto* text = std::get_if<std::string>(&value);
    return text ? *text : std::string(unsetWord);
}

std::string describeRange(const ParamSpec& spec)
{
    switch (spec.kind) {
    case ParamKind::Choice:
        return commaList(spec.choices);
    case ParamKind::Flag:
        return "true, false";
    case ParamKind::Color:
        return "#rrggbb";
    case ParamKind::Text:
        return translatedText("text");
    default:
        return translated("{:g} to {:g}{}{}", spec.range.min, spec.range.max, spec.unit.empty() ? "" : " ",
                          spec.unit);
    }
}

std::optional<Rgb8> parseColor(std::string_view text)
{
    unsigned packed = 0;
    const char* const end = text.data() + text.size();
    if (text.size() != 7 || text[0] != '#' || std::from_chars(text.data() + 1, end, packed, 16).ptr != end) {
        return std::nullopt;
    }
    return Rgb8(packed >> 16, (packed >> 8) & 0xffU, packed & 0xffU);
}

std::string formatColor(Rgb8 color)
{
    return fmt::format("#{:02x}{:02x}{:02x}", color.r, color.g, color.b);
}

std::pair<std::string, std::string> splitAssignment(const std::string& assignment)
{
    const std::size_t equals = assignment.find('=');
    if (equals == std::string::npos) {
        throw Error("'{}' is not of the form KEY=VALUE", assignment);
    }
    return {std::string(trimmed(std::string_view(assignment).substr(0, equals))),
            assignment.substr(equals + 1)};
}

} // namespace imprint
