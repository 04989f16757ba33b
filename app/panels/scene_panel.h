#pragma once

#include "app/document/workspace.h"
#include "app/panels/panel.h"

namespace imprint {

/// The terrain, with what its import chose and the means to choose otherwise; and the sun.
class ScenePanel : public Panel {
    Q_OBJECT

public:
    explicit ScenePanel(Workspace& workspace);

private:
    QString summary() const;

    Workspace& m_workspace;
    ImportOptions m_options; // as the form shows them; they apply when a drag ends
};

} // namespace imprint
