#include "app/panels/tool_panel.h"

#include "app/panels/param_form.h"

namespace imprint {

ToolPanel::ToolPanel(Document& document, Toolbox& toolbox)
{
    ParamForm* paint = valueForm(
        paintBrushParams(), [&toolbox] { return toolbox.paint().brush; },
        [&toolbox](const PaintBrush& brush, EditPhase) { toolbox.setBrush(brush); });
    ParamForm* design = projectForm(document, brushParams(), &Project::brush);
    ParamForm* load = valueForm(
        pointerParams(), [&toolbox] { return toolbox.mover(); },
        [&toolbox](const Mover& mover, EditPhase) { toolbox.setMover(mover); });
    QWidget* paintSection = addSection({}, {paint});
    QWidget* stampSection = addSection({}, {design, load});

    const auto refresh = [=, &document, &toolbox] {
        const BrushTemplate shape = document.project().brush.shape;
        const std::string& name = brushTemplateNames()[static_cast<std::size_t>(shape)];
        design->filterRows(
            [&](const std::string& key) { return key.starts_with("brush.") || key.starts_with(name); });
        load->filterRows(
            [&](const std::string& key) { return key == "mass" || shape == BrushTemplate::Boot; });
        stampSection->setVisible(toolbox.kind() == ToolKind::Stamp);
        paintSection->setVisible(toolbox.kind() != ToolKind::Stamp);
        paint->refresh();
    };
    connect(&document, &Document::changed, this, refresh);
    connect(&toolbox, &Toolbox::changed, this, refresh);
    refresh();
}

} // namespace imprint
