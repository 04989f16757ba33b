#pragma once

#include "app/document/workspace.h"
#include "app/panels/panel.h"
#include "app/tools/toolbox.h"
#include "model/water/flow_map.h"

namespace imprint {

/// The project's lakes, rivers and sea, and their flow.
class WatersPanel : public Panel {
    Q_OBJECT

public:
    WatersPanel(Workspace& workspace, Toolbox& toolbox);

private:
    const std::vector<Water>& waters() const { return m_workspace.document().project().waters.list; }
    std::optional<std::size_t> selected() const;
    void addFlowSection();
    /// Replaces the painted flow with what `make` returns, which it works out in the background.
    void replaceFlow(const QString& title,
                     const std::function<FlowPaint(const Project&, const Progress&)>& make);

    Workspace& m_workspace;
    Toolbox& m_toolbox;
    FlowEncoding m_encoding;
};

} // namespace imprint
