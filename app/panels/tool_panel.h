#pragma once

#include "app/panels/panel.h"
#include "app/tools/toolbox.h"

namespace imprint {

/// The settings of the current tool.
class ToolPanel : public Panel {
    Q_OBJECT

public:
    ToolPanel(Document& document, Toolbox& toolbox);
};

} // namespace imprint
