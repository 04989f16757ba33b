#include "tests/support/command_rig.h"

using namespace imprint;
using namespace imprint::testing;

namespace {

/// Ten minutes of ripples at the ends of their ranges. The validation layer, which ripple_test has, would
/// make this take as long.
class StirringTest : public QObject {
    Q_OBJECT

private slots:
    void itStaysBounded_data()
    {
        QTest::addColumn<double>("cell");
        QTest::addColumn<double>("depth");
        QTest::newRow("fine and deep") << 0.002 << 100.0;
        QTest::newRow("coarse and shallow") << 2.0 << 0.02;
    }

    void itStaysBounded()
    {
        QFETCH(const double, cell);
        QFETCH(const double, depth);
        const double side = 32 * cell;
        Json stir{{"type", "stir"}, {"sigma", 2 * cell}, {"speed", side / 2}};
        for (int turn = 0; turn < 900; ++turn) {
            stir["path"].push_back({0.3 * side * std::cos(2.4 * turn), 0.3 * side * std::sin(1.7 * turn)});
        }
        const Json scenario{{"duration", 600},
                            {"pool", {{"size", {side, side}}, {"depth", depth}, {"cell", cell}}},
                            {"actors", Json::array({stir})}};
        const Scratch scratch;
        succeed({"simulate", scratch.write("stir.json", scenario.dump()), "--out", scratch / "out", "--set",
                 "water.half_life=0", "--set", "water.wake=2", "--set", "water.splash=4"},
                {"IMPRINT_VALIDATE="});
        const Raster<float> heights = firstChannel(scratch / "out/water.exr");
        QVERIFY(std::ranges::all_of(heights.values(), [&](float height) {
            return std::abs(height) < 2 * std::min(depth, 3.0) + 0.05;
        }));
        QVERIFY(std::ranges::max(heights.values()) > 0);
    }
};

const bool added = addSuite<StirringTest>(__FILE__);

} // namespace

#include "stirring_test.moc"
