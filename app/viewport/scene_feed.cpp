#include "app/viewport/scene_feed.h"

namespace imprint {

SceneFeed::SceneFeed(const Document& document, bool savesMemory)
    : m_document(document), m_savesMemory(savesMemory)
{
    m_sculpting.setSingleShot(true);
    m_sculpting.setInterval(400);
    connect(&m_sculpting, &QTimer::timeout, this, &SceneFeed::startIfNeeded);
    connect(&document, &Document::changed, this, &SceneFeed::startIfNeeded);
    connect(&m_jobs, &JobQueue::failed, this, [this](const QString&, const QString& message) {
        m_isRefining = false;
        emit failed(message);
    });
    connect(
        &m_jobs, &JobQueue::changed, this,
        [this] {
            if (m_isRefining && isFree()) { // it was cancelled
                startIfNeeded();
            }
        },
        Qt::QueuedConnection);
}

void SceneFeed::restart()
{
    m_ready.reset();
    if (std::exchange(m_delivered, std::nullopt)) {
        ++m_generation;
    }
    startIfNeeded();
}

SceneUpdatePtr SceneFeed::take()
{
    SceneUpdatePtr update = std::move(m_ready);
    if (update) {
        m_delivered = update->project;
        m_isDraft = update->weights.isDraft || update->weights.nextBand;
        m_band = update->weights.nextBand.value_or(0);
        m_isRough = update->sculpted || (m_isRough && (update->surface.empty() || !update->water));
        if (update->sculpted) {
            m_sculpting.start();
        }
        startIfNeeded();
    }
    return update;
}

void SceneFeed::startIfNeeded()
{
    using Scope = WeightUpdate::Scope;
    const Project& project = m_document.project();
    const bool isCurrent = m_delivered == project;
    if (m_isRefining && !isCurrent) {
        m_jobs.cancel();
    }
    const bool relights = m_isRough && isCurrent && !m_sculpting.isActive();
    if (!isFree() || (isCurrent && !m_isDraft && !relights)) {
        return;
    }
    const bool drafts = (m_delivered && m_isDraft) || wantsDraft(m_delivered, project);
    const SceneRequest request{isCurrent && m_isDraft ? Scope::Whole
                                                      : (drafts ? Scope::Draft : Scope::Changed),
                               m_band, m_savesMemory, true, relights};
    m_isRefining = isCurrent;
    m_jobs.run({}, [this, request, generation = m_generation, before = m_delivered,
                    after = project](const Progress& progress) {
        return [this, generation, update = prepareScene(before, after, progress, request)] {
            if (generation == m_generation) {
                m_ready = update;
                emit ready();
            } else {
                startIfNeeded();
            }
        };
    });
}

} // namespace imprint
