#include "app/shell/recent_files.h"
#include "app/viewport/navigation_scheme.h"
#include "model/project/preset.h"
#include "model/project/project_file.h"
#include "tests/support/editor_rig.h"

#include <QTreeWidget>

using namespace imprint;
using namespace imprint::testing;

namespace {

/// Workspaces, commands, the library, and what keeps the user's work.
class ShellTest : public QObject, EditorRig {
    Q_OBJECT

    bool shows(const char* dock) { return m_window->findChild<QDockWidget*>(dock)->isVisible(); }

    void reopen()
    {
        m_window->close();
        QTRY_VERIFY(!m_window->isVisible());
        closeEditor();
        openEditor();
    }

private slots:
    void init() { openEditor(); }
    void cleanup()
    {
        closeEditor();
        QSettings().clear();
    }

    void everyPageFitsALaptopAndKeepsItsDocks()
    {
        m_window->resize(1366, 700);
        for (const PageSpec& spec : pageSpecs()) {
            trigger(spec.name);
            QCoreApplication::processEvents();
            QVERIFY2(m_window->width() <= 1366 && m_window->height() <= 700, spec.name);
            QCOMPARE(shows("layers"), spec.page == Page::Paint);
        }
        trigger("ground");
        trigger("historyPanel");
        reopen();
        QVERIFY(shows("history") && shows("ground"));
        trigger("resetDocks");
        QVERIFY(!shows("history") && shows("ground"));
    }

    void thePaletteRunsACommandAndItsKeyCanChange()
    {
        QTimer::singleShot(50, [] {
            auto* search = QApplication::activePopupWidget()->findChild<QLineEdit*>();
            QTest::keyClicks(search, "tool scul");
            QTest::keyClick(search, Qt::Key_Return);
        });
        trigger("palette");
        QCOMPARE(m_window->page(), Page::Terrain);

        onDialog([](QWidget& dialog) {
            dialog.findChild<QLineEdit*>()->setText("tools flow");
            auto* keys = dialog.findChild<QKeySequenceEdit*>();
            keys->setKeySequence(Qt::Key_B);
            emit keys->editingFinished();
            dialog.close();
        });
        trigger("shortcuts");
        reopen();
        QTest::keyClick(m_window.get(), Qt::Key_B);
        QCOMPARE(m_window->page(), Page::Water);
        QVERIFY(m_window->findChild<QAction*>("paint")->shortcuts().isEmpty());
    }

    void otherProgramsButtonsMoveTheCamera()
    {
        m_workspace->openFlat(dvec2(40));
        settle();
        const Camera framed = viewport().camera();
        trigger("Blender");
        drag(Qt::RightButton, middle(), middle() + QPoint(100, 0));
        QVERIFY(viewport().camera() == framed);
        drag(Qt::MiddleButton, middle(), middle() + QPoint(100, 0));
        CHECK_NEAR(viewport().camera().heading, 30, 1e-6);

        trigger("Unity");
        const dvec3 eye = viewport().camera().eye();
        drag(Qt::RightButton, middle(), middle() + QPoint(100, 0));
        CHECK_NEAR(viewport().camera().heading, 45, 1e-6);
        CHECK_NEAR(glm::distance(viewport().camera().eye(), eye), 0, 1e-6);
        QVERIFY(cameraDragOf(NavigationScheme::Maya, Qt::RightButton, Qt::AltModifier) == CameraDrag::Dolly);
    }

    void aNumberScrubsInOneStepOfTheHistory()
    {
        auto* box = partOf<QLineEdit>("ground.wetness");
        QTest::mousePress(box, Qt::LeftButton, {}, {5, 5});
        QTest::mouseMove(box, {25, 5});
        QTest::mouseMove(box, {45, 5});
        QTest::mouseRelease(box, Qt::LeftButton, {}, {45, 5});
        QCOMPARE(project().ground.wetness, 0.1);
        QTest::mouseClick(box, Qt::LeftButton);
        QVERIFY(box->hasFocus() && box->selectedText() == "0.1");
        type("ground.wetness", "0.7");

        trigger("painting");
        auto* history = m_window->findChild<QListWidget*>("historyList");
        QCOMPARE(history->count(), 3);
        QTest::mouseClick(history->viewport(), Qt::LeftButton, {},
                          history->visualItemRect(history->item(0)).center());
        QCOMPARE(project().ground.wetness, 0);
    }

    void aBookmarkIsSavedAndVisited()
    {
        viewport().setCamera({.target = {3, 0, 4}, .heading = 70});
        onDialog([](QWidget& dialog) { static_cast<QDialog&>(dialog).accept(); });
        trigger("addBookmark");
        m_workspace->save(m_scratch / "marked.imprint");
        m_workspace->open(m_scratch / "marked.imprint");
        settle();
        trigger("frame");
        QTRY_VERIFY(m_window->isActiveWindow());
        QTest::keyClick(m_window.get(), Qt::Key_1, Qt::AltModifier);
        QCOMPARE(viewport().camera().heading, 70);
        QCOMPARE(recentFiles(), QStringList(toQString(m_scratch / "marked.imprint")));
    }

    void theLibraryPicturesComparesAndLoads()
    {
        onDialog([](QWidget& dialog) {
            auto* list = dialog.findChild<QListWidget*>();
            const auto picture = [&](int row) { return list->item(row)->icon().pixmap(64).toImage(); };
            const QImage blank = picture(1);
            QTRY_VERIFY_WITH_TIMEOUT(picture(1) != blank, patience);
            QVERIFY(picture(0) != blank && picture(0) != picture(1));
            list->setCurrentRow(2);
            QVERIFY(!dialog.findChild<QTreeWidget*>()->findItems("Wetness", Qt::MatchExactly).isEmpty());
            dialog.findChild<QPushButton*>("usePreset")->click();
        });
        m_window->findChild<QDockWidget*>("ground")->findChild<QToolButton*>("library")->click();
        QVERIFY(project().ground == findPreset("mud").ground);
    }

    void aTierIsPreviewedWithItsBudget()
    {
        openFlatAndStamp();
        trigger("exporting");
        choose("tier.name", "low");
        CHECK_CONTAINS(m_window->findChild<QLabel*>("tierProblems")->text(), "blobs");
        const auto cell = [&] { return viewport().preview()->pane().simulation().ground().material().cell; };
        QCOMPARE(cell(), 0.01);
        partOf<QCheckBox>("tier.preview")->click();
        settle();
        QCOMPARE(cell(), 0.08);
        QVERIFY(deepestPrint() > 0.02);
    }

    void aSaveAsksBeforeItReplacesAnotherProgramsWork()
    {
        const Path file = m_scratch / "shared.imprint";
        m_workspace->save(file);
        settle();
        QCOMPARE(runImprint({"set", file, "water.rain=3"}).exitCode, 0);
        type("ground.depth", "0.3");

        bool wasAsked = false;
        onDialog([&](QWidget& question) { wasAsked = question.close(); });
        trigger("save");
        QTRY_VERIFY(wasAsked);
        QVERIFY(loadProject(file).water.rain == 3 && m_window->isWindowModified());

        clickInDialog("Replace");
        trigger("save");
        QTRY_VERIFY(!m_window->isWindowModified());
        QCOMPARE(loadProject(file).ground.depth, 0.3);
    }

    void aLostDeviceLosesNothingAndAStillSceneDrawsNothing()
    {
        openFlatAndStamp();
        const double depth = deepestPrint();
        viewport().withPreview([](LivePreview&) { throw vk::DeviceLostError("test"); });
        QVERIFY(!viewport().preview());
        settle();
        QCOMPARE(deepestPrint(), depth);

        QTest::qWait(600); // for the spray to land
        const int frames = viewport().frameCount();
        QTest::qWait(400);
        QCOMPARE(viewport().frameCount(), frames);

        trigger("timings");
        const auto timesShow = [&] {
            viewport().preview()->pane().markMoving();
            viewport().requestUpdate();
            return m_window->findChild<QLabel*>("timingOverlay")->text().contains("Terrain and sky");
        };
        QTRY_VERIFY_WITH_TIMEOUT(timesShow(), patience);
    }

    void aPictureIsSavedAtAnySize()
    {
        onDialog([this](QWidget& dialog) {
            for (const char* key : {"picture.width", "picture.height"}) {
                dialog.findChild<QWidget*>(key)->findChild<QSlider*>()->setValue(0);
            }
            typeIntoDialog(m_scratch / "view.png");
            static_cast<QDialog&>(dialog).accept();
        });
        trigger("savePicture");
        settle();
        QCOMPARE(QImage(toQString(m_scratch / "view.png")).size(), QSize(320, 180));
    }

    // The last, since the shader stays replaced.
    void anEditedShaderReloadsAndABrokenOneDoesNot()
    {
        const auto writeSky = [&](const std::string& color) {
            m_scratch.write("shaders/scene/sky.frag",
                            "#version 450\nlayout(location = 0) in vec2 screen; layout(location = 0) out "
                            "vec4 color; void main() { color = " +
                                color + " + 1e-9 * screen.x; }");
        };
        writeSky("vec4(0)");
        m_window->watchShaders(m_scratch / "shaders");
        viewport().setCamera({.target = {0, 5, 0}, .pitch = -20});
        writeSky("vec4(1, 0, 1, 1)");
        QTRY_COMPARE_WITH_TIMEOUT(onScreen().pixel(middle()), qRgb(255, 0, 255), patience);
        writeSky("nonsense");
        QTRY_VERIFY_WITH_TIMEOUT(m_window->statusBar()->currentMessage().contains("nonsense"), patience);
        viewport().rebuildPreview();
        settle();
        QTRY_COMPARE(onScreen().pixel(middle()), qRgb(255, 0, 255));
    }
};

const bool added = addSuite<ShellTest>(__FILE__, true);

} // namespace

#include "shell_test.moc"
