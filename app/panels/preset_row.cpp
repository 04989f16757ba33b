#include "app/panels/preset_row.h"

#include "app/document/wording.h"
#include "app/panels/field.h"
#include "app/panels/file_dialogs.h"
#include "app/panels/panel.h"
#include "app/panels/preset_library.h"
#include "model/project/preset.h"
#include "model/project/preset_link.h"

#include <QApplication>
#include <QComboBox>
#include <QTextDocument>
#include <QToolButton>

namespace imprint {

namespace {

QToolButton* linkButton(Workspace& workspace, const Preset& kind)
{
    Document& document = workspace.document();
    const auto isOurs = [kind](const PresetLink& link) { return link.values.sharesPartWith(kind); };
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

QWidget* presetRow(Workspace& workspace, const char* objectName, const PresetKind& kind)
{
    Document& document = workspace.document();
    auto* list = new QComboBox;
    list->setObjectName(objectName);
    list->setPlaceholderText(QObject::tr("Custom"));
    ignoreWheel(*list);
    std::vector<Preset> presets;
    for (const std::string& name : kind.builtins) {
        list->addItem(titleOf(name));
        presets.push_back(findPreset(name));
    }
    const auto showMatch = [=] {
        const auto match = std::ranges::find(presets, kind.current());
        list->setCurrentIndex(match == presets.end() ? -1 : static_cast<int>(match - presets.begin()));
    };
    QObject::connect(&document, &Document::changed, list, showMatch);
    QObject::connect(list, &QComboBox::activated, list, [=, &document](int index) {
        document.edit(QObject::tr("Load Preset"),
                      [&](Project& project) { kind.apply(presets[index], project); });
    });
    showMatch();

    const auto browse = [=, &workspace] { PresetLibrary(list->window(), workspace, kind).exec(); };
    const auto save = [=, &workspace] {
        if (const std::optional<Path> file =
                askFileToSave(list, QObject::tr("Save Preset"), {QObject::tr("Presets"), {".json"}},
                              QString::fromStdString(kind.name))) {
            workspace.savePreset(*file, kind.current());
        }
    };
    return Panel::row(
        {list, Panel::iconButton("library", QObject::tr("The preset library, and preset files"), browse),
         linkButton(workspace, kind.current()),
         Panel::iconButton("save", QObject::tr("Save as a preset file"), save)});
}

} // namespace imprint
