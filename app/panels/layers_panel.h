#pragma once

#include "app/document/workspace.h"
#include "app/panels/panel.h"
#include "app/tools/toolbox.h"

namespace imprint {

/// The list of layers, and the look and rule of the selected one.
class LayersPanel : public Panel {
    Q_OBJECT

public:
    LayersPanel(Workspace& workspace, Toolbox& toolbox);

private:
    const Layer& selected() const;
    QWidget* textureRow(const QString& role, EmbeddedFilePtr LayerTextures::* slot);

    /// Calls `refresh` now, and whenever the selected layer may have changed.
    void follow(const std::function<void()>& refresh);

    Workspace& m_workspace;
    Toolbox& m_toolbox;
};

} // namespace imprint
