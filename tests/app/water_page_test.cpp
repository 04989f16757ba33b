#include "model/physics/body_tuning.h"
#include "tests/support/editor_rig.h"

using namespace imprint;
using namespace imprint::testing;

namespace {

class WaterPageTest : public QObject, EditorRig {
    Q_OBJECT

    void openSea()
    {
        m_workspace->openFlat(dvec2(40));
        trigger("water");
        settle();
        m_workspace->document().edit("Sea", [](Project& edited) {
            edited.waters.level = 2;
            edited.water.window = 128;
        });
        viewport().setCamera({.target = {0, 2, 0}, .pitch = 50, .distance = 6});
    }

private slots:
    void init() { openEditor(); }
    void cleanup() { closeEditor(); }

    void aClickMakesRipplesThatUndo()
    {
        openSea();
        WaterSimulation& water = viewport().preview()->pane().simulation().water();
        QTest::mouseClick(&viewport(), Qt::LeftButton, {}, middle());
        QTRY_VERIFY_WITH_TIMEOUT(water.ripples().isAwake(), patience);
        trigger("undo");
        QVERIFY(project().take.actors.empty());
        QTRY_VERIFY_WITH_TIMEOUT(!water.ripples().isAwake(), patience);
    }

    void aBodyIsDroppedAndTunedByItsDraft()
    {
        openSea();
        QTest::keyClick(m_window.get(), Qt::Key_O);
        QTest::mouseClick(&viewport(), Qt::LeftButton, {}, middle());
        QTRY_COMPARE(project().take.actors.size(), 1);
        type("intent.draft", "0.07");
        CHECK_NEAR(draftOf(FloatingBody(project().take.actors[0]->body, project().water)), 0.07, 0.001);
    }
};

const bool added = addSuite<WaterPageTest>(__FILE__, true);

} // namespace

#include "water_page_test.moc"
