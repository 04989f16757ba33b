#pragma once

#include "app/document/document.h"
#include "app/panels/panel.h"
#include "app/viewport/probe_report.h"

namespace imprint {

/// The ground where the cursor is or last was: its state, its cross-section, its future, and what it means to
/// a game.
class ProbePanel : public Panel {
    Q_OBJECT

public:
    ProbePanel(Document& document, const std::function<std::optional<ProbeReport>()>& probe);

private:
    static QString summary(const ProbeReport& report);
};

} // namespace imprint
