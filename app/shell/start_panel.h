#pragma once

#include "app/panels/panel.h"
#include "app/shell/file_commands.h"
#include "app/shell/pages.h"

namespace imprint {

/// What to begin with: a new project, a recent one or a sample.
class StartPanel : public Panel {
    Q_OBJECT

public:
    explicit StartPanel(FileCommands& files);

signals:
    void pageWanted(imprint::Page page);

protected:
    void showEvent(QShowEvent* event) override;

private:
    QListWidget* m_recent;
};

} // namespace imprint
