#pragma once

#include "app/brushes/brush_session.h"
#include "app/viewport/viewport_input.h"
#include "app/viewport/window_vulkan.h"

#include <QWidget>

namespace imprint {

/// A viewport of its own, which shows the brush pressed into the test patch, and in which it can be tried.
class PatchView : public QWidget {
    Q_OBJECT

public:
    PatchView(WindowVulkan& vulkan, BrushSession& session);
    ~PatchView() override;

    ViewportWindow& viewport() { return *m_viewport; }

private:
    void showPatch(const Project& patch);

    Document m_document;
    Transport m_transport{m_document};
    Toolbox m_toolbox{m_document, m_transport};
    ViewportWindow* m_viewport; // owned by its container
    QWidget* m_container;
    ViewportInput m_input;
    double m_framedDistance = 0;
};

} // namespace imprint
