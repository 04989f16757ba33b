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

    /// Each has its own tools and docks.
    enum class Page { Terrain, Water, Brushes };
    Page page() const { return m_page; }
    void showPage(Page page);
    static Page pageOf(ToolKind tool) { return tool >= ToolKind::Ripples ? Page::Water : Page::Terrain; }
    /// Null until it has been shown.
    BrushDesigner* designer() { return m_designer; }

signals:
    void pageChanged();

protected:
    void closeEvent(QCloseEvent* event) override;

private:
    QDockWidget* addPanel(const char* name, const QString& title, QWidget* panel, Qt::DockWidgetArea area);
    void addTerrainDocks();
    void addWaterDocks();
    void hideDocks();
    void addStatusBar();

    WindowVulkan& m_vulkan;
    Workspace& m_workspace;
    Toolbox m_toolbox;
    FileCommands m_files;
    ViewportWindow* m_viewport; // owned by its container
    ViewportInput m_input;
    BrushDesigner* m_designer = nullptr;
    Page m_page = Page::Terrain;
    std::map<Page, QByteArray> m_layouts; // as each was left
    bool m_mayClose = false;
};

} // namespace imprint
