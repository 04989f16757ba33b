#include "app/document/source_watcher.h"

#include <QFileInfo>

namespace imprint {

SourceWatcher::SourceWatcher(const Document& document)
{
    m_calm.setSingleShot(true);
    m_calm.setInterval(700);
    // The folder too, since many programs save by replacing the file.
    connect(&m_watcher, &QFileSystemWatcher::fileChanged, &m_calm, qOverload<>(&QTimer::start));
    connect(&m_watcher, &QFileSystemWatcher::directoryChanged, &m_calm, qOverload<>(&QTimer::start));
    connect(&m_calm, &QTimer::timeout, this, [this] {
        if (const QFileInfo info(m_file);
            info.exists() && std::exchange(m_seen, info.lastModified()) != info.lastModified()) {
            m_watcher.addPath(m_file);
            emit sourceChanged();
        }
    });
    connect(&document, &Document::changed, this, [this, &document] {
        const QString file = toQString(document.project().terrain->source.path);
        if (std::exchange(m_file, file) == file) {
            return;
        }
        for (const QString& watched : m_watcher.files() + m_watcher.directories()) {
            m_watcher.removePath(watched);
        }
        if (const QFileInfo info(file); info.exists()) {
            m_seen = info.lastModified();
            m_watcher.addPaths({file, info.path()});
        }
    });
}

} // namespace imprint
