#include "app/panels/rule_editor.h"

#include "app/panels/param_form.h"
#include "app/panels/rule_histogram.h"
#include "model/project/land.h"

#include <QGridLayout>
#include <QToolButton>

namespace imprint {

RuleEditor::RuleEditor(Document& document, Toolbox& toolbox) : m_document(document), m_toolbox(toolbox)
{
    layout()->setContentsMargins({});
    const auto ruleOf = [&toolbox](auto& project) -> auto& {
        return project.splat.layers[toolbox.paint().layer].rule;
    };
    ParamForm* placement = projectForm(
        document, paramsWhere(ruleParams(), [](const std::string& key) { return key == "placement"; }),
        ruleOf);
    m_form = projectForm(document,
                         paramsWhere(ruleParams(), [](const std::string& key) { return key != "placement"; }),
                         ruleOf);
    m_histogram = new RuleHistogram([this, ruleOf](const Band& band, EditPhase phase) {
        editProject(m_document, tr("Change Rule"), phase, [&](Project& project) {
            ruleOf(project).*ruleBands()[static_cast<std::size_t>(m_quantity)].band = band;
        });
    });
    auto* choices = new QWidget;
    auto* grid = new QGridLayout(choices);
    grid->setContentsMargins({});
    grid->setSpacing(2);
    for (int index = 0; const RuleBand& band : ruleBands()) {
        QToolButton* button = m_buttons.emplace_back(new QToolButton);
        button->setObjectName(QString::fromStdString("rule." + band.spec.key));
        button->setCheckable(true);
        button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        button->setToolTip(tr("Limits by the %1.").arg(shown(band.spec.help)));
        connect(button, &QToolButton::clicked, this, [this, chosen = band.quantity] {
            m_quantity = chosen;
            refresh();
        });
        grid->addWidget(button, index / 3, index % 3);
        ++index;
    }
    addSection({}, {placement});
    m_limits = addSection({}, {choices, m_histogram, m_form});
    connect(&document, &Document::changed, this, &RuleEditor::refresh);
    connect(&toolbox, &Toolbox::changed, placement, &ParamForm::refresh);
    connect(&toolbox, &Toolbox::changed, this, &RuleEditor::refresh);
    refresh();
}

void RuleEditor::refresh()
{
    const auto isUsed = [this](const RuleBand& band) { return (rule().*band.band).isLimited(); };
    if (const auto used = std::ranges::find_if(ruleBands(), isUsed);
        std::exchange(m_layer, m_toolbox.paint().layer) != m_toolbox.paint().layer &&
        used != ruleBands().end()) {
        m_quantity = used->quantity;
    }
    for (const RuleBand& band : ruleBands()) {
        QToolButton& button = *m_buttons[static_cast<std::size_t>(band.quantity)];
        button.setText(shown(band.spec.label) + (isUsed(band) ? " •" : ""));
        button.setChecked(band.quantity == m_quantity);
    }
    const RuleBand& shown = ruleBands()[static_cast<std::size_t>(m_quantity)];
    m_limits->setVisible(rule().placement == Placement::Rules);
    m_form->filterRows([&](const std::string& key) {
        return key.starts_with(shown.spec.key + ".") || key == "ragged" ||
               (key == "noise.scale" && rule().ragged > 0);
    });
    m_form->refresh();
    m_histogram->setBand(rule().*shown.band, m_quantity == Quantity::Aspect);
    survey();
}

void RuleEditor::survey()
{
    const Project project = m_document.beforeSculpting();
    const std::tuple wanted(project.terrain, project.waters, m_quantity,
                            dvec3(rule().curvatureScale, rule().noiseScale, rule().noiseSeed));
    if (m_jobs.isBusy() || std::exchange(m_surveyed, wanted) == wanted) {
        return;
    }
    m_jobs.run({}, [this, project, quantity = m_quantity, asked = rule()](const Progress&) {
        Plane values = surveyOf(landOf(project, quantity == Quantity::Water), quantity, asked);
        const ParamSpec& spec = ruleBands()[static_cast<std::size_t>(quantity)].spec;
        std::erase_if(values, [&](float value) {
            return value < spec.range.min || value > spec.range.max;
        }); // as with no water
        return [this, values, &spec] {
            m_histogram->setValues(values, spec.unit == "deg" ? "°" : QString::fromStdString(spec.unit));
            if (const ParamRange range = m_histogram->range(); spec.unit == "m") {
                m_form->field(spec.key + ".min").setUsualRange(range);
                m_form->field(spec.key + ".max").setUsualRange(range);
                m_form->field(spec.key + ".blend").setUsualRange({0, (range.max - range.min) / 2});
            }
            QMetaObject::invokeMethod(this, &RuleEditor::refresh, Qt::QueuedConnection);
        };
    });
}

} // namespace imprint
