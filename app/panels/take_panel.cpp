#include "app/panels/take_panel.h"

#include "app/panels/brush_picker.h"
#include "app/panels/file_dialogs.h"
#include "app/panels/param_form.h"

#include <QLabel>
#include <QListWidget>
#include <QPushButton>
#include <QToolButton>

namespace imprint {

TakePanel::TakePanel(Workspace& workspace) : m_workspace(workspace), m_list(new QListWidget)
{
    Document& document = workspace.document();
    m_list->setObjectName("actorList");
    m_list->setFixedHeight(150);
    QToolButton* remove = iconButton("remove", tr("Remove the actor"), [this] { removeSelected(); });
    remove->setObjectName("removeActor");
    auto* save = new QPushButton(tr("Save as Scenario…"));
    connect(save, &QPushButton::clicked, this, &TakePanel::saveScenario);
    ParamForm* form = valueForm(
        actorParams(), [this] { return selected() ? *actors()[*selected()] : ActorSpec(); },
        [this](const ActorSpec& edited, EditPhase phase) { editSelected(edited, phase); });
    addSection({}, {m_list, row({remove, save}), projectForm(document, takeParams(), &Project::take)});
    auto* brush = new BrushPicker(
        workspace.shelf(), [] { return -1; }, [this](const BrushDesign& design) { setBrush(design); });
    brush->setObjectName("actorBrush");
    QWidget* details = addSection(tr("Actor"), {row({formLabel(tr("Brush")), brush}), form});

    const auto refresh = [=, this] {
        refreshList();
        remove->setEnabled(selected().has_value());
        details->setVisible(selected().has_value());
        if (selected()) {
            const ActorSpec& actor = *actors()[*selected()];
            form->filterRows([&](const std::string& key) {
                const bool recordedInstead = !actor.times.empty() && (key == "time" || key == "speed");
                if (key == "speed" && actor.path.empty()) {
                    return false;
                }
                return usesParam(actor.type, key) && !recordedInstead &&
                       (key != "heading" || actor.path.size() == 1);
            });
            form->refresh();
            brush->setPlaceholderText(actor.plate ? tr("plate")
                                                  : QString::fromStdString(actor.brush.title()));
            brush->refresh();
            brush->parentWidget()->setVisible(actor.touchesGround());
        }
    };
    connect(&document, &Document::changed, this, refresh);
    connect(m_list, &QListWidget::currentRowChanged, this, refresh);
    refresh();
}

std::optional<std::size_t> TakePanel::selected() const
{
    const int index = m_list->currentRow();
    return index >= 0 && index < std::ssize(actors()) ? std::optional<std::size_t>(index) : std::nullopt;
}

void TakePanel::refreshList()
{
    QStringList texts;
    for (const ActorSpecPtr& actor : actors()) {
        const QString own = QString::fromStdString(actor->name);
        const QString name = own.isEmpty() ? shown(actorTypeNames()[static_cast<std::size_t>(actor->type)])
                                           : (actor->type == ActorType::Tow ? tr("tow of %1").arg(own) : own);
        texts << (actor->times.empty() ? tr("%1, from %L2 s") : tr("%1, recorded at %L2 s"))
                     .arg(name)
                     .arg(actor->start(), 0, 'f', 1);
    }
    const QSignalBlocker quiet(m_list);
    setItemTexts(*m_list, texts);
}

void TakePanel::editSelected(const ActorSpec& edited, EditPhase phase)
{
    editProject(m_workspace.document(), tr("Change Actor"), phase, [&](Project& project) {
        project.take.actors.at(selected().value()) = std::make_shared<const ActorSpec>(edited);
    });
}

void TakePanel::setBrush(const BrushDesign& design)
{
    ActorSpec actor = *actors().at(selected().value());
    actor.brush = design;
    actor.plate.reset();
    try {
        actor.check();
        editSelected(actor, EditPhase::Done);
    } catch (const Error& failure) {
        emit m_workspace.notice(QString::fromUtf8(failure.what()));
    }
}

void TakePanel::removeSelected()
{
    m_workspace.document().edit(
        tr("Remove Actor"), [this](Project& project) { removeActor(project.take, m_list->currentRow()); });
}

void TakePanel::saveScenario()
{
    if (const std::optional<Path> file =
            askFileToSave(this, tr("Save as Scenario"), {tr("Scenarios"), {".json"}}, "take")) {
        m_workspace.saveScenario(*file);
    }
}

} // namespace imprint
