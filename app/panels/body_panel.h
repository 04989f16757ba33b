#pragma once

#include "app/document/workspace.h"
#include "app/panels/panel.h"
#include "app/panels/param_form.h"
#include "app/panels/plot.h"
#include "app/panels/waterline_view.h"
#include "app/tools/toolbox.h"

namespace imprint {

/// The selected body: how it should float, the numbers behind that, and how it does.
class BodyPanel : public Panel {
    Q_OBJECT

public:
    BodyPanel(Workspace& workspace, Toolbox& toolbox);

private:
    /// What the designer asks for, and what the body now gives.
    struct Intent {
        double draft = 0.1;
        double settling = 1;
        int rows = 2;
    };

    /// Null if none is selected.
    const ActorSpec* selected() const;
    void change(EditPhase phase, const std::function<BodySpec(const BodySpec&, const WaterMaterial&)>& tune);
    ParamForm* intentForm();
    void analyse();
    void showMotion();

    Workspace& m_workspace;
    Toolbox& m_toolbox;
    Intent m_intent;
    std::optional<std::tuple<BodySpec, WaterMaterial, int>> m_analysed;
    WaterlineView* m_waterline;
    QLabel* m_summary;
    Plot* m_righting;
    Plot* m_heave;
    Plot* m_roll;
};

} // namespace imprint
