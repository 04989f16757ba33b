#pragma once

#include "app/shell/file_commands.h"
#include "app/viewport/viewport_input.h"
#include "app/viewport/window_vulkan.h"

#include <QMainWindow>

namespace imprint {

/// Arranges the viewport, docks and menus around a Workspace, and does nothing else.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    MainWindow(WindowVulkan& vulkan, Workspace& workspace);
    ~MainWindow() override;

    FileCommands& files() { return m_files; }
    ViewportWindow& viewport() { return *m_viewport; }

protected:
    void closeEvent(QCloseEvent* event) override;

private:
    QDockWidget* addPanel(const char* name, const QString& title, QWidget* panel, Qt::DockWidgetArea area);
    void addDocks();
    void addStatusBar();

    Workspace& m_workspace;
    Toolbox m_toolbox;
    FileCommands m_files;
    ViewportWindow* m_viewport; // owned by its container
    ViewportInput m_input;
    bool m_mayClose = false;
};

} // namespace imprint
