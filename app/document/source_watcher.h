#pragma once

#include "app/document/document.h"

#include <QDateTime>
#include <QFileSystemWatcher>
#include <QTimer>

namespace imprint {

/// Tells when the file that the terrain came from has been saved again.
class SourceWatcher : public QObject {
    Q_OBJECT

public:
    explicit SourceWatcher(const Document& document);

signals:
    void sourceChanged();

private:
    QString m_file;
    QDateTime m_seen;
    QFileSystemWatcher m_watcher;
    QTimer m_calm; // waits until the other program has finished writing
};

} // namespace imprint
