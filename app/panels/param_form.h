#pragma once

#include "app/document/document.h"
#include "app/document/wording.h"
#include "app/panels/field.h"

#include <map>

class QFormLayout;
class QLabel;

namespace imprint {

/// A row for each descriptor: label, field, tooltip and range check. A field's object name is its key.
class ParamForm : public QWidget {
    Q_OBJECT

public:
    using Read = std::function<ParamValue(const std::string& key)>;
    using Write = std::function<void(const ParamSpec&, const ParamValue&, EditPhase)>;

    ParamForm(const std::vector<ParamSpec>& specs, Read read, Write write);

    /// Gives each label a context menu that puts back the value from `usual`.
    void offerReset(const Read& usual);

    /// Reads every value again.
    void refresh();

    /// Shows only the rows whose key `isShown` accepts.
    void filterRows(const std::function<bool(const std::string&)>& isShown);

    /// A check box without which the advanced rows are hidden.
    QWidget* advancedSwitch();

    Field& field(const std::string& key) { return *m_fields.at(key); }

private:
    void write(const ParamSpec& spec, const ParamValue& value, EditPhase phase);

    std::vector<ParamSpec> m_specs;
    Read m_read;
    Write m_write;
    QFormLayout* m_layout;
    std::map<std::string, Field*> m_fields;
};

/// A label as wide as a form's, so that stacked forms and rows line up.
QLabel* formLabel(const QString& text);

/// A form for a value that lives outside the project, such as a tool's settings.
template <class Owner>
ParamForm* valueForm(const ParamTable<Owner>& table, const std::type_identity_t<std::function<Owner()>>& get,
                     const std::type_identity_t<std::function<void(const Owner&, EditPhase)>>& set)
{
    auto* form = new ParamForm(
        specsOf(table), [=](const std::string& key) { return findParam(table, key).get(get()); },
        [=](const ParamSpec& spec, const ParamValue& value, EditPhase phase) {
            Owner owner = get();
            findParam(table, spec.key).set(owner, value);
            set(owner, phase);
        });
    form->offerReset([=](const std::string& key) { return findParam(table, key).get(Owner()); });
    return form;
}

/// Shows a change to the project, and makes it one step of the history once it is done.
void editProject(Document& document, const QString& label, EditPhase phase,
                 const std::function<void(Project&)>& change);

/// Those of the linked preset, or else the defaults.
template <class Owner>
Owner usualValues([[maybe_unused]] const Project& project)
{
    if constexpr (std::is_same_v<Owner, GroundMaterial> || std::is_same_v<Owner, WaterMaterial>) {
        for (const PresetLink& link : project.presetLinks) {
            if (const auto values =
                    std::get<std::optional<Owner>>(std::tuple(link.values.ground, link.values.water))) {
                return *values;
            }
        }
    }
    return {};
}

/// A form for the part of the project that `part` picks. A drag previews, and is one step of the history.
template <class Owner, class Part>
ParamForm* projectForm(Document& document, const ParamTable<Owner>& table, Part part)
{
    auto* form = new ParamForm(
        specsOf(table),
        [=, &document](const std::string& key) {
            return findParam(table, key).get(std::invoke(part, document.project()));
        },
        [=, &document](const ParamSpec& spec, const ParamValue& value, EditPhase phase) {
            editProject(
                document, ParamForm::tr("Change %1").arg(shown(spec.label)), phase,
                [&](Project& project) { findParam(table, spec.key).set(std::invoke(part, project), value); });
        });
    form->offerReset([=, &document](const std::string& key) {
        return findParam(table, key).get(usualValues<Owner>(document.project()));
    });
    QObject::connect(&document, &Document::changed, form, &ParamForm::refresh);
    return form;
}

} // namespace imprint
