#pragma once

#include "app/document/job_queue.h"
#include "model/io/files.h"

#include <QFileSystemWatcher>
#include <QSet>
#include <QTimer>

namespace imprint {

/// Compiles the shaders of a folder again when one is saved. They replace the running ones only if all
/// compile.
class ShaderWatcher : public QObject {
    Q_OBJECT

public:
    explicit ShaderWatcher(Path folder);

signals:
    /// Pipelines that are made from now on have the new code.
    void replaced();
    void failed(const QString& message);

private:
    QStringList sources() const;
    void compile();

    Path m_folder;
    QSet<QString> m_stale; // saved since the last success
    QFileSystemWatcher m_watcher;
    QTimer m_calm;
    JobQueue m_jobs;
};

} // namespace imprint
