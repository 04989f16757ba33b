#include "app/document/workspace.h"
#include "app/tools/toolbox.h"
#include "app/viewport/navigation.h"
#include "model/project/project_file.h"
#include "tests/support/fixtures.h"
#include "tests/support/testing.h"

#include <QSemaphore>
#include <QSignalSpy>

using namespace imprint;
using namespace imprint::testing;
using namespace std::chrono_literals;

namespace {

/// The editor's logic, with no widget.
class WorkspaceTest : public QObject {
    Q_OBJECT

    Scratch m_scratch;

    static void waitFor(Workspace& workspace) { QTRY_VERIFY_WITH_TIMEOUT(!workspace.jobs().isBusy(), 60000); }

    static void setDepth(Workspace& workspace, double depth)
    {
        workspace.document().edit("Depth", [=](Project& project) { project.ground.depth = depth; });
    }

private slots:
    void jobsReportProgressAndCanBeCancelled()
    {
        JobQueue jobs;
        QSemaphore mayGoOn;
        QStringList finished;
        jobs.run("slow", [&](const Progress& progress) {
            progress.slice(0.5, 1).report(0.5);
            mayGoOn.acquire();
            progress.report(1);
            return [&] { finished << "slow"; };
        });
        jobs.run("bad", [](const Progress&) -> JobQueue::Finish { throw Error("no good"); });
        jobs.run("last", [&](const Progress&) { return [&] { finished << "last"; }; });
        const QSignalSpy failures(&jobs, &JobQueue::failed);
        QTRY_COMPARE(jobs.fraction(), 0.75);
        jobs.cancel();
        mayGoOn.release();
        QTRY_VERIFY(!jobs.isBusy());
        QCOMPARE(finished, QStringList{"last"});
        QCOMPARE(failures.at(0), (QVariantList{"bad", "no good"}));
    }

    void anEditMadeWhileSavingIsStillUnsaved()
    {
        Workspace workspace(m_scratch / "user");
        setDepth(workspace, 0.2);
        workspace.save(m_scratch / "p.imprint");
        setDepth(workspace, 0.3);
        waitFor(workspace);
        QVERIFY(workspace.document().isModified());
        QCOMPARE(loadProject(m_scratch / "p.imprint").ground.depth, 0.2);
        workspace.save(m_scratch / "p.imprint");
        waitFor(workspace);
        QVERIFY(!workspace.document().isModified());
        QCOMPARE(loadProject(m_scratch / "p.imprint").ground.depth, 0.3);
    }

    void aFailedImportLosesNothing()
    {
        Workspace workspace(m_scratch / "user");
        setDepth(workspace, 0.2);
        const Project before = workspace.document().project();
        const QSignalSpy failures(&workspace.jobs(), &JobQueue::failed);
        workspace.open(m_scratch.write("bad.obj", "f 1 2 3"));
        waitFor(workspace);
        QCOMPARE(failures.size(), 1);
        QVERIFY(workspace.document().project() == before && workspace.document().isModified());
    }

    void undoInMidStrokeEndsTheStrokeFirst()
    {
        Workspace workspace(m_scratch / "user");
        Document& document = workspace.document();
        Toolbox toolbox(document, workspace.transport());
        workspace.openFlat(dvec2(50));
        waitFor(workspace);
        const Project blank = document.project();
        toolbox.choose(ToolKind::Paint);
        toolbox.press({{0, 0}});
        QVERIFY(document.project() != blank);
        document.undo();
        toolbox.drag({{9, 9}});
        toolbox.release();
        QVERIFY(document.project() == blank);

        toolbox.press({{0, 0}});
        toolbox.cancel();
        QVERIFY(document.project() == blank && !document.history().undoLabel());
    }

    void otherImportOptionsStretchThePaintAndCanBeUndone()
    {
        Workspace workspace(m_scratch / "user");
        Document& document = workspace.document();
        workspace.open(m_scratch.write("cm.obj", objFrom(100, 11, hills, true)));
        waitFor(workspace);
        document.edit("Paint", [](Project& project) { paint(project.splat, 2, 4, {{30, 10}}); });
        const Project before = document.project();
        workspace.rebuildTerrain({.unit = LengthUnit::Centimetre});
        waitFor(workspace);
        CHECK_NEAR(document.project().terrain->bounds.extent().x, 1, 1e-9);
        QVERIFY(document.project().splat.layers[2].paint == before.splat.layers[2].paint);
        CHECK_NEAR(*document.project().splat.layers[1].rule.height.min,
                   *before.splat.layers[1].rule.height.min / 100, 1e-6);
        document.undo();
        QVERIFY(document.project() == before);
    }

    void autosavedWorkOutlivesACrashOnly()
    {
        const Path folder = m_scratch / "crash";
        const auto copies = [&] { return QDir(toQString(folder / "autosave")).entryInfoList({"*.imprint"}); };
        {
            Workspace crashing(folder, 10ms);
            setDepth(crashing, 0.42);
            QTRY_COMPARE(copies().size(), 1);
            QVERIFY(Workspace(folder).autosave().orphans().empty()); // its editor is alive
            QFile::copy(copies()[0].filePath(),
                        toQString(folder / "autosave/left.imprint")); // as a kill would leave it
        }
        Workspace next(folder, 1h);
        QVERIFY(next.autosave().orphans() == std::vector{folder / "autosave/left.imprint"});
        next.recover(folder / "autosave/left.imprint");
        waitFor(next);
        QCOMPARE(next.document().project().ground.depth, 0.42);
        QVERIFY(next.document().isModified());
        QTRY_VERIFY(next.autosave().orphans().empty());
        QCOMPARE(copies().size(), 1);
        next.save(m_scratch / "kept.imprint");
        QTRY_COMPARE(copies().size(), 0);
    }

    void recoveredWorkGoesBackToItsFile_data()
    {
        QTest::addColumn<bool>("wasChanged");
        QTest::newRow("as it was left") << false;
        QTest::newRow("changed by another program") << true;
    }

    void recoveredWorkGoesBackToItsFile()
    {
        QFETCH(const bool, wasChanged);
        const Scratch scratch;
        const Path file = scratch / "雪 pass.imprint";
        saveProject(file, newProject(flatTerrain(dvec2(10), 9), 9));
        {
            Workspace crashing(scratch / "user", 10ms);
            crashing.open(file);
            waitFor(crashing);
            setDepth(crashing, 0.42);
            QTRY_COMPARE(QDir(toQString(scratch / "user/autosave")).entryList({"*.json"}).size(), 1);
            std::filesystem::copy(scratch / "user", scratch / "left",
                                  std::filesystem::copy_options::recursive);
        }
        QVERIFY(std::filesystem::is_empty(scratch / "user/autosave"));
        for (const QFileInfo& lock : QDir(toQString(scratch / "left/autosave")).entryInfoList({"*.lock"})) {
            QFile::remove(lock.filePath()); // it names this process, which is still alive
        }
        if (wasChanged) {
            saveProject(file, newProject(flatTerrain(dvec2(20), 17), 17));
        }

        Workspace next(scratch / "left", 1h);
        const QSignalSpy conflicts(&next, &Workspace::saveConflicted);
        next.recover(next.autosave().orphans().at(0));
        waitFor(next);
        QVERIFY(next.document().file() == file && next.document().isModified());
        next.save(file);
        waitFor(next);
        QCOMPARE(conflicts.size(), wasChanged ? 1 : 0);
        QCOMPARE(loadProject(file).ground.depth == 0.42, !wasChanged);
    }

    void zoomKeepsThePointUnderTheCursor()
    {
        const TerrainPtr terrain = terrainFrom(4000, 401, hills);
        const dvec2 cursor(0.4, 0.3);
        Camera camera{.heading = 30, .pitch = 60, .distance = 2000};
        const dvec3 spot = terrain->field.pick(camera.rayThrough(cursor, 1.5)).value();
        for (int notch = 0; notch < 60; ++notch) {
            camera = retargeted(zoomed(camera, spot, 0.8), terrain->field);
            CHECK_NEAR(glm::distance(terrain->field.pick(camera.rayThrough(cursor, 1.5)).value(), spot), 0,
                       1e-3);
        }
        CHECK_NEAR(glm::distance(camera.eye(), spot), 0.1, 1e-6);
    }
};

const bool added = addSuite<WorkspaceTest>(__FILE__);

} // namespace

#include "workspace_test.moc"
