#include "app/panels/paint_panel.h"

#include "app/panels/param_form.h"

#include <QCheckBox>
#include <QComboBox>
#include <QLabel>
#include <QLayout>
#include <QPushButton>

namespace imprint {

PaintPanel::PaintPanel(Workspace& workspace, Toolbox& toolbox) : m_workspace(workspace), m_toolbox(toolbox)
{
    layout()->setContentsMargins({});
    addPaintSection();
    addPathSection();
    addSculptSection();
}

void PaintPanel::addPaintSection()
{
    const auto brushForm = [this](const auto& isKept) {
        return valueForm(
            paramsWhere(paintBrushParams(), isKept), [this] { return m_toolbox.paint().brush; },
            [this](const PaintBrush& brush, EditPhase) { m_toolbox.setBrush(brush); });
    };
    const auto isMask = [](const std::string& key) { return key.find('.') != std::string::npos; };
    ParamForm* brush = brushForm([&](const std::string& key) { return !isMask(key) && key != "only_on"; });
    ParamForm* masks = brushForm(isMask);
    for (const ParamSpec& spec : specsOf(paintBrushParams())) { // the layer's rule has the same keys
        if (isMask(spec.key)) {
            masks->field(spec.key).setObjectName(QString::fromStdString("mask." + spec.key));
        }
    }
    ParamForm* stabiliser = valueForm(
        stabiliserParams(), [this] { return m_toolbox.paint(); },
        [this](const PaintSettings& edited, EditPhase) {
            m_toolbox.changePaint([&](PaintSettings& settings) { settings.stabiliser = edited.stabiliser; });
        });
    auto* more = new QCheckBox(tr("Masks and more"));
    more->setObjectName("paintMore");
    auto* useTip = new QCheckBox(tr("Paint with the brush's shape"));
    useTip->setObjectName("useTip");
    connect(useTip, &QCheckBox::toggled, &m_toolbox, &Toolbox::setUsesTip);
    QWidget* onlyOn = layerMaskRow();
    QWidget* section = addSection({}, {brush, stabiliser, onlyOn, masks, more, useTip});

    const auto refresh = [=, this] {
        const PaintSettings& settings = m_toolbox.paint();
        const bool isMasked = settings.brush.mask != Rule() || !settings.brush.maskLayer.empty();
        const bool showsAll = more->isChecked() || isMasked;
        const std::map<std::string, bool> shown{{"mode", m_toolbox.kind() == ToolKind::Paint},
                                                {"hardness", !settings.usesTip},
                                                {"rotation", settings.usesTip},
                                                {"spin", settings.usesTip},
                                                {"jitter", showsAll},
                                                {"pressure_sizes", showsAll}};
        brush->filterRows([&](const std::string& key) { return !shown.contains(key) || shown.at(key); });
        const Bounds& bounds = m_workspace.document().project().terrain->bounds;
        for (const char* key : {"height.min", "height.max"}) {
            masks->field(key).setUsualRange({bounds.min.y, std::max(bounds.max.y, bounds.min.y + 1)});
        }
        section->setVisible(m_toolbox.kind() == ToolKind::Paint || m_toolbox.kind() == ToolKind::Erase);
        masks->setVisible(showsAll);
        stabiliser->setVisible(showsAll);
        onlyOn->setVisible(showsAll || settings.brush.mode == PaintMode::Replace);
        more->setEnabled(!isMasked); // a mask that acts is never out of sight
        brush->refresh();
        masks->refresh();
    };
    connect(more, &QCheckBox::toggled, this, refresh);
    follow(refresh, m_workspace.document(), m_toolbox);
}

QWidget* PaintPanel::layerMaskRow()
{
    auto* box = new QComboBox;
    box->setObjectName("only_on");
    box->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    connect(box, &QComboBox::activated, this, [this, box](int index) {
        m_toolbox.changePaint([&](PaintSettings& settings) {
            settings.brush.maskLayer = index == 0 ? "" : box->currentText().toStdString();
        });
    });
    follow(
        [this, box] {
            box->clear();
            box->addItem(tr("any layer"));
            const Splat& splat = m_workspace.document().project().splat;
            for (const Layer& layer : splat.layers) {
                box->addItem(QString::fromStdString(layer.name));
            }
            const std::optional<std::size_t> index = splat.find(m_toolbox.paint().brush.maskLayer);
            box->setCurrentIndex(index ? static_cast<int>(*index) + 1 : 0);
        },
        m_workspace.document(), m_toolbox);
    return row({formLabel(tr("Only on")), box});
}

const std::vector<LayerPath>& PaintPanel::paths() const
{
    return m_workspace.document().project().splat.layers[m_toolbox.paint().layer].paths.list();
}

const LayerPath* PaintPanel::selectedPath() const
{
    const std::size_t index = m_toolbox.paint().selectedPath.value_or(paths().size());
    return index < paths().size() ? &paths()[index] : nullptr;
}

void PaintPanel::addPathSection()
{
    const auto replaceSelected = [this](const QString& label, const std::optional<LayerPath>& path,
                                        EditPhase phase) {
        std::vector<LayerPath> list = paths();
        const auto place = list.erase(list.begin() + static_cast<int>(*m_toolbox.paint().selectedPath));
        if (path) {
            list.insert(place, *path);
        }
        editProject(m_workspace.document(), label, phase, [&](Project& project) {
            project.splat.layers[m_toolbox.paint().layer].paths = LayerPaths(list);
        });
    };
    ParamForm* form = valueForm(
        pathParams(), [this] { return selectedPath() ? *selectedPath() : m_toolbox.paint().path; },
        [=, this](const LayerPath& path, EditPhase phase) {
            if (selectedPath()) {
                replaceSelected(tr("Change Path"), path, phase);
            }
            m_toolbox.changePaint([&](PaintSettings& settings) { settings.path = path; });
        });
    QPushButton* remove = textButton("removePath", tr("Remove Path"), {}, [=] {
        replaceSelected(tr("Remove Path"), std::nullopt, EditPhase::Done);
    });
    QWidget* section = addSection({}, {form, remove});
    follow(
        [=, this] {
            section->setVisible(m_toolbox.kind() == ToolKind::Paths);
            remove->setEnabled(selectedPath() != nullptr);
            form->refresh();
        },
        m_workspace.document(), m_toolbox);
}

void PaintPanel::addSculptSection()
{
    ParamForm* form = valueForm(
        sculptBrushParams(),
        [this] {
            SculptBrush brush = m_toolbox.paint().sculpt;
            brush.radius = m_toolbox.paint().brush.radius;
            return brush;
        },
        [this](const SculptBrush& brush, EditPhase) {
            m_toolbox.changePaint([&](PaintSettings& settings) {
                settings.sculpt = brush;
                settings.brush.radius = brush.radius;
            });
        });
    QWidget* section = addSection({}, {form});
    follow(
        [=, this] {
            section->setVisible(m_toolbox.kind() == ToolKind::Sculpt);
            form->refresh();
        },
        m_workspace.document(), m_toolbox);
}

} // namespace imprint
