#pragma once

#include "app/tools/driver.h"
#include "app/tools/paint_tool.h"
#include "app/tools/track_tool.h"
#include "app/tools/water_settings.h"

namespace imprint {

enum class ToolKind { Tracks, Actors, Paint, Erase, Paths, Sculpt, Ripples, Bodies, Outline, Flow };

/// The tools, their settings, and the drag in progress. Panels and the viewport meet here, not in each other.
class Toolbox : public QObject {
    Q_OBJECT

public:
    Toolbox(Document& document, Transport& transport);

    ToolKind kind() const { return m_kind; }
    void choose(ToolKind kind);

    const PaintSettings& paint() const { return m_paint; }
    void setBrush(const PaintBrush& brush);
    void setUsesTip(bool usesTip);
    void scaleRadius(double factor);
    void selectLayer(std::size_t layer);
    /// Selects the strongest layer at a point.
    void pickLayer(dvec2 position);
    void changePaint(const std::function<void(PaintSettings&)>& change);

    const TrackSettings& tracks() const { return m_tracks; }
    void setTracks(const TrackSettings& tracks);

    /// What the next path or drive sends out.
    const ActorSpec& actor() const { return m_actor; }
    void setActor(const ActorSpec& actor);

    const WaterToolSettings& water() const { return m_water; }
    void changeWater(const std::function<void(WaterToolSettings&)>& change);
    /// Whether the pointer stops at the water's surface, rather than go on to the bed.
    bool pointsAtSurface() const { return m_kind >= ToolKind::Ripples && m_kind != ToolKind::Outline; }

    void press(const Pointer& pointer);
    void drag(const Pointer& pointer);
    void release();
    void cancel();

    /// Does nothing while the pointer is dragging.
    void drive(Driver::Control control, bool held);
    const Driver& driver() const { return m_driver; }

    Overlay cursor(const Pointer& pointer) const;

    /// What the current tool does, for the status bar.
    QString hint() const;

signals:
    void changed();
    void chosen(imprint::ToolKind kind);
    void notice(const QString& message);

private:
    Tool& current() const { return *m_tools[static_cast<std::size_t>(m_kind)]; }
    void fitToProject();
    void reportingErrors(const std::function<void()>& work);

    Document& m_document;
    ToolKind m_kind = ToolKind::Tracks;
    PaintSettings m_paint;
    TrackSettings m_tracks;
    ActorSpec m_actor;
    WaterToolSettings m_water;
    std::array<std::unique_ptr<Tool>, 10> m_tools;
    std::unique_ptr<Gesture> m_gesture;
    Driver m_driver;
};

} // namespace imprint
