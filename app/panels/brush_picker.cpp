#include "app/panels/brush_picker.h"

#include "app/panels/field.h"

namespace imprint {

BrushPicker::BrushPicker(BrushShelf& shelf, std::function<int()> currentRow,
                         const std::function<void(const BrushDesign&)>& chosen)
    : m_shelf(shelf), m_currentRow(std::move(currentRow))
{
    setModel(&shelf);
    setIconSize({24, 24});
    setMaxVisibleItems(16);
    QPalette colors = palette(); // the placeholder names a brush that is not on the shelf
    colors.setBrush(QPalette::PlaceholderText, colors.text());
    setPalette(colors);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    ignoreWheel(*this);
    connect(this, &QComboBox::activated, this, [this, chosen](int row) {
        chosen(BrushDesign(m_shelf.entry(row).design)); // a copy: choosing may change the shelf
        refresh();
    });
    connect(&shelf, &BrushShelf::dataChanged, this, &BrushPicker::refresh, Qt::QueuedConnection);
    refresh();
}

void BrushPicker::showPopup()
{
    m_shelf.wantThumbnails();
    QComboBox::showPopup();
}

} // namespace imprint
