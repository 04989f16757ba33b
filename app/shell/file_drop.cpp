#include "app/shell/file_drop.h"

#include "app/shell/question.h"
#include "model/brush/brush_file.h"
#include "model/project/project_file.h"

#include <QDropEvent>
#include <QMimeData>

namespace imprint {
namespace {

std::optional<Path> droppedFile(const QDropEvent& event)
{
    for (const QUrl& url : event.mimeData()->urls()) {
        const Path file = toPath(url.toLocalFile());
        if (isTerrainFile(file) || extensionOf(file) == projectExtension ||
            extensionOf(file) == brushExtension) {
            return file;
        }
    }
    return std::nullopt;
}

} // namespace

bool FileDrop::eventFilter(QObject* /*watched*/, QEvent* event)
{
    if (event->type() != QEvent::DragEnter && event->type() != QEvent::DragMove &&
        event->type() != QEvent::Drop) {
        return false;
    }
    auto& drop = static_cast<QDropEvent&>(*event);
    const std::optional<Path> file = m_workspace.jobs().isBlocking() ? std::nullopt : droppedFile(drop);
    drop.setDropAction(Qt::CopyAction); // a move would have the source delete the file
    drop.setAccepted(file.has_value());
    if (file && event->type() == QEvent::Drop) {
        // Later, so that the other program's drag does not wait on our questions.
        QMetaObject::invokeMethod(this, [this, file] { openDropped(*file); }, Qt::QueuedConnection);
    }
    return true;
}

void FileDrop::openDropped(const Path& file)
{
    if (extensionOf(file) == brushExtension || (m_dropsBrushes && isTerrainFile(file))) {
        m_workspace.importBrush(file);
        return;
    }
    const Document& document = m_workspace.document();
    std::optional<int> answer = 0;
    if (isTerrainFile(file) && (document.isModified() || !document.file().empty())) {
        answer = ask(m_window, tr("What should %1 become?").arg(toQString(file.filename())),
                     {tr("A &New Project"), tr("This Project's &Terrain")}, tr("Cancel"));
    }
    if (!isTerrainFile(file)) {
        m_files.open(file);
    } else if (answer == 0) {
        m_files.importTerrain(file);
    } else if (answer == 1) {
        m_files.replaceTerrain(file);
    }
}

} // namespace imprint
