#include "app/panels/file_dialogs.h"

#include <QCollator>
#include <QFileDialog>
#include <QSettings>

namespace imprint {
namespace {

constexpr const char* folderSetting = "lastFolder";

QString filterOf(const FileKind& kind)
{
    QStringList patterns;
    for (const std::string& extension : kind.extensions) {
        patterns << "*" + QString::fromStdString(extension);
    }
    return QString("%1 (%2)").arg(kind.name, patterns.join(' '));
}

std::optional<Path> ask(QFileDialog& dialog)
{
    if (dialog.exec() != QDialog::Accepted) {
        return std::nullopt;
    }
    const Path file = toPath(dialog.selectedFiles().constFirst());
    QSettings().setValue(folderSetting, toQString(file.parent_path()));
    return file;
}

} // namespace

std::optional<Path> askFileToOpen(QWidget* parent, const QString& title, const FileKind& kind)
{
    QFileDialog dialog(parent, title, QSettings().value(folderSetting).toString(), filterOf(kind));
    dialog.setFileMode(QFileDialog::ExistingFile);
    return ask(dialog);
}

std::vector<Path> askFilesToOpen(QWidget* parent, const QString& title, const FileKind& kind)
{
    QFileDialog dialog(parent, title, QSettings().value(folderSetting).toString(), filterOf(kind));
    dialog.setFileMode(QFileDialog::ExistingFiles);
    QStringList names = ask(dialog) ? dialog.selectedFiles() : QStringList();
    QCollator order;
    order.setNumericMode(true);
    std::sort(names.begin(), names.end(), order);
    std::vector<Path> files;
    std::ranges::transform(names, std::back_inserter(files),
                           [](const QString& name) { return toPath(name); });
    return files;
}

std::optional<Path> askFileToSave(QWidget* parent, const QString& title, const FileKind& kind,
                                  const QString& stem)
{
    const std::string& extension = kind.extensions.front();
    QFileDialog dialog(parent, title, QSettings().value(folderSetting).toString(), filterOf(kind));
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix(QString::fromStdString(extension));
    dialog.selectFile(stem + QString::fromStdString(extension));
    std::optional<Path> file = ask(dialog);
    if (file && extensionOf(*file) != extension) { // Qt takes the ".2" of "valley.2" for an extension
        *file += extension;
        if (std::filesystem::exists(*file)) { // ask again, so that the dialog confirms replacing it
            return askFileToSave(parent, title, kind, toQString(file->stem()));
        }
    }
    return file;
}

} // namespace imprint
