#pragma once

#include "app/brushes/brush_canvas.h"
#include "app/brushes/patch_view.h"
#include "app/document/workspace.h"
#include "app/panels/param_form.h"

#include <QSplitter>

namespace imprint {

/// The Brushes workspace: the library, the canvas, the test patch and the recipe, side by side.
class BrushDesigner : public QSplitter {
    Q_OBJECT

public:
    BrushDesigner(WindowVulkan& vulkan, Workspace& workspace);
    ~BrushDesigner() override;

    BrushSession& session() { return m_session; }
    ViewportWindow& patch() { return m_patch->viewport(); }

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    QWidget* canvasColumn();
    QWidget* patchColumn();
    ParamForm* optionsForm(std::string_view prefix);
    QString summary() const;

    BrushSession m_session;
    PatchView* m_patch;
    TouchUp m_touchUp;
};

} // namespace imprint
