#pragma once

#include "app/document/document.h"
#include "app/panels/panel.h"

class QLabel;

namespace imprint {

/// The quality tier, what the project costs at it, and what it cannot hold.
class TierPanel : public Panel {
    Q_OBJECT

public:
    explicit TierPanel(Document& document);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void refresh();

    const Document& m_document;
    QLabel* m_costs;
    QLabel* m_problems;
};

} // namespace imprint
