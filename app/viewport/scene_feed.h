#pragma once

#include "app/document/document.h"
#include "app/document/job_queue.h"
#include "renderer/scene/scene_update.h"

#include <QTimer>

namespace imprint {

/// Turns a document's changes into scene updates, in the background. While one is being made, later changes
/// gather into the next, so a dragged slider never builds a backlog.
class SceneFeed : public QObject {
    Q_OBJECT

public:
    /// `savesMemory` is as in SceneRequest.
    SceneFeed(const Document& document, bool savesMemory);

    /// Makes the next update a whole one, for a renderer that has nothing yet.
    void restart();

    /// The finished update, if there is one; the next is started.
    SceneUpdatePtr take();

    bool isIdle() const { return isFree() && !m_isRough; }

signals:
    void ready();
    void failed(const QString& message);

private:
    bool isFree() const { return !m_jobs.isBusy() && !m_ready; }
    void startIfNeeded();

    const Document& m_document;
    bool m_savesMemory;
    std::optional<Project> m_delivered; // the last that the renderer took
    SceneUpdatePtr m_ready;
    int m_generation = 0;
    int m_band = 0;            // of whole weights, that is due next
    bool m_isDraft = false;    // what was delivered, which whole weights must follow
    bool m_isRefining = false; // the last job makes those; a further change cancels it
    bool m_isRough = false;    // sculpting was delivered, which a relighting must follow
    QTimer m_sculpting;        // runs until a moment after the last dab
    JobQueue m_jobs;
};

} // namespace imprint
