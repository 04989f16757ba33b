#pragma once

#include "app/document/job_queue.h"
#include "app/panels/preset_row.h"
#include "renderer/scene/offline.h"

#include <QDialog>

class QListWidget;
class QTreeWidget;

namespace imprint {

/// The built-in presets of a kind and the user's own, with pictures. It compares one with the project, or two
/// with each other.
class PresetLibrary : public QDialog {
    Q_OBJECT

public:
    PresetLibrary(QWidget* parent, Workspace& workspace, PresetKind kind);

private:
    struct Entry {
        std::string nameOrFile;
        Preset preset;
    };

    /// Leaves out one of another kind.
    void add(const std::string& nameOrFile, const QString& title);
    void addFile(const Path& file);
    void keepCurrent();
    std::vector<int> selectedRows() const;
    void compare();
    void use();
    void showSideBySide();

    Workspace& m_workspace;
    PresetKind m_kind;
    std::vector<Entry> m_entries;
    QListWidget* m_list;
    QTreeWidget* m_differences;
    std::unique_ptr<OfflineRenderer> m_renderer; // the jobs' own
    JobQueue m_jobs;
};

} // namespace imprint
