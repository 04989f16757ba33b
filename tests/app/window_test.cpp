#include "app/panels/layer_list.h"
#include "app/shell/main_window.h"
#include "app/shell/theme.h"
#include "model/io/png_writer.h"
#include "model/project/project_file.h"
#include "renderer/simulation/ground_capture.h"
#include "tests/support/fixtures.h"
#include "tests/support/testing.h"

#include <QtWidgets>

using namespace imprint;
using namespace imprint::testing;

namespace {

constexpr int patience = 30'000; // ms; a software device under the validation layer is slow

/// Drives the real window, through its actions, dialogs, widgets and pointer.
class WindowTest : public QObject {
    Q_OBJECT

    Scratch m_scratch;
    Path m_mesh = m_scratch.write("hills.obj", objFrom(100, 41, hills, true));
    WindowVulkan m_vulkan;
    std::unique_ptr<Workspace> m_workspace;
    std::unique_ptr<MainWindow> m_window;

    const Project& project() { return m_workspace->document().project(); }
    Transport& transport() { return m_workspace->transport(); }
    ViewportWindow& viewport() { return m_window->viewport(); }
    QPoint middle() { return {viewport().width() / 2, viewport().height() / 2}; }
    void trigger(const char* action) { m_window->findChild<QAction*>(action)->trigger(); }

    void settle()
    {
        QTRY_VERIFY_WITH_TIMEOUT(!m_workspace->jobs().isBusy() && viewport().isSettled(), patience);
    }

    /// Calls `answer` on the next modal dialog.
    static void onDialog(const std::function<void(QWidget&)>& answer)
    {
        QTimer::singleShot(20, [answer] {
            if (QWidget* dialog = QApplication::activeModalWidget()) {
                answer(*dialog);
            } else {
                onDialog(answer);
            }
        });
    }

    /// For a file dialog or the export dialog.
    static void typeIntoDialog(const Path& path)
    {
        onDialog([path](QWidget& dialog) {
            auto* line = dialog.findChild<QLineEdit*>();
            line->setText(toQString(path));
            QTest::keyClick(line, Qt::Key_Return);
        });
    }

    static void clickInDialog(const QString& text)
    {
        onDialog([text](QWidget& dialog) {
            for (QPushButton* button : dialog.findChildren<QPushButton*>()) {
                if (button->text().contains(text)) {
                    button->click();
                }
            }
        });
    }

    void drag(Qt::MouseButton button, QPoint from, QPoint to)
    {
        QTest::mousePress(&viewport(), button, {}, from);
        for (int step = 1; step <= 8; ++step) {
            QTest::mouseMove(&viewport(), from + (to - from) * step / 8);
        }
        QTest::mouseRelease(&viewport(), button, {}, to);
    }

    template <class Widget>
    Widget* partOf(const char* key)
    {
        return m_window->findChild<QWidget*>(key)->findChild<Widget*>();
    }

    void type(const char* key, const QString& text)
    {
        auto* line = partOf<QLineEdit>(key);
        line->selectAll();
        QTest::keyClicks(line, text);
        QTest::keyClick(line, Qt::Key_Return);
    }

    QImage onScreen()
    {
        return viewport()
            .screen()
            ->grabWindow(viewport().winId())
            .toImage()
            .convertToFormat(QImage::Format_RGB32);
    }

    double deepestPrint(std::size_t pane = 0)
    {
        LivePreview& preview = *viewport().preview();
        const CaptureWindow window{planar(viewport().camera().target), 0.01, 600};
        return -std::ranges::min(
            GroundCapture(preview.gpu(), preview.pane(pane).simulation().ground()).read(window).values());
    }

    void openFlatAndStamp()
    {
        m_workspace->openFlat(dvec2(40));
        settle();
        type("ground.half_life", "0");
        viewport().setCamera({.pitch = 50, .distance = 4});
        drag(Qt::LeftButton, middle() + QPoint(0, 100), middle() - QPoint(0, 100));
        playPastTheLastContact();
    }

    void playPastTheLastContact()
    {
        QTRY_VERIFY_WITH_TIMEOUT(
            transport().time() > viewport().preview()->pane().simulation().cast().end() + 0.1, patience);
        settle();
    }

    void choose(const char* comboBox, const QString& text)
    {
        auto* box = m_window->findChild<QComboBox*>(comboBox);
        box = box ? box : partOf<QComboBox>(comboBox);
        box->setCurrentText(text);
        emit box->activated(box->currentIndex());
        emit box->textActivated(text);
    }

private slots:
    void initTestCase()
    {
        QApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
        applyTheme();
    }

    void init()
    {
        m_workspace = std::make_unique<Workspace>(m_scratch / "autosave");
        m_window = std::make_unique<MainWindow>(m_vulkan, *m_workspace);
        m_window->resize(1100, 640);
        m_window->show();
        QVERIFY(QTest::qWaitForWindowActive(m_window.get()));
    }

    void cleanup()
    {
        m_window.reset();
        m_workspace.reset();
        QCOMPARE(Instance::validationMessageCount(), 0);
    }

    void theWholeJobMatchesTheCommandLine()
    {
        typeIntoDialog(m_mesh);
        trigger("import");
        settle();
        CHECK_NEAR(project().terrain->field.heightAt({25, -25}), hills(25, -25), 1e-3);
        CHECK_CONTAINS(m_window->findChild<QLabel*>("terrainSummary")->text(), "Up axis: Z");

        const Project imported = project();
        const QImage unpainted = onScreen();
        QTest::keyClick(&viewport(), Qt::Key_B);
        drag(Qt::LeftButton, middle() - QPoint(60, 0), middle() + QPoint(60, 20));
        settle();
        const Project painted = project();
        const dvec3 underPointer =
            painted.terrain->field.pick(viewport().rayAt(middle() + QPoint(0, 10))).value();
        const ivec2 texel = painted.splat.frame.nearestSample(planar(underPointer));
        QVERIFY(painted.splat.layers[2].paint(texel.x, texel.y) > fullPaint / 2);
        QVERIFY(onScreen().pixel(middle() + QPoint(0, 10)) != unpainted.pixel(middle() + QPoint(0, 10)));

        QTest::keyClick(&viewport(), Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(project() == imported);
        QTest::keyClick(&viewport(), Qt::Key_Z, Qt::ControlModifier | Qt::ShiftModifier);
        QVERIFY(project() == painted);

        trigger("stamp");
        viewport().setCamera({project().terrain->field.pointAt({-20, 35}), 0, 50, 4});
        drag(Qt::LeftButton, middle() + QPoint(0, 100), middle() - QPoint(0, 100));
        playPastTheLastContact();
        QVERIFY(deepestPrint() > 0.01);

        const Path file = m_scratch / "saved.imprint";
        typeIntoDialog(m_scratch / "saved");
        trigger("save");
        settle();
        QVERIFY(!m_window->isWindowModified());
        typeIntoDialog(m_scratch / "before");
        trigger("export");
        settle();

        m_workspace->openFlat(dvec2(10));
        settle();
        typeIntoDialog(file);
        trigger("open");
        settle();
        QVERIFY(samePaint(project().splat, painted.splat));
        QCOMPARE(viewport().camera().distance, 4);
        QTRY_VERIFY_WITH_TIMEOUT(deepestPrint() > 0.01, patience); // the take plays again
        typeIntoDialog(m_scratch / "after");
        trigger("export");
        settle();

        QCOMPARE(runImprint({"export", file, "--target", "generic", "--out", m_scratch / "cli"}).exitCode, 0);
        const auto fromCommandLine = filesIn(m_scratch / "cli");
        QVERIFY(fromCommandLine.contains("height.exr") && fromCommandLine.contains("splat_0.png"));
        QVERIFY(filesIn(m_scratch / "before") == fromCommandLine);
        QVERIFY(filesIn(m_scratch / "after") == fromCommandLine);
    }

    void theWindowShowsWhatAHeadlessDeviceDraws()
    {
        m_workspace->open(m_mesh);
        settle();
        QEvent leave(QEvent::Leave);
        QApplication::sendEvent(&viewport(), &leave);

        const HeadlessDevice headless;
        Gpu gpu(headless.device());
        GroundField ground(gpu, materialsOf(project()));
        SceneRenderer scene(gpu, ground);
        scene.apply(prepareScene({}, project()));
        scene.draw(viewport().camera(), {viewport().width(), viewport().height()},
                   headless.device().isSoftware() ? Quality::Refined : Quality::Full);
        const Raster<Rgba8> expected = scene.readPicture();
        const auto largestDifference = [&] {
            const QImage shown = onScreen();
            int largest = 0;
            for (int i = 0; i < std::ssize(expected.values()); ++i) {
                const QRgb pixel = shown.pixel(i % expected.width(), i / expected.width());
                largest = std::max({largest, std::abs(qRed(pixel) - expected.values()[i].r),
                                    std::abs(qBlue(pixel) - expected.values()[i].b)});
            }
            return largest;
        };
        QTRY_VERIFY(largestDifference() <= 1);
    }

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
        QTRY_VERIFY_WITH_TIMEOUT(m_window->statusBar()->currentMessage().contains("oldest were dropped"),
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

    void typedNumbersFollowTheLocaleAndTheRange()
    {
        m_window->setLocale(QLocale::German);
        for (const char* text : {"0,25", "0.25 m"}) {
            type("ground.depth", "1");
            type("ground.depth", text);
            QCOMPARE(project().ground.depth, 0.25);
        }
        type("ground.depth", "99");
        QCOMPARE(partOf<QLineEdit>("ground.depth")->text(), "0,25 m");
        CHECK_CONTAINS(QToolTip::text(), "range");
    }

    void layersAreAddedTexturedMovedAndRemoved()
    {
        const auto click = [&](const char* name) { m_window->findChild<QAbstractButton*>(name)->click(); };
        click("add");
        typeIntoDialog(m_scratch.write("moss.png", encodePng(Raster<Rgba8>({8, 8}, {0, 200, 0, 255}))));
        click("Albedo");
        settle();
        m_window->findChild<LayerList*>()->item(0)->setText("moss");
        click("down");
        QCOMPARE(project().splat.layers[0].name, "moss");
        QCOMPARE(project().splat.layers[0].textures.albedo->name, "moss.png");
        m_window->findChild<LayerList*>()->setCurrentRow(0);
        click("remove");
        click("remove"); // the last layer stays
        QCOMPARE(project().splat.layers.size(), 1);
        QTRY_VERIFY_WITH_TIMEOUT(qGreen(onScreen().pixel(middle())) > 2 * qRed(onScreen().pixel(middle())),
                                 patience);
    }

    void aDroppedMeshIsImported()
    {
        QMimeData files;
        files.setUrls({QUrl::fromLocalFile(toQString(m_mesh))});
        QDragEnterEvent enter(middle(), Qt::CopyAction, &files, Qt::LeftButton, {});
        QDropEvent drop(middle(), Qt::CopyAction, &files, Qt::LeftButton, {});
        QApplication::sendEvent(m_window->centralWidget(), &enter);
        QVERIFY(enter.isAccepted());
        QApplication::sendEvent(m_window->centralWidget(), &drop);
        QTRY_COMPARE_WITH_TIMEOUT(project().terrain->source.fileName(), "hills.obj", patience);
    }

    void thePointerOrbitsPansAndZooms()
    {
        m_workspace->openFlat(dvec2(40));
        settle();
        const Camera framed = viewport().camera();
        const auto groundAt = [&](QPoint at) {
            return project().terrain->field.pick(viewport().rayAt(at)).value();
        };
        const dvec3 grabbed = groundAt(middle());
        drag(Qt::MiddleButton, middle(), middle() + QPoint(40, 0));
        CHECK_NEAR(glm::distance(groundAt(middle() + QPoint(40, 0)), grabbed), 0, 1e-3);

        QWheelEvent wheel(middle() + QPoint(40, 0), {}, {}, {0, 360}, {}, {}, Qt::NoScrollPhase, false);
        QApplication::sendEvent(&viewport(), &wheel);
        CHECK_NEAR(glm::distance(groundAt(middle() + QPoint(40, 0)), grabbed), 0, 1e-3);
        QVERIFY(viewport().camera().distance < 0.6 * framed.distance);

        drag(Qt::RightButton, middle(), middle() + QPoint(100, 0));
        CHECK_NEAR(viewport().camera().heading, 30, 1e-6);
        trigger("frame");
        QVERIFY(viewport().camera().target == framed.target && viewport().camera().heading == 0);
    }

    void tracksSurviveResizeAndMinimise()
    {
        openFlatAndStamp();
        const double depth = deepestPrint();
        QVERIFY(depth > 0.05);
        for (const QSize size : {QSize(1300, 800), QSize(1000, 500)}) {
            const int before = viewport().height();
            m_window->resize(size);
            QTRY_VERIFY(viewport().height() != before);
            QTRY_COMPARE_WITH_TIMEOUT(viewport().preview()->pane().scene().picture().spec().size.y,
                                      viewport().height(), patience);
        }
        m_window->showMinimized();
        QTRY_VERIFY(!viewport().isExposed());
        m_window->showNormal();
        QTRY_VERIFY(viewport().isExposed());
        settle();
        QCOMPARE(deepestPrint(), depth);
    }

    void closingAsksAboutUnsavedWork()
    {
        type("ground.depth", "0.3");
        settle();
        clickInDialog("Cancel");
        QVERIFY(!m_window->close());
        onDialog([this](QWidget& question) {
            typeIntoDialog(m_scratch / "closing.imprint");
            QTest::keyClick(&question, Qt::Key_Return);
        });
        m_window->close();
        QTRY_VERIFY_WITH_TIMEOUT(!m_window->isVisible(), patience);
        QCOMPARE(loadProject(m_scratch / "closing.imprint").ground.depth, 0.3);
    }
};

const bool added = addSuite<WindowTest>(__FILE__, true);

} // namespace

#include "window_test.moc"
