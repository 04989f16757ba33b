#include "app/tools/toolbox.h"

#include "app/tools/actor_tool.h"
#include "app/tools/body_tool.h"
#include "app/tools/flow_tool.h"
#include "app/tools/outline_tool.h"
#include "app/tools/path_tool.h"
#include "app/tools/ripple_tool.h"
#include "app/tools/sculpt_tool.h"
#include "model/project/ground_response.h"
#include "model/project/land.h"
#include "model/splat/weights.h"

namespace imprint {

Toolbox::Toolbox(Document& document, Transport& transport)
    : m_document(document),
      m_tools{std::make_unique<TrackTool>(document, transport, m_tracks),
              std::make_unique<ActorTool>(document, transport, m_actor),
              std::make_unique<PaintTool>(document, m_paint, false),
              std::make_unique<PaintTool>(document, m_paint, true),
              std::make_unique<PathTool>(document, m_paint),
              std::make_unique<SculptTool>(document, m_paint),
              std::make_unique<RippleTool>(document, transport, m_water),
              std::make_unique<BodyTool>(document, transport, m_water),
              std::make_unique<OutlineTool>(document, m_water),
              std::make_unique<FlowTool>(document, m_water)},
      m_driver(document, transport, m_actor)
{
    connect(&document, &Document::interrupting, this, &Toolbox::release);
    connect(&transport, &Transport::jumping, this, &Toolbox::release);
    connect(&document, &Document::wasReset, this, &Toolbox::fitToProject);
    connect(&document, &Document::changed, this, [this] {
        if (!m_document.project().splat.find(m_paint.brush.maskLayer)) {
            m_paint.brush.maskLayer.clear();
        }
        selectLayer(m_paint.layer);
    });
    connect(&m_driver, &Driver::failed, this, &Toolbox::notice);
}

void Toolbox::choose(ToolKind kind)
{
    release();
    m_kind = kind;
    emit chosen(kind);
    emit changed();
}

void Toolbox::setBrush(const PaintBrush& brush)
{
    m_paint.brush = brush;
    emit changed();
}

void Toolbox::setUsesTip(bool usesTip)
{
    m_paint.usesTip = usesTip;
    // A tread is laid without a break, and prints one after another.
    m_paint.brush.spacing = usesTip && !m_document.project().brush.base.rolls() ? 2.2 : PaintBrush().spacing;
    m_paint.brush.strength = usesTip ? 1 : PaintSettings().brush.strength;
    emit changed();
}

void Toolbox::scaleRadius(double factor)
{
    const ParamRange range = findParam(paintBrushParams(), "radius").spec.range;
    PaintBrush brush = m_paint.brush;
    const double scaled = brush.radius * factor;
    const double step = std::pow(10, std::floor(std::log10(scaled)) - 1); // two digits read well
    brush.radius = std::clamp(std::round(scaled / step) * step, range.min, range.max);
    setBrush(brush);
}

void Toolbox::selectLayer(std::size_t layer)
{
    layer = std::min(layer, m_document.project().splat.layers.size() - 1);
    if (std::exchange(m_paint.layer, layer) != layer) {
        m_paint.selectedPath.reset();
        emit changed();
    }
}

void Toolbox::pickLayer(dvec2 position)
{
    const Project& project = m_document.project();
    const std::vector<double> weights = weightsAt(landOf(project), project.splat, position);
    selectLayer(std::ranges::max_element(weights) - weights.begin());
}

void Toolbox::changePaint(const std::function<void(PaintSettings&)>& change)
{
    change(m_paint);
    emit changed();
}

void Toolbox::setTracks(const TrackSettings& tracks)
{
    m_tracks = tracks;
    emit changed();
}

void Toolbox::setActor(const ActorSpec& actor)
{
    m_actor = actor;
    emit changed();
}

void Toolbox::changeWater(const std::function<void(WaterToolSettings&)>& change)
{
    change(m_water);
    emit changed();
}

void Toolbox::fitToProject()
{
    const Project& project = m_document.project();
    const double shown = std::min(project.viewpoint.distance, glm::length(project.splat.frame.extent()));
    m_paint.brush.radius = std::max(shown / 30, 8 * project.splat.frame.cell().x);
    m_paint.brush.radius = std::ceil(m_paint.brush.radius * 10) / 10;
    m_paint.layer = project.splat.layers.size() - 1;
    m_paint.path = {.width = std::max(std::round(shown / 100), 3.0)};
    m_paint.lastPoint.reset();
    m_water.selectedWater = 0;
    m_water.selectedBody = std::ranges::find(project.take.actors, ActorType::Body, &ActorSpec::type) -
                           project.take.actors.begin();
    emit changed();
}

void Toolbox::press(const Pointer& pointer)
{
    release();
    const Project& project = m_document.project();

    if (m_kind == ToolKind::Tracks &&
        pressOf(project, materialsOf(project), bootAt(pointer.position)).sinkage == 0) {
        emit notice(tr("This ground is hard. Give its layer another material to press it."));
    }
    if (m_kind == ToolKind::Actors) {
        m_driver.place(pointer.position, pointer.viewHeading);
    }
    reportingErrors([&] { m_gesture = current().begin(pointer); });
    drag(pointer);
    emit changed(); // a press may select
}

void Toolbox::drag(const Pointer& pointer)
{
    if (m_gesture) {
        reportingErrors([&] { m_gesture->moveTo(pointer); });
    }
}

void Toolbox::release()
{
    m_driver.stop();
    if (const std::unique_ptr<Gesture> gesture = std::move(m_gesture)) {
        reportingErrors([&] { gesture->finish(); });
    }
}

void Toolbox::cancel()
{
    if (const std::unique_ptr<Gesture> gesture = std::move(m_gesture)) {
        gesture->cancel();
    }
}

void Toolbox::drive(Driver::Control control, bool held)
{
    if (!m_gesture && m_kind == ToolKind::Actors) {
        reportingErrors([&] { m_driver.setHeld(control, held); });
    }
}

void Toolbox::reportingErrors(const std::function<void()>& work)
{
    try {
        work();
    } catch (const Error& failure) {
        release();
        emit notice(QString::fromUtf8(failure.what()));
    }
}

Overlay Toolbox::cursor(const Pointer& pointer) const
{
    try {
        return current().cursor(pointer);
    } catch (const Error&) {
        return {}; // the brush draws nothing; a press will say why
    }
}

QString Toolbox::hint() const
{
    const std::array hints{
        tr("Drag to make tracks  ·  Ctrl restores"),
        tr("Drag a path, or click and drive with W, A, D"),
        tr("Drag to paint  ·  Ctrl erases  ·  Shift draws a line  ·  I picks  ·  [ ] size"),
        tr("Drag to erase paint  ·  [ ] size"),
        tr("Drag to draw a path  ·  Drag it to bend it  ·  Ctrl removes a point"),
        tr("Drag to sculpt  ·  Ctrl inverts  ·  Shift smooths  ·  [ ] size"),
        tr("Click or drag on the water"),
        tr("Click to drop a body  ·  Drag a path to tow one  ·  Drag a body to pull it"),
        tr("Drag to draw  ·  Drag a point to move it"),
        tr("Drag the way it flows  ·  Ctrl erases")};
    return hints[static_cast<std::size_t>(m_kind)];
}

} // namespace imprint
