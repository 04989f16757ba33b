#include "app/brushes/brush_export_dialog.h"

#include "app/document/wording.h"
#include "app/panels/panel.h"
#include "app/panels/param_form.h"
#include "model/brush/draw_brush.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QDialogButtonBox>
#include <QLabel>

namespace imprint {

BrushExportDialog::BrushExportDialog(QWidget* parent, BrushOutputs initial)
    : QDialog(parent), m_outputs(std::move(initial))
{
    static const ParamTable<BrushOutputs> table{
        bindParam({"resolution", "Resolution", "", brushResolutions,
                   "Texels along the longer side; 512 if unset, or more for a long strip.",
                   ParamRange{32, 4096}, true},
                  &BrushOutputs::resolution),
        bindParam({"both_sides", "Left and right", "", {}, "Writes each foot too."},
                  &BrushOutputs::bothSides),
        bindParam({"variants", "Variants", "", atlasVariants, "Writes an atlas of this many too.",
                   ParamRange{0, 16}},
                  &BrushOutputs::variants)};
    setWindowTitle(tr("Export Brush"));
    setMinimumWidth(380);
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(new QLabel(tr("Beside the EXR and its real size, write:")));
    for (const BrushMapKind& map : brushMapKinds()) {
        auto* box = new QCheckBox(shown(map.description));
        box->setChecked(std::ranges::count(m_outputs.maps, map.name) != 0);
        connect(box, &QCheckBox::toggled, this, [this, name = map.name](bool ticked) {
            std::erase(m_outputs.maps, name);
            if (ticked) {
                m_outputs.maps.push_back(name);
            }
        });
        layout->addWidget(box);
    }
    layout->addWidget(valueForm(
        table, [this] { return m_outputs; },
        [this](const BrushOutputs& edited, EditPhase) { m_outputs = edited; }));
    layout->addWidget(dialogButtons(*this, tr("Export…")));
}

} // namespace imprint
