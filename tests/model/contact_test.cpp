#include "model/brush/brush_file.h"
#include "model/physics/sinkage.h"
#include "model/scenario/scenario.h"
#include "tests/support/testing.h"

using namespace imprint;
using namespace imprint::testing;

namespace {

class ContactTest : public QObject {
    Q_OBJECT

    Scratch m_scratch;

    Scenario scenario(const std::string& actor)
    {
        return loadScenario(m_scratch.write("s.json", R"({"duration": 1, "actors": [)" + actor + "]}"));
    }

private slots:
    void sinkageMatchesWongsSoils_data()
    {
        // Constants from Wong, Theory of Ground Vehicles. Sinkages in mm, worked out apart from this program:
        // 80 kg on 10 x 25 cm, and 1 kN on the front arc of a wheel 0.8 m tall and 0.25 m wide.
        for (const char* column : {"n", "kc", "kphi", "foot", "wheel"}) {
            QTest::addColumn<double>(column);
        }
        QTest::newRow("dry sand") << 1.1 << 0.99 << 1528.43 << 29.1 << 34.4;
        QTest::newRow("sandy loam") << 0.5 << 0.77 << 51.91 << 277.0 << 109.3;
        QTest::newRow("U.S. snow") << 1.6 << 4.37 << 196.72 << 280.0 << 213.0;
    }

    void sinkageMatchesWongsSoils()
    {
        QFETCH(double, n);
        QFETCH(double, kc);
        QFETCH(double, kphi);
        QFETCH(double, foot);
        QFETCH(double, wheel);
        const GroundMaterial soil{
            .depth = 5, .sinkageExponent = n, .cohesiveModulus = kc, .frictionalModulus = kphi};
        CHECK_NEAR(1000 * referenceSinkage(soil), foot, 0.005 * foot);
        const ToolShapePtr slick = toolShape({Raster<float>({1, 1}, 1), {0.25, 0.1}, BrushKind::Roll, 0.4});
        CHECK_NEAR(1000 * sinkage(soil, *slick, 1000 / gravity), wheel, 0.01 * wheel);
    }

    void theLayerLimitsSinkage()
    {
        CHECK_NEAR(sinkage({.depth = 0.1, .compressibility = 1}, *plateShape({0.1, 0.1}), 5000, 0.5), 0.04,
                   1e-9);
    }

    void tireCodesGiveTheirSize()
    {
        const Brush tire = generateBrush({.shape = BrushTemplate::Tire, .tireSize = "265/70R17"});
        const double circumference = 2 * std::numbers::pi * tire.wheelRadius;
        CHECK_NEAR(tire.size.x, 0.265, 1e-9);
        CHECK_NEAR(circumference, 2.522, 1e-3);
        CHECK_NEAR(std::remainder(circumference / tire.size.y, 1), 0, 1e-9);
        CHECK_NEAR(generateBrush({.shape = BrushTemplate::Tire, .tireSize = "33X12.50 r15"}).wheelRadius,
                   0.4191, 1e-9);
        CHECK_ERROR(generateBrush({.shape = BrushTemplate::Tire, .tireSize = "265-70"}), "not a tire size");
    }

    void aBrushFileServesAnActor()
    {
        const BrushDesign design{.shape = BrushTemplate::Disc, .discDiameter = 0.4};
        saveBrush(m_scratch / "paw.exr", generateBrush(design), design);
        const ToolShapePtr tool = scenario(R"({"type": "walker", "brush": "paw.exr", "path": [[0, 0]]})")
                                      .actors[0]
                                      .contacts.at(0)
                                      .tool;
        QVERIFY(tool->size == dvec2(0.4));
        double covered = 0;
        for (const ToolShape::Level& level : tool->levels) {
            covered += level.share;
        }
        CHECK_NEAR(covered, std::numbers::pi / 4, 0.002);
        CHECK_NEAR(tool->profile(0, 0), -0.2 * (std::numbers::sqrt2 - 1), 0.003);
    }

    void aWalkerAlternatesAboutItsPath()
    {
        const Actor walker =
            scenario(R"({"type": "walker", "path": [[0, 0], [3, 0]], "speed": 1.5, "time": 1})").actors[0];
        QCOMPARE(walker.contacts.size(), 5);
        for (int step = 0; step < 5; ++step) {
            const Contact& foot = walker.contacts[step];
            QVERIFY(foot.position ==
                    dvec2(0.75 * step, step % 2 == 0 ? 0.1 : -0.1)); // facing east, right is south
            QVERIFY(foot.heading == dvec2(1, 0) && foot.mirrored == (step % 2 == 1));
        }
        QCOMPARE(walker.during(59).size(), 0);
        QCOMPARE(walker.during(60).size(), 1);
        QCOMPARE(walker.during(92).size(), 2); // both feet are down
        QCOMPARE(walker.during(100).size(), 1);
        QCOMPARE(walker.during(600).size(), 0);
    }

    void aFastWheelLosesNoContactBetweenSteps()
    {
        const Actor wheel =
            scenario(R"({"type": "wheel", "path": [[0, 0], [0, 20]], "speed": 30})").actors[0];
        std::size_t seen = 0;
        for (int step = 0; step < 60; ++step) {
            seen += wheel.during(step).size();
        }
        QCOMPARE(seen, wheel.contacts.size());
    }

    void badScenariosNameThePlace()
    {
        CHECK_ERROR(scenario(R"({"type": "press", "at": [0, 0]})"), "actors[0]: 'size' is missing");
        CHECK_ERROR(scenario(R"({"type": "walker", "path": [[0, 0]], "speed": 0})"),
                    "speed: 0 is out of range");
        CHECK_ERROR(scenario(R"({"type": "walker", "path": [[0, 0]], "brush": "hoof"})"), "disc, boot, tire");
        CHECK_ERROR(scenario(R"({"type": "yeti"})"), "'yeti'");
        CHECK_ERROR(loadScenario(m_scratch.write("s.json", R"({"actors": []})")), "'duration' is missing");
    }
};

const bool added = addSuite<ContactTest>(__FILE__);

} // namespace

#include "contact_test.moc"
