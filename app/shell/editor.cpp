#include "app/shell/editor.h"

#include "app/cli/command_line.h"
#include "app/shell/language.h"
#include "app/shell/main_window.h"
#include "app/shell/theme.h"

#include <QApplication>

namespace imprint {
namespace {

/// With no display, Qt prints advice on its plug-ins and aborts. This says what helps instead.
void explainMissingDisplay(QtMsgType type, const QMessageLogContext& /*context*/, const QString& message)
{
    if (type == QtFatalMsg) {
        fmt::print(stderr,
                   "imprint: the editor needs a display, and none could be opened. Run it on a desktop, or "
                   "under xvfb-run.\n"
                   "These subcommands need no display: {}. See `imprint --help`.\n",
                   subcommandList());
        std::_Exit(1);
    }
    if (type == QtWarningMsg) {
        fmt::print(stderr, "{}\n", message.toStdString());
    }
}

int showWindow(const Path& file)
{
    WindowVulkan vulkan;
    Workspace workspace(Workspace::usualUserFolder());
    MainWindow window(vulkan, workspace, file.empty() ? Page::Start : Page::Ground);
    if (const QString folder = qEnvironmentVariable("IMPRINT_SHADERS"); !folder.isEmpty()) {
        window.watchShaders(toPath(folder));
    }
    window.show();
    window.files().start(file);
    return QApplication::exec();
}

} // namespace

int runEditor(int argc, char** argv)
{
    const QtMessageHandler usual = qInstallMessageHandler(explainMissingDisplay);
    const QApplication application(argc, argv);
    qInstallMessageHandler(usual);
    QApplication::setApplicationName("Imprint");
    QApplication::setOrganizationName("Imprint");
    QApplication::setDesktopFileName("imprint");
    installLanguage();
    applyTheme();
    try {
        const int exitCode = showWindow(toPath(QApplication::arguments().value(1)));
        return Instance::validationMessageCount() == 0 ? exitCode : 1;
    } catch (const std::exception& failure) {
        fmt::print(stderr, "imprint: {}\n", failure.what());
        return 1;
    }
}

} // namespace imprint
