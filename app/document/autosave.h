#pragma once

#include "app/document/document.h"
#include "app/document/job_queue.h"

#include <QLockFile>
#include <QTimer>

namespace imprint {

/// Keeps a copy of unsaved work in a folder of the user's. The copy goes when the work is saved or the editor
/// closes; one that outlives its editor is left by a crash.
class Autosave : public QObject {
    Q_OBJECT

public:
    /// The project's own file, and its signatureOf() as the editor last read or wrote it. Empty if it has
    /// none.
    struct Origin {
        Path file;
        std::string signature;
    };

    Autosave(const Document& document, Path folder, std::chrono::milliseconds interval);
    ~Autosave() override;

    /// Copies whose editor is no longer running, newest first.
    std::vector<Path> orphans() const;

    static Origin originOf(const Path& orphan);
    void setOrigin(Origin origin) { m_origin = std::move(origin); }
    /// Makes an orphan this editor's own copy, so the work stays on disk until it is saved.
    void adopt(const Path& orphan);
    static void remove(const Path& copy);

signals:
    void failed(const QString& message);

private:
    void saveIfNeeded();
    void dropIfSaved();

    const Document& m_document;
    Path m_folder;
    Path m_file;
    QLockFile m_lock;
    Origin m_origin;
    std::optional<Project> m_written;
    QTimer m_timer;
    std::unique_ptr<JobQueue> m_jobs = std::make_unique<JobQueue>();
};

} // namespace imprint
