#include "app/viewport/scene_feed.h"

namespace imprint {

SceneFeed::SceneFeed(const Document& document) : m_document(document)
{
    connect(&document, &Document::changed, this, &SceneFeed::startIfNeeded);
    connect(&m_jobs, &JobQueue::failed, this,
            [this](const QString&, const QString& message) { emit failed(message); });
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
        startIfNeeded();
    }
    return update;
}

void SceneFeed::startIfNeeded()
{
    if (!isIdle() || m_delivered == m_document.project()) {
        return;
    }
    m_jobs.run({}, [this, generation = m_generation, before = m_delivered,
                    after = m_document.project()](const Progress& progress) {
        return [this, generation, update = prepareScene(before, after, progress)] {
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
