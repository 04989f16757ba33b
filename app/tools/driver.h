#pragma once

#include "app/tools/recording.h"

#include <QTimer>

#include <set>

namespace imprint {

/// Drives an actor with the keyboard, recording it for as long as a key is down.
class Driver : public QObject {
    Q_OBJECT

public:
    enum class Control { Forward, Left, Right };

    Driver(Document& document, Transport& transport, const ActorSpec& actor);

    /// Where the next drive starts. Without this, it starts where the camera looks.
    void place(dvec2 position, dvec2 heading);

    void setHeld(Control control, bool held);
    void stop();

signals:
    /// By how much, for the camera to follow.
    void moved(glm::dvec2 from, glm::dvec2 to);
    void failed(const QString& message);

private:
    void advance();

    Document& m_document;
    Transport& m_transport;
    const ActorSpec& m_actor;
    std::optional<dvec2> m_position;
    double m_bearing = 0; // degrees
    double m_lastTime = 0;
    std::set<Control> m_held;
    std::unique_ptr<Recording> m_recording;
    QTimer m_timer;
};

} // namespace imprint
