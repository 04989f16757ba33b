#include "app/panels/preset_row.h"

#include "app/panels/field.h"
#include "app/panels/file_dialogs.h"
#include "app/panels/panel.h"
#include "model/project/preset_link.h"

#include <QApplication>
#include <QComboBox>
#include <QTextDocument>
#include <QToolButton>

namespace imprint {

namespace {

QToolButton* linkButton(Workspace& workspace, bool isGround)
{
    Document& document = workspace.document();
    const auto isOurs = [isGround](const PresetLink& link) {
        return isGround ? link.values.ground.has_value() : link.values.water.has_value();
    };
    QToolButton* button = Panel::iconButton("link", {}, [isOurs, &workspace, &document] {
        if (std::ranges::any_of(document.project().presetLinks, isOurs)) {
            document.edit(QObject::tr("Unlink Preset"),
                          [&](Project& project) { std::erase_if(project.presetLinks, isOurs); });
        } else if (const std::optional<Path> file =
                       askFileToOpen(QApplication::activeWindow(), QObject::tr("Link Preset"),
                                     {QObject::tr("Presets"), {".json"}})) {
            workspace.change(QObject::tr("Link Preset"), [file](Project project, const Progress&) {
                linkPreset(project, *file);
                return project;
            });
        }
    });
    button->setCheckable(true);
    const auto refresh = [=, &document] {
        const std::vector<PresetLink>& links = document.project().presetLinks;
        const auto link = std::ranges::find_if(links, isOurs);
        button->setChecked(link != links.end());
        button->setToolTip(link == links.end()
                               ? QObject::tr("Follow a shared preset file")
                               : Qt::convertFromPlainText(
                                     QObject::tr("Follows %1. Click to stop.").arg(toQString(link->file))));
    };
    QObject::connect(&document, &Document::changed, button, refresh);
    QObject::connect(button, &QToolButton::clicked, button, refresh);
    refresh();
    return button;
}

} // namespace

QWidget* presetRow(Workspace& workspace, const char* objectName, const std::vector<std::string>& names,
                   Preset (*partOf)(const Project&))
{
    auto* list = new QComboBox;
    list->setObjectName(objectName);
    list->setPlaceholderText(QObject::tr("Custom"));
    ignoreWheel(*list);
    std::vector<Preset> presets;
    for (const std::string& name : names) {
        list->addItem(QString::fromStdString(name));
        presets.push_back(findPreset(name));
    }
    const auto showMatch = [=, &workspace] {
        const auto match = std::ranges::find(presets, partOf(workspace.document().project()));
        list->setCurrentIndex(match == presets.end() ? -1 : static_cast<int>(match - presets.begin()));
    };
    QObject::connect(&workspace.document(), &Document::changed, list, showMatch);
    QObject::connect(list, &QComboBox::textActivated, list,
                     [&workspace](const QString& name) { workspace.loadPreset(name.toStdString()); });
    showMatch();

    const FileKind kind{QObject::tr("Presets"), {".json"}};
    const auto load = [=, &workspace] {
        if (const std::optional<Path> file = askFileToOpen(list, QObject::tr("Load Preset"), kind)) {
            workspace.loadPreset(toText(*file));
        }
    };
    const auto save = [=, &workspace] {
        const Preset preset = partOf(workspace.document().project());
        if (const std::optional<Path> file =
                askFileToSave(list, QObject::tr("Save Preset"), kind, preset.ground ? "ground" : "water")) {
            workspace.savePreset(*file, preset);
        }
    };
    return Panel::row({list, linkButton(workspace, partOf({}).ground.has_value()),
                       Panel::iconButton("open", QObject::tr("Load a preset file"), load),
                       Panel::iconButton("save", QObject::tr("Save as a preset file"), save)});
}

} // namespace imprint
