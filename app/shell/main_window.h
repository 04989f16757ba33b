#pragma once

#include "app/brushes/brush_designer.h"
#include "app/shell/file_drop.h"
#include "app/shell/pages.h"
#include "app/viewport/viewport_input.h"
#include "app/viewport/viewport_window.h"

#include <QMainWindow>

namespace imprint {

/// Arranges the viewport, docks and menus around a Workspace, and does nothing else.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    MainWindow(WindowVulkan& vulkan, Workspace& workspace, Page page = Page::Ground);
    ~MainWindow() override;

    FileCommands& files() { return m_files; }
    ViewportWindow& viewport() { return *m_viewport; }

    Page page() const { return m_page; }
    void showPage(Page page);
    /// Puts every page's docks back as they were at first.
    void resetDocks();

    /// Reloads the shaders of a source folder whenever one is saved.
    void watchShaders(const Path& folder);

    /// Null until it has been shown.
    BrushDesigner* designer() { return m_designer; }

signals:
    /// Or what its hints depend on.
    void pageChanged();

protected:
    void closeEvent(QCloseEvent* event) override;

private:
    void enterPage();
    QDockWidget* addPanel(const char* name, const QString& title, QWidget* panel);
    void addDocks();
    void addPageTabs();
    void addStatusBar();

    WindowVulkan& m_vulkan;
    Workspace& m_workspace;
    Toolbox m_toolbox;
    FileCommands m_files;
    FileDrop m_drop{*this, m_workspace, m_files};
    ViewportWindow* m_viewport; // owned by its container
    ViewportInput m_input;
    BrushDesigner* m_designer = nullptr;
    Page m_page;
    bool m_mayClose = false;
};

} // namespace imprint
