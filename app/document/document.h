#pragma once

#include "model/project/history.h"

#include <QObject>

namespace imprint {

/// The open project. It hands out const data, and changes only through edits that the history sees.
class Document : public QObject {
    Q_OBJECT

public:
    explicit Document(Project project);

    /// With any preview applied.
    const Project& project() const { return m_live; }

    /// project(), but for the sculpting of a drag in progress: for what is too slow to follow each dab.
    Project beforeSculpting() const;

    /// project(), with the viewport's viewpoint: what a save writes.
    Project snapshot() const;

    /// One whole step of the history.
    void edit(const QString& label, const std::function<void(Project&)>& change);

    /// A drag shows its result with preview(), and ends in one step with commit() or in none with discard().
    void preview(Project project);
    void commit(const QString& label);
    void discard();

    void undo();
    void redo();
    void goToStep(std::size_t position);
    const History& history() const { return m_history; }
    void setHistoryBudget(std::size_t bytes) { m_history.setBudget(bytes); }

    /// Another project, with a new history. It counts as unsaved work unless `isSafe`.
    void reset(Project project, Path file, bool isSafe);

    /// Empty until it has been saved.
    const Path& file() const { return m_file; }
    void markSaved(const Project& saved, Path file);
    bool isModified() const;

    /// Moving the camera is no edit: it is not undone, and does not ask to be saved.
    const Viewpoint& viewpoint() const { return m_viewpoint; }
    void setViewpoint(const Viewpoint& viewpoint) { m_viewpoint = viewpoint; }

signals:
    /// Before anything but a drag changes the project: a drag in progress must end now.
    void interrupting();
    void changed();
    void wasReset();

private:
    void showCurrent();

    History m_history;
    Project m_live;
    std::optional<Project> m_saved;
    Path m_file;
    Viewpoint m_viewpoint;
};

} // namespace imprint
