#include "app/document/document.h"

#include "model/terrain/sculpt.h"

namespace imprint {

Document::Document(Project project)
    : m_history(project), m_live(std::move(project)), m_saved(m_live), m_viewpoint(m_live.viewpoint)
{
}

Project Document::beforeSculpting() const
{
    Project project = m_live;
    if (const TerrainPtr& settled = m_history.current().terrain;
        unsculpted(settled) == unsculpted(project.terrain)) {
        project.terrain = settled;
    }
    return project;
}

Project Document::snapshot() const
{
    Project project = m_live;
    project.viewpoint = m_viewpoint;
    return project;
}

void Document::edit(const QString& label, const std::function<void(Project&)>& change)
{
    emit interrupting();
    Project next = m_live;
    change(next);
    m_live = std::move(next);
    commit(label);
}

void Document::preview(Project project)
{
    m_live = std::move(project);
    emit changed();
}

void Document::commit(const QString& label)
{
    m_history.commit(label.toStdString(), m_live);
    emit changed();
}

void Document::discard()
{
    showCurrent();
}

void Document::undo()
{
    emit interrupting();
    m_history.undo();
    showCurrent();
}

void Document::redo()
{
    emit interrupting();
    m_history.redo();
    showCurrent();
}

void Document::goToStep(std::size_t position)
{
    emit interrupting();
    m_history.goTo(position);
    showCurrent();
}

void Document::showCurrent()
{
    preview(m_history.current());
}

void Document::reset(Project project, Path file, bool isSafe)
{
    emit interrupting();
    m_history = History(project);
    m_live = std::move(project);
    m_saved = isSafe ? std::optional(m_live) : std::nullopt;
    m_file = std::move(file);
    m_viewpoint = m_live.viewpoint;
    emit wasReset();
    emit changed();
}

void Document::markSaved(const Project& saved, Path file)
{
    m_saved = saved;
    m_file = std::move(file);
    emit changed();
}

bool Document::isModified() const
{
    if (!m_saved) {
        return true;
    }
    Project saved = *m_saved;
    saved.viewpoint = m_live.viewpoint;
    return saved != m_live;
}

} // namespace imprint
