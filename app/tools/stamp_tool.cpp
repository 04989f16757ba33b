#include "app/tools/stamp_tool.h"

namespace imprint {
namespace {

/// From afar, a twitch of the mouse crosses hundreds of metres. A longer jump, in m, starts a new trail.
constexpr double longestJump = 25;

class StampGesture : public Gesture {
public:
    StampGesture(const Gait& gait, const StampTool::Sink& sink, const Pointer& pointer)
        : m_gait(gait), m_trail(gait), m_sink(sink), m_last(pointer)
    {
    }

    void moveTo(const Pointer& pointer) override
    {
        if (glm::distance(pointer.position, m_last.position) > longestJump) {
            finish();
            m_trail = Trail(m_gait);
        }
        m_last = pointer;
        m_sink(m_trail.advanceTo(pointer.position));
    }

    void finish() override { m_sink(m_trail.finish(m_last.viewHeading)); }
    void cancel() override {} // what is pressed stays pressed

private:
    Gait m_gait;
    Trail m_trail;
    const StampTool::Sink& m_sink;
    Pointer m_last;
};

} // namespace

std::unique_ptr<Gesture> StampTool::begin(const Pointer& pointer)
{
    const Gait gait = m_document.project().brush.shape == BrushTemplate::Boot
                          ? Gait::walking(shape(), m_mover.mass, m_mover.stride, m_mover.stance)
                          : Gait::continuous(shape(), m_mover.mass);
    return std::make_unique<StampGesture>(gait, m_sink, pointer);
}

Overlay StampTool::cursor(const Pointer& pointer) const
{
    const dvec2 size = shape()->kind == BrushKind::Roll ? dvec2(shape()->size.x) : shape()->size;
    return {drapedEllipse(m_document.project().terrain->field, pointer.position, size / 2.0,
                          pointer.viewHeading, {0.45F, 0.8F, 1, 1})};
}

const ToolShapePtr& StampTool::shape() const
{
    if (!m_shape || m_design != m_document.project().brush) {
        m_design = m_document.project().brush;
        m_shape = toolShape(generateBrush(m_design));
    }
    return m_shape;
}

} // namespace imprint
