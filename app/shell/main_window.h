#pragma once

#include "app/brushes/brush_designer.h"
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

    /// The Brushes workspace, in place of the terrain and its docks.
    void showDesigner(bool shown);
    bool showsDesigner() const { return m_designer && !m_designer->isHidden(); }
    /// Null until it has been shown.
    BrushDesigner* designer() { return m_designer; }

signals:
    void workspaceChanged();

protected:
    void closeEvent(QCloseEvent* event) override;

private:
    QDockWidget* addPanel(const char* name, const QString& title, QWidget* panel, Qt::DockWidgetArea area);
    void addDocks();
    void addStatusBar();

    WindowVulkan& m_vulkan;
    Workspace& m_workspace;
    Toolbox m_toolbox;
    FileCommands m_files;
    ViewportWindow* m_viewport; // owned by its container
    ViewportInput m_input;
    BrushDesigner* m_designer = nullptr;
    QByteArray m_terrainLayout;
    bool m_mayClose = false;
};

} // namespace imprint
