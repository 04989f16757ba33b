#pragma once

#include "app/document/brush_shelf.h"

#include <QComboBox>

namespace imprint {

/// The shelf as a drop-down list. `currentRow` says which row to show: -1 for the placeholder.
class BrushPicker : public QComboBox {
public:
    BrushPicker(BrushShelf& shelf, std::function<int()> currentRow,
                const std::function<void(const BrushDesign&)>& chosen);

    void refresh() { setCurrentIndex(m_currentRow()); }
    void showPopup() override;

private:
    BrushShelf& m_shelf;
    std::function<int()> m_currentRow;
};

} // namespace imprint
