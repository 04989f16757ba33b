#pragma once

#include "app/document/workspace.h"
#include "app/panels/panel.h"
#include "app/tools/toolbox.h"

namespace imprint {

/// The settings of the tools that paint, draw paths and sculpt.
class PaintPanel : public Panel {
    Q_OBJECT

public:
    PaintPanel(Workspace& workspace, Toolbox& toolbox);

private:
    void addPaintSection();
    void addPathSection();
    void addSculptSection();
    QWidget* layerMaskRow();
    const std::vector<LayerPath>& paths() const;
    /// Null if none is selected.
    const LayerPath* selectedPath() const;

    Workspace& m_workspace;
    Toolbox& m_toolbox;
};

} // namespace imprint
