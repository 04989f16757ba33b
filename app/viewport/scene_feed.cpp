#include "app/viewport/scene_feed.h"

namespace imprint {

SceneFeed::SceneFeed(const Document& document, bool savesMemory)
    : m_document(document), m_savesMemory(savesMemory)
{
    connect(&document, &Document::changed, this, &SceneFeed::startIfNeeded);
    connect(&m_jobs, &JobQueue::failed, this, [this](const QString&, const QString& message) {
        m_isRefining = false;
        emit failed(message);
    });
    connect(
        &m_jobs, &JobQueue::changed, this,
        [this] {
            if (m_isRefining && isIdle()) { // it was cancelled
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
    if (!isIdle() || (isCurrent && !m_isDraft)) {
        return;
    }
    const bool drafts = (m_delivered && m_isDraft) || wantsDraft(m_delivered, project);
    const SceneRequest request{isCurrent ? Scope::Whole : (drafts ? Scope::Draft : Scope::Changed), m_band,
                               m_savesMemory};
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
