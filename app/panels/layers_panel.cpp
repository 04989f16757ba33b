#include "app/panels/layers_panel.h"

#include "app/panels/file_dialogs.h"
#include "app/panels/layer_list.h"
#include "app/panels/param_form.h"

#include <QLabel>
#include <QPushButton>
#include <QToolButton>

namespace imprint {

LayersPanel::LayersPanel(Workspace& workspace, Toolbox& toolbox) : m_workspace(workspace), m_toolbox(toolbox)
{
    Document& document = workspace.document();
    auto* list = new LayerList(document, toolbox);
    list->setFixedHeight(176);
    addSection(
        {}, {list, row({iconButton("add", tr("Add a layer"), [list] { list->addAbove(); }),
                        iconButton("remove", tr("Remove the layer"), [list] { list->remove(); }),
                        iconButton("up", tr("Move it up"), [list] { list->shift(1); }),
                        iconButton("down", tr("Move it down"), [list] { list->shift(-1); }), new QWidget})});

    const auto layerOf = [&toolbox](auto& project) -> auto& {
        return project.splat.layers[toolbox.paint().layer];
    };
    ParamForm* look = projectForm(document, layerLookParams(), layerOf);
    ParamForm* ground = projectForm(document, layerGroundParams(), layerOf);
    ParamForm* rule = projectForm(document, layerRuleParams(), layerOf);
    auto* baseNote = new QLabel(tr("The bottom layer lies wherever no other does."));
    baseNote->setProperty("role", "note");
    baseNote->setWordWrap(true);
    addSection(tr("Look"), {textureRow(tr("Albedo"), &LayerTextures::albedo),
                            textureRow(tr("Normal"), &LayerTextures::normal), look});
    addSection(tr("Underfoot"), {ground});
    addSection(tr("Rule"), {baseNote, rule});

    follow([=, this, &document] {
        const Bounds& bounds = document.project().terrain->bounds;
        const double relief = std::max(bounds.extent().y, 1.0);
        rule->field("height.min").setUsualRange({bounds.min.y, bounds.min.y + relief});
        rule->field("height.max").setUsualRange({bounds.min.y, bounds.min.y + relief});
        rule->field("height.blend").setUsualRange({0, relief / 2});
        const Layer& layer = selected();
        rule->filterRows([&](const std::string& key) {
            return key == "placement" || layer.rule.placement == Placement::Rules;
        });
        look->filterRows([&](const std::string& key) { return key != "surface" || !layer.textures.albedo; });
        baseNote->setVisible(m_toolbox.paint().layer == 0);
        rule->setVisible(m_toolbox.paint().layer != 0);
        ground->filterRows(
            [&](const std::string& key) { return key == "material" || layer.material != Material::Hard; });
        look->refresh();
        ground->refresh();
        rule->refresh();
    });
}

const Layer& LayersPanel::selected() const
{
    return m_workspace.document().project().splat.layers[m_toolbox.paint().layer];
}

void LayersPanel::follow(const std::function<void()>& refresh)
{
    connect(&m_workspace.document(), &Document::changed, this, refresh);
    connect(&m_toolbox, &Toolbox::changed, this, refresh);
    refresh();
}

QWidget* LayersPanel::textureRow(const QString& role, EmbeddedFilePtr LayerTextures::* slot)
{
    auto* choose = new QPushButton;
    choose->setObjectName(role);
    choose->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    connect(choose, &QPushButton::clicked, this, [this, role, slot] {
        if (const std::optional<Path> file =
                askFileToOpen(this, role, {tr("Images"), {".png", ".jpg", ".jpeg"}})) {
            m_workspace.setLayerTexture(selected().name, slot, *file);
        }
    });
    QToolButton* clear = iconButton("clear", tr("Go back to the built-in texture"), [this, slot] {
        m_workspace.document().edit(tr("Clear Texture"), [&](Project& project) {
            project.splat.layers[m_toolbox.paint().layer].setTexture(slot, nullptr);
        });
    });
    follow([=, this] {
        const EmbeddedFilePtr& texture = selected().textures.*slot;
        const QString name = texture ? QString::fromStdString(texture->name) : tr("Choose a file…");
        choose->setText(fontMetrics().elidedText(name, Qt::ElideMiddle, 140).replace("&", "&&"));
        clear->setEnabled(texture != nullptr);
    });
    return row({formLabel(role), choose, clear});
}

} // namespace imprint
