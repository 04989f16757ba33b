#include "model/project/preset.h"
#include "renderer/simulation/ground_capture.h"
#include "renderer/simulation/simulation.h"
#include "tests/support/fixtures.h"
#include "tests/support/testing.h"

#include <numeric>

using namespace imprint;
using namespace imprint::testing;

namespace {

Actor plate(dvec2 at = {0, 0}, double hold = 0.5, double start = 0)
{
    return Actor::press(plateShape({0.1, 0.25}), at, 80, start, hold);
}

Actor walker(const std::vector<dvec2>& path)
{
    return Actor::onPath(Gait::walking(toolShape(generateBrush({})), 80, 0.75, 0.2), path, 1.5, 0);
}

double deepest(const Raster<float>& heights)
{
    return -std::ranges::min(heights.values());
}

double largestDifference(const Raster<float>& a, const Raster<float>& b, double scaleOfB = 1)
{
    double largest = 0;
    for (std::size_t i = 0; i < a.values().size(); ++i) {
        largest = std::max(largest, std::abs(a.values()[i] - scaleOfB * b.values()[i]));
    }
    return largest;
}

class GroundTest : public QObject {
    Q_OBJECT

    HeadlessDevice m_device;
    Gpu m_gpu{m_device.device()};

    Raster<float> read(Simulation& simulation, const CaptureWindow& window = {{0, 0}, 0.01, 200})
    {
        return GroundCapture(m_gpu, simulation.ground()).read(window);
    }

    Raster<float> after(double seconds, const GroundMaterial& ground, const std::vector<Actor>& actors,
                        dvec2 center = {0, 0})
    {
        Simulation simulation(m_gpu, {.ground = ground}, actors);
        simulation.play(seconds, 60);
        return read(simulation, {center, 0.01, 200});
    }

private slots:
    void printsAreHalfAsDeepAfterAHalfLifeAtAnyFrameRate()
    {
        std::vector<Raster<float>> faded;
        for (const double fps : {20.0, 60.0, 240.0}) {
            Simulation simulation(m_gpu, {.ground = {.halfLife = 2}},
                                  {plate({0.5, 0.5}), walker({{-0.8, 0}, {0.8, -0.3}})});
            simulation.play(2, fps);
            const Raster<float> fresh = read(simulation);
            simulation.play(2, fps);
            faded.push_back(read(simulation));
            QVERIFY(deepest(fresh) > 0.05);
            CHECK_NEAR(largestDifference(faded.back(), fresh, 0.5), 0, 1e-6);
        }
        QVERIFY(faded[0] == faded[1] && faded[0] == faded[2]);
    }

    void recoveryStartsWhenThePlateLifts()
    {
        const GroundMaterial snow{.depth = 0.1, .halfLife = 1, .compressibility = 1};
        CHECK_NEAR(deepest(after(0.5, snow, {plate()})), 0.08, 1e-6);
        CHECK_NEAR(deepest(after(1.5, snow, {plate()})), 0.04, 1e-6);
    }

    void aPlateSinksByBekkersLawAndNoFurther()
    {
        const Raster<float> once = after(1, findPreset("dry-sand"), {plate()});
        CHECK_NEAR(deepest(once), 0.0291, 1e-4);
        CHECK_NEAR(once(104, 111), -0.0291, 1e-4); // 10 cm wide and 25 cm long
        QVERIFY(once(105, 100) >= 0 && once(100, 113) >= 0);
        CHECK_NEAR(largestDifference(
                       after(6, findPreset("dry-sand"), {plate({0, 0}, 3), plate({0, 0}, 1, 4)}), once),
                   0, 1e-6);
    }

    void whatDoesNotCompactEndsInTheBerm()
    {
        for (const double compressibility : {0.0, 0.6, 1.0}) {
            const Raster<float> heights =
                after(1, {.halfLife = 0, .compressibility = compressibility, .noise = 0.7}, {plate()});
            double pressed = 0;
            double heaped = 0;
            for (const float height : heights.values()) {
                (height < 0 ? pressed : heaped) += std::abs(height);
            }
            CHECK_NEAR(heaped / pressed, 1 - compressibility,
                       1e-3); // the plate lies on a corner of four pages
        }
    }

    void snowfallAndWindFollowTheirClosedForms()
    {
        GroundMaterial snow{.depth = 0.1, .halfLife = 0, .compressibility = 1, .snowfall = 0.01};
        CHECK_NEAR(deepest(after(3.5, snow, {plate()})), 0.05, 1e-6);
        CHECK_NEAR(largestDifference(after(9, snow, {plate()}), Raster<float>({200, 200})), 0, 0);
        snow.snowfall = 0;
        snow.wind = 20;
        CHECK_NEAR(deepest(after(8, snow, {plate()})), 0.04, 1e-6);
    }

    void noiseMakesRecoveryUneven()
    {
        const Raster<float> heights =
            after(1.5, {.halfLife = 1, .compressibility = 1, .noise = 1}, {plate()});
        QVERIFY(std::abs(heights(96, 89) - heights(103, 110)) > 1e-3);
        CHECK_NEAR(heights(100, 100), -0.04, 0.025);
    }

    void changedParametersActFromNowOn()
    {
        Simulation simulation(m_gpu, {.ground = {.depth = 0.1, .halfLife = 0, .compressibility = 1}},
                              {plate()});
        simulation.advance(100);
        simulation.setProject({.ground = {.depth = 0.2, .halfLife = 1, .compressibility = 1}});
        CHECK_NEAR(deepest(read(simulation)), 0.16, 1e-6);
        simulation.advance(1);
        CHECK_NEAR(deepest(read(simulation)), 0.08, 1e-6);
    }

    void aPrintFarAwayEqualsOneAtTheOrigin()
    {
        const Raster<float> near = after(2, {}, {walker({{-0.7, -0.213}, {0.8, 0.3}})});
        for (const dvec2 far : {dvec2(2000, -2000), dvec2(412345, -5412345)}) {
            CHECK_NEAR(
                largestDifference(
                    after(2, {}, {walker({far + dvec2(-0.7, -0.213), far + dvec2(0.8, 0.3)})}, far), near),
                0, 1e-4);
        }
    }

    void theLeftPrintMirrorsTheRight()
    {
        const auto foot = [&](bool left) {
            const Contact contact{.tool = toolShape(generateBrush({})), .mass = 80, .mirrored = left};
            return after(0.1, {.compressibility = 1}, {{.contacts = {contact}}});
        };
        const auto sum = [](const Raster<float>& heights,
                            int firstColumn) { // across the toes, which point north
            return std::accumulate(&heights(firstColumn, 87), &heights(firstColumn + 10, 87), 0.0);
        };
        const Raster<float> right = foot(false);
        const Raster<float> left = foot(true);
        QVERIFY(sum(right, 90) < sum(right, 100) - 0.05); // a right foot's big toe is on its left
        CHECK_NEAR(sum(left, 100), sum(right, 90), 0.02);
    }

    void aFastWheelLeavesOneRut()
    {
        const Gait gait = Gait::continuous(toolShape(generateBrush({.shape = BrushTemplate::Tire})), 400);
        const auto rut = [&](double speed) {
            return after(1, {.halfLife = 0},
                         {Actor::onPath(gait, std::array{dvec2(0, -1.5), dvec2(0, 1.5)}, speed, 0)});
        };
        const Raster<float> fast = rut(30);
        for (int y = 0; y < 200; ++y) {
            QVERIFY(fast(104, y) < -0.05);
        }
        CHECK_NEAR(largestDifference(fast, rut(4)), 0, 1e-3);
    }

    void layersDecideHowSoftTheGroundIs()
    {
        Project project = newProject(flatTerrain(dvec2(4), 3), 41);
        project.ground = {.halfLife = 0, .compressibility = 1};
        project.splat.layers.push_back({.name = "thin", .softness = 0.25, .rule = {Placement::PaintOnly}});
        paint(project.splat, 1, 0.6, {{0.6, 0}});
        Simulation simulation(m_gpu, project, {plate({-0.6, 0}), plate({0.6, 0}), plate({9, 0})});
        simulation.advance(1);
        CHECK_NEAR(read(simulation)(40, 100), -0.08, 1e-6);
        CHECK_NEAR(read(simulation)(160, 100), -0.02, 1e-6);
        CHECK_NEAR(deepest(read(simulation, {{9, 0}, 0.01, 50})), 0, 0); // off the terrain
    }

    void aCoarseCaptureKeepsTheVolume()
    {
        Simulation simulation(m_gpu, {.ground = {.halfLife = 0, .compressibility = 1}}, {plate()});
        simulation.advance(1);
        const Raster<float> coarse = read(simulation, {{0.013, 0}, 0.04, 30});
        CHECK_NEAR(std::accumulate(coarse.values().begin(), coarse.values().end(), 0.0) * 0.04 * 0.04,
                   -0.08 * 0.025, 1e-6);
    }

    void atTheBudgetTheOldestTracksGo()
    {
        Simulation simulation(m_gpu, {.ground = {.halfLife = 0}}, {walker({{0, 0}, {30, 0}})}, 64);
        simulation.advance(21);
        QVERIFY(simulation.ground().pages().droppedCount() > 0);
        QCOMPARE(deepest(read(simulation)), 0);
        CHECK_NEAR(largestDifference(read(simulation, {{30, 0}, 0.01, 200}),
                                     after(21, {.halfLife = 0}, {walker({{0, 0}, {30, 0}})}, {30, 0})),
                   0, 0);
    }

    void fadedGroundCostsNothing()
    {
        Simulation simulation(m_gpu, {.ground = {.halfLife = 1}}, {plate()});
        simulation.advance(1);
        QVERIFY(simulation.ground().isRecovering());
        simulation.advance(30);
        QVERIFY(!simulation.ground().isRecovering());
        QCOMPARE(simulation.ground().pages().size(), 0);
    }
};

const bool added = addSuite<GroundTest>(__FILE__);

} // namespace

#include "ground_test.moc"
