#pragma once

#include <atomic>
#include <memory>

namespace imprint {

/// How far a job is, and whether it should stop. Copies share that state, across threads.
class Progress {
public:
    /// The part of this job from `from` to `to`, as a job that runs from 0 to 1.
    Progress slice(double from, double to) const;

    /// Throws Cancelled once cancel() has been called.
    void report(double fraction) const;

    double fraction() const { return m_state->fraction; }
    void cancel() const { m_state->cancelled = true; }

private:
    struct State {
        std::atomic<double> fraction{0};
        std::atomic<bool> cancelled{false};
    };

    std::shared_ptr<State> m_state = std::make_shared<State>();
    double m_start = 0;
    double m_span = 1;
};

} // namespace imprint
