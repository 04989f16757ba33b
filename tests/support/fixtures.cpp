#include "tests/support/fixtures.h"

#include "model/scenario/take_json.h"
#include "model/splat/stroke.h"

#include <QProcess>

namespace imprint::testing {

TerrainPtr terrainFrom(double side, int samples, const HeightFunction& height)
{
    const GridFrame frame{dvec2(-side / 2), dvec2(side / 2), ivec2(samples)};
    auto heights = Raster<float>::generate(frame.size, [&](int x, int y) {
        const dvec2 world = frame.toWorld({x, y});
        return static_cast<float>(height(world.x, world.y));
    });
    return std::make_shared<const Terrain>(terrainOf({frame, std::move(heights)}));
}

Bytes objFrom(double side, int samples, const HeightFunction& height, bool zUp)
{
    Bytes text;
    for (int i = 0; i < samples * samples; ++i) {
        const dvec2 at = (dvec2(ivec2(i % samples, i / samples)) / (samples - 1.0) - 0.5) * side;
        const double y = height(at.x, at.y);
        text += fmt::format("v {:.6f} {:.6f} {:.6f}\n", at.x, zUp ? -at.y : y, zUp ? y : at.y);
    }
    for (int corner = 1; corner < samples * (samples - 1); ++corner) {
        if (corner % samples != 0) {
            text +=
                fmt::format("f {} {} {} {}\n", corner, corner + samples, corner + samples + 1, corner + 1);
        }
    }
    return text;
}

double hills(double x, double z)
{
    return 6 * std::sin(x / 13) * std::cos(z / 17 + 1) + 0.05 * x + 2 * std::sin((x + 2 * z) / 7);
}

void paint(Splat& splat, std::optional<std::size_t> layer, double radius, const std::vector<dvec2>& points,
           double strength)
{
    Stroke(splat, layer, {.radius = radius, .strength = strength}).extend(points, splat);
}

bool samePaint(const Splat& a, const Splat& b)
{
    const auto sameLayer = [](const Layer& first, const Layer& second) {
        return std::ranges::all_of(first.paint.differingTiles(second.paint), [&](ivec2 at) {
            return first.paint.tile(at) && second.paint.tile(at) &&
                   *first.paint.tile(at) == *second.paint.tile(at);
        });
    };
    return a.frame == b.frame && std::ranges::equal(a.layers, b.layers, sameLayer);
}

Take takeOf(const std::string& json)
{
    return takeFromJson(parseJson(R"({"duration": 1, "actors": [)" + json + "]}"), {});
}

std::string plateJson(dvec2 at, double hold, double time, double mass)
{
    return Json{{"type", "press"}, {"at", vectorToJson(at)}, {"size", {0.1, 0.25}},
                {"hold", hold},    {"time", time},           {"mass", mass}}
        .dump();
}

Outcome runImprint(const std::vector<Path>& arguments, const QStringList& environment)
{
    QProcessEnvironment variables = QProcessEnvironment::systemEnvironment();
    for (const char* name : {"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"}) {
        variables.remove(name);
    }
    for (const QString& entry : environment) {
        variables.insert(entry.section('=', 0, 0), entry.section('=', 1));
    }
    QStringList words;
    std::ranges::transform(arguments, std::back_inserter(words), toQString);
    QProcess process;
    process.setProcessEnvironment(variables);
    process.start(IMPRINT_PROGRAM, words);
    const bool ended = process.waitForFinished(-1) && process.exitStatus() == QProcess::NormalExit;
    return {ended ? process.exitCode() : -1, process.readAllStandardOutput(), process.readAllStandardError()};
}

} // namespace imprint::testing
