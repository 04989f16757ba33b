#include "app/tools/paint_tool.h"

#include "model/brush/brush_tip.h"

namespace imprint {
namespace {

class PaintGesture : public Gesture {
public:
    PaintGesture(Document& document, std::optional<std::size_t> layer, const PaintBrush& brush)
        : m_document(document),
          m_label(layer ? QObject::tr("Paint") : QObject::tr("Erase")),
          m_stroke(document.project().splat, layer, brush)
    {
    }

    void moveTo(const Pointer& pointer) override
    {
        Project project = m_document.project();
        const std::size_t dabsBefore = m_stroke.dabCount();
        m_stroke.extend(std::span(&pointer.position, 1), project.splat);
        if (m_stroke.dabCount() > dabsBefore) {
            m_document.preview(std::move(project));
        }
    }

    void finish() override
    {
        Project project = m_document.project();
        m_stroke.finish(project.splat);
        m_document.preview(std::move(project));
        m_document.commit(m_label);
    }

    void cancel() override { m_document.discard(); }

private:
    Document& m_document;
    QString m_label;
    Stroke m_stroke;
};

} // namespace

std::unique_ptr<Gesture> PaintTool::begin(const Pointer& pointer)
{
    const bool erases = m_erases != pointer.inverted;
    PaintBrush brush = m_settings.brush;
    brush.tip = m_settings.usesTip ? paintTipOf(m_document.project().brush) : nullptr;
    return std::make_unique<PaintGesture>(m_document, erases ? std::nullopt : std::optional(m_settings.layer),
                                          brush);
}

Overlay PaintTool::cursor(const Pointer& pointer) const
{
    const vec3 color = m_erases != pointer.inverted ? vec3(1, 0.5F, 0.42F) : vec3(1, 0.85F, 0.35F);
    const auto ring = [&](double radius, float opacity) {
        return drapedEllipse(m_document.project().terrain->field, pointer.position, dvec2(radius), {0, -1},
                             {color, opacity});
    };
    return {ring(m_settings.brush.radius, 1),
            ring(m_settings.brush.radius * m_settings.brush.hardness, 0.45F)};
}

} // namespace imprint
