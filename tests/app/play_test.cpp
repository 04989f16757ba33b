#include "tests/support/editor_rig.h"

using namespace imprint;
using namespace imprint::testing;

namespace {

/// Tracks, actors and the timeline.
class PlayTest : public QObject, EditorRig {
    Q_OBJECT

private slots:
    void init() { openEditor(); }
    void cleanup() { closeEditor(); }

    void slidersActAtOnceAndUndoInOneStep()
    {
        openFlatAndStamp();
        const double before = deepestPrint();
        auto* depth = partOf<QSlider>("ground.depth");
        depth->setSliderDown(true);
        for (const int position : {300, 350, 394}) {
            depth->setValue(position);
        }
        QCOMPARE(project().ground.depth, 0.2);
        CHECK_NEAR(deepestPrint(), 2 * before, 1e-4);
        depth->setSliderDown(false);
        trigger("undo");
        QCOMPARE(project().ground.depth, 0.1);
        QCOMPARE(partOf<QLineEdit>("ground.depth")->text(), "0.1 m");

        trigger("reset ground.half_life");
        QCOMPARE(project().ground.halfLife, 20);
        type("ground.half_life", "0.05");
        QTRY_VERIFY_WITH_TIMEOUT(deepestPrint() < before / 100, patience);
    }

    void recordedTracksReplayAndUndo()
    {
        openFlatAndStamp();
        trigger("play");
        const auto ground = [&] {
            settle();
            LivePreview& preview = *viewport().preview();
            return GroundCapture(preview.gpu(), preview.pane().simulation().ground())
                .read({{0, 0}, 0.01, 400});
        };
        const Raster<float> live = ground();
        const auto now = static_cast<int>(FixedClock::stepAt(transport().time()));
        auto* scrubber = m_window->findChild<QSlider*>("scrubber");
        scrubber->setValue(0);
        QVERIFY(ground() == Raster<float>({400, 400}));
        scrubber->setValue(now - 1);
        trigger("forward");
        QVERIFY(ground() == live);

        type("ground.print_depth", "0.02"); // paused, so the take is played again with it
        settle();
        CHECK_NEAR(deepestPrint(), 0.025, 0.01);
        trigger("undo");
        QVERIFY(ground() == live);
        trigger("undo");
        QVERIFY(project().take.actors.empty() && ground() == Raster<float>({400, 400}));
    }

    void aLongReplayCanBeStoppedAndFastForwarded()
    {
        m_workspace->openFlat(dvec2(400));
        settle();
        m_workspace->document().edit("Take", [](Project& edited) {
            edited.take = takeOf(R"({"type": "crowd", "count": 40, "path": [[0, 190], [0, -190]]})");
        });
        transport().step(200 * FixedClock::stepsPerSecond);
        QTRY_VERIFY(transport().replayProgress() > 0);
        trigger("cancelReplay");
        QVERIFY(!transport().replayProgress() && transport().time() > 0 && transport().time() < 200);

        m_workspace->document().edit("Take", [](Project& edited) {
            edited.take = takeOf(plateJson());
            edited.ground.halfLife = 600;
        });
        trigger("play");
        choose("playbackSpeed", QString("%L1×").arg(1000.0));
        QTRY_VERIFY_WITH_TIMEOUT(transport().time() > 600, patience);
        QVERIFY(deepestPrint() < 0.0421);
    }

    void theEditorSaysWhenItDropsContactsOrTracks()
    {
        m_workspace->openFlat(dvec2(400));
        settle();
        m_workspace->document().edit("Take", [](Project& edited) {
            edited.take = takeOf(plateJson() + "," + plateJson({1, 0}));
            edited.take.contactBudget = 1;
        });
        QTRY_VERIFY_WITH_TIMEOUT(m_window->statusBar()->currentMessage().contains("contacts of low priority"),
                                 patience);
        m_workspace->document().edit("Take", [](Project& edited) {
            edited.take = takeOf(R"({"type": "walker", "speed": 200, "path": [[0, 50], [0, -50]]})");
            edited.ground.cell = 0.001;
        });
        QTRY_VERIFY_WITH_TIMEOUT(m_window->statusBar()->currentMessage().contains("most faded were dropped"),
                                 patience);
    }

    void aComparisonPlaysTheTakeUnderTwoPresets()
    {
        openFlatAndStamp();
        choose("comparison", "Beside dry-sand");
        settle();
        QVERIFY(deepestPrint(0) > 0.08 && deepestPrint(1) > 0.02 && deepestPrint(1) < 0.05);
        const QPoint inLeft(viewport().width() / 4, 200);
        QVERIFY(viewport().rayAt(inLeft).direction ==
                viewport()
                    .rayAt(inLeft +
                           QPoint(viewport().width() - viewport().preview()->pane().scene().drawnSize().x, 0))
                    .direction);
        choose("comparison", "No comparison");
        settle();
        QCOMPARE(viewport().preview()->pane().scene().drawnSize().x, viewport().width());
    }

    void actorsFollowDrawnPathsAndTheKeyboard()
    {
        m_workspace->openFlat(dvec2(40));
        settle();
        viewport().setCamera({.pitch = 50, .distance = 5});
        trigger("actors");
        choose("type", "animal");
        drag(Qt::LeftButton, middle() + QPoint(0, 100), middle() - QPoint(0, 100));
        QCOMPARE(project().take.actors.at(0)->type, ActorType::Animal);
        QTRY_VERIFY_WITH_TIMEOUT(deepestPrint() > 0.03, patience);

        choose("type", "vehicle");
        QTest::keyPress(&viewport(), Qt::Key_D);
        QTRY_VERIFY_WITH_TIMEOUT(project().take.actors.back()->path.back().x > 1, patience);
        QTest::keyRelease(&viewport(), Qt::Key_D);
        QCOMPARE(project().take.actors.size(), 2);
        QVERIFY(!project().take.actors.back()->unfinished && viewport().camera().target.x > 0.9);

        m_window->findChild<QListWidget*>("actorList")->setCurrentRow(0);
        m_window->findChild<QToolButton*>("removeActor")->click();
        QCOMPARE(project().take.actors.at(0)->type, ActorType::Vehicle);
    }

    void theProbeReadsTheGroundUnderTheCursor()
    {
        m_workspace->openFlat(dvec2(40));
        settle();
        m_workspace->document().edit("Take", [](Project& edited) {
            edited.take = takeOf(plateJson());
            edited.ground.halfLife = 0;
        });
        viewport().setCamera({.pitch = 80, .distance = 1});
        m_window->findChild<QDockWidget*>("probe")->raise();
        QTest::mouseMove(&viewport(), middle());
        auto* summary = m_window->findChild<QLabel*>("probeSummary");
        QTRY_VERIFY2_WITH_TIMEOUT(summary->text().contains("-84.0 mm") && summary->text().contains("icy"),
                                  qPrintable(summary->text()), patience);
    }
};

const bool added = addSuite<PlayTest>(__FILE__, true);

} // namespace

#include "play_test.moc"
