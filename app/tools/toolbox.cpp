#include "app/tools/toolbox.h"

#include "model/splat/weights.h"

namespace imprint {

Toolbox::Toolbox(Document& document)
    : m_document(document),
      m_tools{std::make_unique<StampTool>(document, m_mover,
                                          [this](const auto& contacts) { emit contactsMade(contacts); }),
              std::make_unique<PaintTool>(document, m_paint, false),
              std::make_unique<PaintTool>(document, m_paint, true)}
{
    connect(&document, &Document::interrupting, this, &Toolbox::release);
    connect(&document, &Document::wasReset, this, &Toolbox::fitToProject);
    connect(&document, &Document::changed, this, [this] { selectLayer(m_paint.layer); });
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

void Toolbox::scaleRadius(double factor)
{
    const ParamRange range = findParam(paintBrushParams(), "radius").spec.range;
    PaintBrush brush = m_paint.brush;
    brush.radius = std::clamp(brush.radius * factor, range.min, range.max);
    setBrush(brush);
}

void Toolbox::selectLayer(std::size_t layer)
{
    layer = std::min(layer, m_document.project().splat.layers.size() - 1);
    if (std::exchange(m_paint.layer, layer) != layer) {
        emit changed();
    }
}

void Toolbox::setMover(const Mover& mover)
{
    m_mover = mover;
    emit changed();
}

void Toolbox::fitToProject()
{
    const Project& project = m_document.project();
    const double shown = std::min(project.viewpoint.distance, glm::length(project.splat.frame.extent()));
    m_paint.brush.radius = std::max(shown / 30, 8 * project.splat.frame.cell().x);
    m_paint.layer = project.splat.layers.size() - 1;
    emit changed();
}

void Toolbox::press(const Pointer& pointer)
{
    release();
    const Project& project = m_document.project();
    if (m_kind == ToolKind::Stamp &&
        softnessAt(project.terrain->field, project.splat, pointer.position) == 0) {
        emit notice(tr("This ground is hard. Give its layer some softness to press it."));
    }
    m_gesture = current().begin(pointer);
    drag(pointer);
}

void Toolbox::drag(const Pointer& pointer)
{
    try {
        if (m_gesture) {
            m_gesture->moveTo(pointer);
        }
    } catch (const Error& failure) {
        release();
        emit notice(QString::fromUtf8(failure.what()));
    }
}

void Toolbox::release()
{
    if (const std::unique_ptr<Gesture> gesture = std::move(m_gesture)) {
        gesture->finish();
    }
}

void Toolbox::cancel()
{
    if (const std::unique_ptr<Gesture> gesture = std::move(m_gesture)) {
        gesture->cancel();
    }
}

QString Toolbox::hint() const
{
    const std::array hints{tr("Drag to press tracks"), tr("Drag to paint  ·  Ctrl erases  ·  [ ] size"),
                           tr("Drag to erase paint  ·  [ ] size")};
    return hints[static_cast<std::size_t>(m_kind)];
}

} // namespace imprint
