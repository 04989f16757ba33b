#pragma once

#include "app/tools/paint_tool.h"
#include "app/tools/stamp_tool.h"

namespace imprint {

enum class ToolKind { Stamp, Paint, Erase };

/// The tools, their settings, and the drag in progress. Panels and the viewport meet here, not in each other.
class Toolbox : public QObject {
    Q_OBJECT

public:
    explicit Toolbox(Document& document);

    ToolKind kind() const { return m_kind; }
    void choose(ToolKind kind);

    const PaintSettings& paint() const { return m_paint; }
    void setBrush(const PaintBrush& brush);
    void scaleRadius(double factor);
    void selectLayer(std::size_t layer);

    const Mover& mover() const { return m_mover; }
    void setMover(const Mover& mover);

    void press(const Pointer& pointer);
    void drag(const Pointer& pointer);
    void release();
    void cancel();

    Overlay cursor(const Pointer& pointer) const { return current().cursor(pointer); }

    /// What the current tool does, for the status bar.
    QString hint() const;

signals:
    void changed();
    void chosen(imprint::ToolKind kind);
    void contactsMade(const std::vector<imprint::Contact>& contacts);
    void clearTracksRequested();
    void notice(const QString& message);

private:
    Tool& current() const { return *m_tools[static_cast<std::size_t>(m_kind)]; }
    void fitToProject();

    Document& m_document;
    ToolKind m_kind = ToolKind::Stamp;
    PaintSettings m_paint;
    Mover m_mover;
    std::array<std::unique_ptr<Tool>, 3> m_tools;
    std::unique_ptr<Gesture> m_gesture;
};

} // namespace imprint
