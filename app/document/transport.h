#pragma once

#include "app/document/document.h"
#include "model/core/stopwatch.h"

namespace imprint {

/// The playhead: which moment of the take is wanted. The preview follows it, and reports how far it has got.
class Transport : public QObject {
    Q_OBJECT

public:
    struct Controls {
        bool playing = true;
        bool loops = false;
        double speed = 1;
        bool watchesWater = false; // wind and flow keep time running, and bodies show their forces
        std::optional<std::string> compareWith; // a preset, shown beside the project's ground
    };

    struct Body {
        std::size_t actor = 0;
        dvec3 centre{0};
        double radius = 0;        // m
        std::deque<vec2> history; // as in Floater::State
    };

    struct Status {
        double slowest = 0; // s; how far the simulations have got
        double fastest = 0;
        double lastContact = 0;
        bool isChanging = false; // the ground or the water, by itself
        std::vector<Body> bodies;
    };

    explicit Transport(const Document& document);

    const Controls& controls() const { return m_controls; }
    void setControls(const Controls& controls);

    double time() const { return m_time; }

    /// Of the take, in s. Unless it loops, play goes on past it for as long as the ground changes.
    double end() const;

    void seek(double seconds);

    /// Pauses, and moves by whole steps.
    void step(int steps);

    /// Plays if paused, and returns the time at which input that arrives now belongs.
    double recordingTime();

    /// Whether time passes by itself.
    bool isRunning() const;

    /// While the preview rebuilds the ground up to time(), how far it is, from 0 to 1.
    std::optional<double> replayProgress() const;

    /// Pauses where the replay has got to.
    void cancelReplay();

    /// For the preview: adds the wall time since the last call, and returns the time to go to.
    double tick();
    void report(const Status& status);
    const Status& status() const { return m_status; }

signals:
    /// The preview has something new to follow.
    void commanded();

    /// Anything that the timeline shows.
    void changed();

    /// Before time jumps: a recording in progress must end now.
    void jumping();

private:
    bool isRecording() const;

    const Document& m_document;
    Controls m_controls;
    Status m_status;
    double m_time = 0;
    double m_beforeTick = 0;
    bool m_wasRunning = false; // at the last report; time spent at rest or replaying does not count
    Stopwatch m_wallClock;
};

} // namespace imprint
