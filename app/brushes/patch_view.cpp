#include "app/brushes/patch_view.h"

#include <QBoxLayout>

namespace imprint {

PatchView::PatchView(WindowVulkan& vulkan, BrushSession& session)
    : m_document(testPatchOf({}, {})),
      m_viewport(new ViewportWindow(vulkan, m_document, m_transport)),
      m_container(createWindowContainer(m_viewport)),
      m_input(*m_viewport, m_document, m_toolbox)
{
    m_container->setMinimumSize(200, 200);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_container);
    connect(&session, &BrushSession::patchMade, this, &PatchView::showPatch);
}

PatchView::~PatchView()
{
    delete m_container; // the viewport uses our members, which would go first
}

void PatchView::showPatch(const Project& patch)
{
    // The camera stays where the user put it, unless the brush has quite another size.
    const double ratio = m_framedDistance / patch.viewpoint.distance;
    const bool reframes = ratio < 0.8 || ratio > 1.25;
    m_framedDistance = reframes ? patch.viewpoint.distance : m_framedDistance;
    Project shown = patch;
    shown.viewpoint.distance *= std::max(1.0, (patch.brush.base.rolls() ? 0.6 : 0.85) * height() / width());
    shown.viewpoint = reframes ? shown.viewpoint : m_document.viewpoint();
    m_document.reset(shown, {}, true);
    m_transport.setControls({.playing = false});
    m_transport.seek(patch.take.duration);
}

} // namespace imprint
