#pragma once

#include "app/document/workspace.h"
#include "app/panels/field.h"
#include "app/panels/panel.h"

class QListWidget;

namespace imprint {

/// The take's actors, and the settings of the selected one.
class TakePanel : public Panel {
    Q_OBJECT

public:
    explicit TakePanel(Workspace& workspace);

private:
    const std::vector<ActorSpecPtr>& actors() const { return m_workspace.document().project().take.actors; }
    std::optional<std::size_t> selected() const;
    void refreshList();
    void editSelected(const ActorSpec& edited, EditPhase phase);
    void setBrush(const BrushDesign& design);
    void removeSelected();
    void saveScenario();

    Workspace& m_workspace;
    QListWidget* m_list;
};

} // namespace imprint
