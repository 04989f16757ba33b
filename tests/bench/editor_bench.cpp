// Times the real editor with a 1280x720 viewport. It needs a display of at least 2100x1000.
#include "app/shell/main_window.h"
#include "app/shell/theme.h"
#include "model/project/sample.h"
#include "tests/support/fixtures.h"
#include "tests/support/testing.h"

#include <QApplication>
#include <QProcess>

using namespace imprint;
using namespace imprint::testing;

namespace {

class EditorBench {
public:
    EditorBench()
    {
        m_window.resize(1500, 880);
        m_window.files().start({});
        m_window.show();
        waitUntil([&] {
            return viewport().preview() && !viewport().preview()->pane().scene().project().waters.empty() &&
                   !viewport().preview()->isUploading();
        });
        waitUntil([&, before = viewport().frameCount()] { return viewport().frameCount() > before; });
    }

    void run()
    {
        timeFrames();
        const Path mesh = m_scratch.write("hills.obj", objFrom(1000, 1001, hills, false));
        timeStall("import_2M_triangles", [&] { m_workspace.open(mesh); });
        timeJobs("2M_triangles");
        timeStall(
            "bake_2M_triangles",
            [&] {
                m_workspace.importBrush(m_scratch / "sole.obj");
                waitUntil([&] { return m_window.designer() && m_window.designer()->session().isUpToDate(); });
            },
            [&] {
                m_scratch.write("sole.obj",
                                objFrom(0.3, 1001, [](double x, double z) { return x * x + z * z; }, false));
                m_window.showPage(Page::Brushes);
                waitUntil([&] { return m_window.designer()->patch().isSettled(); });
            });
        m_window.showPage(Page::Ground);

        const Project large = sampleProject(4097);
        timeStall("open_4097", [&] { m_workspace.document().reset(large, {}, true); });
        timeJobs("4097");
        timeDrag("painting_4097", "paint", Qt::LeftButton);
        timeDrag("sculpting_4097", "sculpt", Qt::LeftButton);
    }

private:
    ViewportWindow& viewport() { return m_window.viewport(); }

    static void print(const std::string& figure, double value)
    {
        fmt::print("editor  {:42}{:8.1f}\n", figure, value);
        std::fflush(stdout);
    }

    static void waitUntil(const std::function<bool()>& isDone)
    {
        QEventLoop loop;
        QTimer poll;
        QObject::connect(&poll, &QTimer::timeout, [&] {
            if (isDone()) {
                loop.quit();
            }
        });
        poll.start(2);
        loop.exec();
    }

    void settle()
    {
        m_workspace.transport().step(0);
        waitUntil([&] { return !m_workspace.jobs().isBusy() && viewport().isSettled(); });
    }

    void fitViewport()
    {
        for (int round = 0; round < 2; ++round) {
            settle();
            m_window.resize(m_window.size() + QSize(1280, 720) - viewport().size());
            QTest::qWait(100);
        }
        settle();
    }

    /// Calls `turn` with the seconds so far, whenever the editor lets it.
    double framesPerSecond(const std::function<void(double)>& turn)
    {
        const int before = viewport().frameCount();
        const Stopwatch stopwatch;
        waitUntil([&] {
            turn(stopwatch.seconds());
            return stopwatch.seconds() > 4;
        });
        return (viewport().frameCount() - before) / stopwatch.seconds();
    }

    void timeDrag(const std::string& name, const char* tool, Qt::MouseButton button)
    {
        m_window.findChild<QAction*>(tool)->trigger();
        fitViewport();
        const auto at = [button](double seconds) {
            return QPoint(640 + qRound(200 * std::sin(2 * seconds)), button == Qt::LeftButton ? 340 : 500);
        };
        const int before = viewport().preview()->pane().pictureCount();
        QTest::mousePress(&viewport(), button, {}, at(0));
        framesPerSecond([&](double seconds) { QTest::mouseMove(&viewport(), at(seconds)); });
        print(name + "_fps", (viewport().preview()->pane().pictureCount() - before) / 4.0);
        QTest::mouseRelease(&viewport(), button, {}, at(0));
    }

    void timeFrames()
    {
        m_window.showPage(Page::Ground);
        fitViewport();
        print("at_rest_fps", framesPerSecond([](double) {}));
        m_workspace.transport().seek(0);
        m_workspace.transport().setControls({});
        print("playing_fps", framesPerSecond([](double) {}));
        timeDrag("painting", "paint", Qt::LeftButton);
        timeDrag("orbiting", "stamp", Qt::RightButton);
    }

    /// The longest that an event would have waited, from `start` until its job's result is shown in full.
    void timeStall(
        const std::string& name, const std::function<void()>& start,
        const std::function<void()>& prepare = [] {})
    {
        settle();
        prepare();
        double longest = 0;
        Stopwatch gap;
        QTimer beat;
        QObject::connect(&beat, &QTimer::timeout, [&] { longest = std::max(longest, gap.lap()); });
        beat.start(1);
        start();
        waitUntil([&] {
            return !m_workspace.jobs().isBusy() &&
                   (m_window.page() == Page::Brushes ? m_window.designer()->patch() : viewport()).isSettled();
        });
        print(name + "_stall_ms", 1000 * longest);
    }

    void timeJobs(const std::string& of)
    {
        timeStall("save_" + of, [&] { m_workspace.save(m_scratch / (of + ".imprint")); });
        timeStall("export_" + of, [&] { m_workspace.exportFiles(); });
    }

    Scratch m_scratch;
    WindowVulkan m_vulkan;
    Workspace m_workspace{m_scratch / "user"};
    MainWindow m_window{m_vulkan, m_workspace, Page::Start};
};

} // namespace

int main(int argc, char** argv)
{
    const QTemporaryDir home;
    for (const char* variable : {"XDG_CONFIG_HOME", "XDG_RUNTIME_DIR"}) {
        qputenv(variable, home.path().toLocal8Bit());
    }
    const QApplication application(argc, argv);
    QApplication::setOrganizationName("Imprint");
    if (argc == 1) { // from the start of a process of its own, which says when it has drawn the sample
        QProcess child;
        const Stopwatch stopwatch;
        child.start(QApplication::applicationFilePath(), {"first-frame"});
        child.waitForReadyRead();
        fmt::print("editor  {:42}{:8.1f}\n", "first_frame_ms", 1000 * stopwatch.seconds());
        child.waitForFinished();
    }
    applyTheme();
    EditorBench bench;
    if (argc == 1) {
        bench.run();
    } else {
        fmt::print("drawn\n");
        std::fflush(stdout);
    }
}
