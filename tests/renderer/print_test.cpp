#include "model/brush/draw_brush.h"
#include "model/core/filters.h"
#include "model/project/test_patch.h"
#include "tests/support/fixtures.h"
#include "tests/support/ground_rig.h"
#include "tests/support/testing.h"

using namespace imprint;
using namespace imprint::testing;

namespace {

/// That what is pressed is the brush, the right way round.
class PrintTest : public QObject, GroundRig {
    Q_OBJECT

    /// How deep the test patch is, over a square around its middle.
    Raster<float> patchDepths(const BrushDesign& design, double side, int texels)
    {
        Project patch = testPatchOf({.brush = design}, {});
        patch.ground.compressibility = 1;
        Simulation simulation(gpu(), patch);
        simulation.runTo(patch.take.duration);
        Raster<float> depths = read(simulation, {{0, 0}, side / texels, texels});
        std::ranges::transform(depths.values(), depths.values().begin(), std::negate());
        return depths;
    }

private slots:
    void aLeftFootLeavesALeftPrint()
    {
        const Raster<float> left = patchDepths(designOf("foot", {"brush.side=left"}), 0.3, 100);
        CHECK_NEAR(std::ranges::max(left.values()), TestPatch().depth, 0.001);
        QVERIFY(left(60, 10) > 0.015 && left(40, 10) == 0); // the big toe: north, and to the east
        QVERIFY(largestDifference(left, mirrored(patchDepths(designOf("foot"), 0.3, 100))) < 0.008);
    }

    void aWalkerPutsEachBootOnItsOwnFoot()
    {
        const auto trail = [&](const char* side) {
            Project project = levelGround({.halfLife = 0}, walkerJson({0, 0.8}, {0, -0.8}));
            ActorSpec walker = *project.take.actors[0];
            walker.brush = designOf("boot", {fmt::format("brush.side={}", side)});
            project.take.actors[0] = std::make_shared<const ActorSpec>(walker);
            return after(3, project);
        };
        QVERIFY(deepest(trail("right")) > 0.05 && largestDifference(trail("left"), trail("right")) < 0.012);
    }

    void aDirectionalTreadPointsBackAlongItsTrack()
    {
        QVERIFY(tipToBottom(patchDepths(designOf("tractor-tire"), 0.5, 200)) > 0.3); // it rolls north
    }
};

const bool added = addSuite<PrintTest>(__FILE__);

} // namespace

#include "print_test.moc"
