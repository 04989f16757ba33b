#include "tests/support/command_rig.h"

#include <QProcess>
#include <QRegularExpression>

using namespace imprint;
using namespace imprint::testing;

namespace {

/// Runs the `imprint` commands of each page's shell blocks in order, in an empty folder with the files that
/// they name. A JSON block that a line such as "`rules.json`:" leads is that file.
class ManualTest : public QObject {
    Q_OBJECT

private slots:
    void itsCommandsWork_data()
    {
        QTest::addColumn<QString>("page");
        QTest::newRow("README.md") << IMPRINT_SOURCE_DIR "/README.md";
        for (const QFileInfo& page : QDir(IMPRINT_SOURCE_DIR "/docs").entryInfoList({"*.md"})) {
            QTest::newRow(qPrintable(page.fileName())) << page.filePath();
        }
    }

    void itsCommandsWork()
    {
        QFETCH(const QString, page);
        const QString text = QString::fromStdString(contentsOf(toPath(page)));
        const Scratch folder;
        for (const char* mesh : {"pass.obj", "boot.obj"}) {
            folder.write(mesh,
                         objFrom(
                             mesh[0] == 'p' ? 100 : 0.3, 21,
                             [&](double x, double z) { return mesh[0] == 'p' ? hills(x, z) : x * x + z * z; },
                             false));
        }
        for (const auto& block :
             QRegularExpression("`([\\w-]+\\.json)`:\\n\\n```json\\n([^`]*)```").globalMatch(text)) {
            folder.write(block.captured(1).toStdString(), block.captured(2).toStdString());
        }

        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert("PATH", QFileInfo(IMPRINT_PROGRAM).path() + ":" + environment.value("PATH"));
        for (const auto& block : QRegularExpression("```sh\\n([^`]*)```").globalMatch(text)) {
            if (!block.captured(1).contains(
                    QRegularExpression("^imprint ", QRegularExpression::MultilineOption))) {
                continue;
            }
            QProcess shell;
            shell.setWorkingDirectory(toQString(folder / ""));
            shell.setProcessEnvironment(environment);
            shell.start("bash", {"-euc", block.captured(1)});
            QVERIFY2(shell.waitForFinished(120'000) && shell.exitCode() == 0,
                     qPrintable(block.captured(1) + shell.readAllStandardError()));
        }

        for (const auto& link : QRegularExpression("\\]\\(([^)#:]+)[^):]*\\)").globalMatch(text)) {
            QVERIFY2(QFileInfo(page).dir().exists(link.captured(1)), qPrintable(link.captured(1)));
        }
    }
};

const bool added = addSuite<ManualTest>(__FILE__);

} // namespace

#include "manual_test.moc"
