#include "app/shell/recent_files.h"

#include <QFileInfo>
#include <QSettings>

namespace imprint {
namespace {

constexpr const char* recentSetting = "recentFiles";

} // namespace

QStringList recentFiles()
{
    QStringList files = QSettings().value(recentSetting).toStringList();
    files.removeIf([](const QString& file) { return !QFileInfo::exists(file); });
    return files;
}

void addRecentFile(const Path& file)
{
    constexpr int mostRecent = 6;
    QStringList files = QStringList(QFileInfo(toQString(file)).absoluteFilePath()) + recentFiles();
    files.removeDuplicates();
    QSettings().setValue(recentSetting, files.mid(0, mostRecent));
}

} // namespace imprint
