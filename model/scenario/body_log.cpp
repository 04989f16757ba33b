#include "model/scenario/body_log.h"

namespace imprint {
namespace {

/// A name stays text: a spreadsheet would run one that starts like a formula.
std::string csvField(std::string text)
{
    if (std::string_view("=+-@\t\r").find(text.front()) != std::string_view::npos) {
        text = fmt::format("'{}", text);
    }
    if (text.find_first_of(",\"\r\n") == std::string::npos) {
        return text;
    }
    std::string quoted = "\"";
    for (const char character : text) {
        quoted.append(character == '"' ? 2 : 1, character);
    }
    return quoted + '"';
}

} // namespace

void BodyLog::add(double time, const WaterCast& cast)
{
    cast.forEachBody([&](std::size_t index, const Floater& floater, const Floater::State& state) {
        const std::string& name = floater.spec().name;
        const dvec3 centre = floater.body().centreOf(state.motion);
        const glm::dquat& turn = state.motion.orientation;
        fmt::format_to(std::back_inserter(m_text),
                       "{:.6f},{},{:.6f},{:.6f},{:.6f},{:.7f},{:.7f},{:.7f},{:.7f}\n", time,
                       name.empty() ? fmt::format("body{}", index) : csvField(name), centre.x, centre.y,
                       centre.z, turn.x, turn.y, turn.z, turn.w);
    });
}

} // namespace imprint
