#include "model/brush/brush_file.h"
#include "model/brush/draw_brush.h"
#include "model/project/land.h"
#include "model/project/preset.h"
#include "model/project/project_file.h"
#include "model/splat/weights.h"
#include "tests/support/testing.h"

using namespace imprint;
using namespace imprint::testing;

namespace {

/// Files of format version 1, which every later version must open. They are never written again.
class Version1Test : public QObject {
    Q_OBJECT

    Path m_folder = toPath(std::string_view(IMPRINT_SOURCE_DIR)) / "tests/data/version1";

private slots:
    void aProjectOpensWhole()
    {
        const Project project = loadProject(m_folder / "project.imprint");
        CHECK_NEAR(project.terrain->field.heightAt({8, 8}), 4, 1e-5);
        QCOMPARE(project.terrain->source.mesh->triangles.size(), 2);
        QCOMPARE(weightsAt(landOf(project), project.splat, {-4, -4})[2], 1);
        QCOMPARE(project.splat.layers[0].tiling, 7);
        QCOMPARE(project.ground.halfLife, 45);
        QVERIFY(project.waters.level == 1.5);
        QVERIFY(project.take.actors.size() == 2 && project.take.actors[1]->brush.base.rolls());
    }

    void aPresetAndABrushOpen()
    {
        QCOMPARE(findPreset("preset.json", m_folder).ground->halfLife, 45);
        CHECK_NEAR(drawBrush(loadBrush(m_folder / "brush.imbrush")).size.x, 0.205, 0.001);
    }
};

const bool added = addSuite<Version1Test>(__FILE__);

} // namespace

#include "version1_test.moc"
