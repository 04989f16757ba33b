#include "model/brush/draw_brush.h"
#include "tests/support/corpus.h"
#include "tests/support/fixtures.h"

#include <numeric>
#include <random>

using namespace imprint;
using namespace imprint::testing;

namespace {

Brush bakedFrom(const QString& file, const std::vector<std::string>& keys = {},
                std::optional<int> resolution = {})
{
    return drawBrush(designOf(toText(corpus(file)), keys), resolution);
}

/// The worst gap between `brush` and `expected(uv)`, over random texels away from steps and from the outline.
double worstError(const Brush& brush, const std::function<double(dvec2)>& expected)
{
    std::mt19937 random(7);
    double worst = 0;
    for (int probes = 0; probes < 300;) {
        const ivec2 at(random() % brush.reach.width(), random() % brush.reach.height());
        const auto [least, most] =
            std::minmax({brush.reach.clamped(at.x - 1, at.y), brush.reach.clamped(at.x + 1, at.y),
                         brush.reach.clamped(at.x, at.y - 1), brush.reach.clamped(at.x, at.y + 1)});
        if (least > 0 && most - least < 4 * brush.texel().x) {
            worst = std::max(worst, std::abs(brush.reach(at.x, at.y) -
                                             expected((dvec2(at) + 0.5) / dvec2(brush.reach.size()))));
            ++probes;
        }
    }
    return worst;
}

/// Sizes and ranges are from the corpus's SOURCES.tsv.
class CorpusBrushTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase()
    {
        if (qEnvironmentVariableIsEmpty("IMPRINT_CORPUS")) {
            QSKIP("IMPRINT_CORPUS is not set");
        }
    }

    void theBootMatchesRayCasts()
    {
        const Brush boot = bakedFrom("brush-meshes/work_boot.obj", {}, 1024);
        CHECK_NEAR(boot.size.x, 0.110309, 1e-4);
        CHECK_NEAR(boot.size.y, 0.307006, 1e-4);
        const Triangles triangles = referenceTriangles(corpus("brush-meshes/work_boot.obj"), 1, false);
        const double worst = worstError(boot, [&](dvec2 uv) { // its toe is toward +X, so its right is +Z
            const Ray upward{{0.170223 - uv.y * 0.307006, -0.000142, -0.05403 + uv.x * 0.110309}, {0, 1, 0}};
            return boot.deepest() - castRay(triangles, upward).value_or(1);
        });
        CHECK_NEAR(worst, 0, 1e-4);
    }

    void theTractorWheelMatchesRayCasts()
    {
        const Brush roll = bakedFrom("brush-meshes/tractor_wheel.obj", {"mesh.roll=true"});
        CHECK_NEAR(roll.size.x, 0.528936, 0.002);
        CHECK_NEAR(roll.size.y, 2 * std::numbers::pi * 0.711927, 0.004);
        QVERIFY(tipToBottom(roll.reach) > 0.2 && seamSharpness(roll.reach) <= 1);
        const Triangles triangles = referenceTriangles(corpus("brush-meshes/tractor_wheel.obj"), 1, false);
        const double worst = worstError(roll, [&](dvec2 uv) { // it rolls toward +Z, so its right is -X
            const double angle = (0.5 - uv.y) * 2 * std::numbers::pi;
            const dvec3 outward(0, -std::cos(angle), std::sin(angle));
            const Ray inward{dvec3((0.5 - uv.x) * roll.size.x, 0, 0) + outward * roll.wheelRadius, -outward};
            return roll.deepest() - castRay(triangles, inward).value_or(1);
        });
        CHECK_NEAR(worst, 0, 5e-4);
    }

    void oneFootOfAnAnimalCanBeKept()
    {
        const Brush all = bakedFrom("brush-meshes/fox_skinned.glb");
        const Brush one = bakedFrom("brush-meshes/fox_skinned.glb", {"mesh.foot=3"});
        QVERIFY(all.size.y > 0.5 && all.size.y < 1 && one.size.y < 0.1 && one.size.x < 0.06);
        CHECK_ERROR(bakedFrom("brush-meshes/fox_skinned.glb", {"mesh.foot=5"}), "stands on 4");
    }

    void imagesGiveTheirShapeWithNoOptions_data()
    {
        // The mean and the greatest value of the channel that holds the shape, as OpenImageIO reads them.
        QTest::addColumn<double>("share");
        QTest::newRow("mundus_star.png") << 85.53 / 255;
        QTest::newRow("skidmarks_tire.psd") << 128.68 / 169;
        QTest::newRow("terrabrush_patch.png") << 46.2 / 255;
        QTest::newRow("terrain3d_acrylic1.exr") << 0.202868 / 0.941406;
        QTest::newRow("terrain3d_circle0.exr") << 0.261789;
        QTest::newRow("terrain3d_ring1.exr") << 0.262286;
        QTest::newRow("torque_footprint.png") << 57.69 / 156;
    }

    void imagesGiveTheirShapeWithNoOptions()
    {
        QFETCH(double, share);
        const Brush brush = bakedFrom(QString("brush-images/") + QTest::currentDataTag());
        const std::span<const float> reach = brush.reach.values();
        CHECK_NEAR(std::accumulate(reach.begin(), reach.end(), 0.0) / static_cast<double>(reach.size()) /
                       0.03,
                   share, 0.002);
    }
};

const bool added = addSuite<CorpusBrushTest>(__FILE__);

} // namespace

#include "corpus_brush_test.moc"
