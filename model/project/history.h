#pragma once

#include "model/project/project.h"

#include <deque>

namespace imprint {

/// Undo and redo, as a line of snapshots. They share what did not change, so a step costs what it touched.
class History {
public:
    static constexpr std::size_t defaultBudget = std::size_t{1} << 30;

    /// Past `byteBudget` the oldest steps go. The latest can always be undone.
    explicit History(Project initial, std::size_t byteBudget = defaultBudget);

    const Project& current() const { return m_current; }
    void setBudget(std::size_t bytes) { m_budget = bytes; }

    /// Drops whatever could be redone. An edit that changes nothing leaves no step.
    void commit(std::string label, Project next);

    /// The label of the step that undo() or redo() would take, if there is one.
    std::optional<std::string> undoLabel() const;
    std::optional<std::string> redoLabel() const;
    void undo();
    void redo();

    /// Of every state, oldest first, and which one is the current.
    std::vector<std::string> labels() const;
    std::size_t position() const { return m_position; }
    void goTo(std::size_t position);

    /// The memory that the steps hold beyond the current project.
    std::size_t bytes() const;

private:
    struct State {
        Project project;
        std::string label;          // of the edit that led here
        std::size_t bytes = 0;      // that it does not share with the state before
        TiledGrid<float> sculpting; // apart from the project, so that a step does not hold all the heights
    };

    static State stateOf(const Project& project);
    void restore();

    std::deque<State> m_states;
    Project m_current;
    std::size_t m_position = 0;
    std::size_t m_budget;
};

} // namespace imprint
