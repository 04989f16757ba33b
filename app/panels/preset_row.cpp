#include "app/panels/preset_row.h"

#include "app/panels/field.h"
#include "app/panels/file_dialogs.h"
#include "app/panels/panel.h"

#include <QComboBox>
#include <QToolButton>

namespace imprint {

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
    return Panel::row({list, Panel::iconButton("open", QObject::tr("Load a preset file"), load),
                       Panel::iconButton("save", QObject::tr("Save as a preset file"), save)});
}

} // namespace imprint
