#include "app/shell/actions.h"

#include "app/panels/icons.h"
#include "app/shell/main_window.h"
#include "model/core/limits.h"
#include "model/project/land.h"
#include "model/scenario/scenario.h"

#include <QActionGroup>
#include <QCoreApplication>
#include <QDockWidget>
#include <QMenuBar>
#include <QToolBar>
#include <QToolButton>

namespace imprint {
namespace {

class ActionBuilder {
    Q_DECLARE_TR_FUNCTIONS(Actions)

public:
    ActionBuilder(MainWindow& window, const ActionTargets& targets)
        : m_window(window), m_targets(targets), m_toolbar(*window.addToolBar(tr("Toolbar")))
    {
        m_toolbar.setObjectName("toolbar");
        m_toolbar.setMovable(false);
        m_toolbar.setIconSize({18, 18});
        m_toolbar.setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    }

    void addFileMenu()
    {
        QMenu& menu = addEditingMenu(tr("&File"));
        FileCommands& files = m_targets.files;
        add(menu, "new", tr("&New…"), QKeySequence::New, [&files] { files.newFlat(); });
        addButton(add(menu, "open", tr("&Open…"), QKeySequence::Open, [&files] { files.open(); }));
        add(menu, "sample", tr("Open Sam&ple"), {}, [&files] { files.openSample(); });
        QMenu& takes = *menu.addMenu(tr("Sample Water &Takes"));
        for (const std::string& name : sampleTakes()) {
            add(takes, name.c_str(), QString::fromStdString(name), {}, [&files, &window = m_window, name] {
                files.openSample(name);
                window.showPage(Page::Water);
            });
        }
        menu.addSeparator();
        addButton(add(menu, "save", tr("&Save"), QKeySequence::Save, [&files] { files.save(); }));
        add(menu, "saveAs", tr("Save &As…"), tr("Ctrl+Shift+S"), [&files] { files.saveAs(); });
        menu.addSeparator();
        addButton(add(menu, "import", tr("&Import…"), tr("Ctrl+I"), [&files] { files.importTerrain(); }));
        add(menu, "replace", tr("&Replace Terrain…"), {}, [&files] { files.replaceTerrain(); });
        Workspace& workspace = m_targets.workspace;
        QAction& reload =
            add(menu, "reload", tr("Re&load Terrain"), tr("F5"), [&workspace] { workspace.reloadTerrain(); });
        onProject(reload, [&reload](const Project& project) {
            reload.setEnabled(!project.terrain->source.path.empty());
        });
        add(menu, "importSplat", tr("Import Splat&maps…"), {}, [&files] { files.importSplatmaps(); });
        addButton(add(menu, "export", tr("&Export…"), tr("Ctrl+E"), [&files] { files.exportFiles(); }));
        menu.addSeparator();
        add(menu, "quit", tr("&Quit"), tr("Ctrl+Q"), [&window = m_window] { window.close(); });
    }

    void addEditMenu()
    {
        QMenu& menu = addEditingMenu(tr("&Edit"));
        Document& document = m_targets.workspace.document();
        QAction& undo = add(menu, "undo", tr("Undo"), QKeySequence::Undo, [&document] { document.undo(); });
        QAction& redo = add(menu, "redo", tr("Redo"), {}, [&document] { document.redo(); });
        redo.setShortcuts({tr("Ctrl+Shift+Z"), tr("Ctrl+Y")});
        const auto showStep = [](QAction& action, const std::optional<std::string>& label) {
            action.setEnabled(label.has_value());
            action.setText(label ? action.iconText() + " " + QString::fromStdString(*label)
                                 : action.iconText());
        };
        const auto refresh = [&, showStep] {
            showStep(undo, document.history().undoLabel());
            showStep(redo, document.history().redoLabel());
        };
        for (QAction* action : {&undo, &redo}) {
            action->setIconText(action->text());
            addButton(*action);
        }
        QObject::connect(&document, &Document::changed, &menu, refresh);
        refresh();
    }

    void addToolMenu()
    {
        QMenu& menu = addMenu(tr("&Tools"));
        Toolbox& toolbox = m_targets.toolbox;
        auto* tools = new QActionGroup(&menu);
        const auto addTool = [&](ToolKind kind, const char* name, const QString& text, const QString& key) {
            QAction& action = add(menu, name, text, key, [&toolbox, kind] { toolbox.choose(kind); });
            action.setCheckable(true);
            action.setChecked(toolbox.kind() == kind);
            tools->addAction(&action);
            QObject::connect(&toolbox, &Toolbox::chosen, &action,
                             [&action, kind](ToolKind chosen) { action.setChecked(chosen == kind); });
            // The menu and the shortcuts have every tool, and the toolbar those of the page.
            auto* button = new QAction(icon(name), QString(text).remove('&'), &menu);
            button->setCheckable(true);
            button->setToolTip(QString("%1  (%2)").arg(button->text(), key));
            QObject::connect(button, &QAction::triggered, &action, &QAction::trigger);
            onPage(*button, [button, kind, &toolbox](Page page) {
                button->setVisible(page == MainWindow::pageOf(kind));
                button->setChecked(toolbox.kind() == kind);
            });
            m_toolbar.addAction(button);
        };
        addTool(ToolKind::Tracks, "stamp", tr("&Tracks"), tr("T"));
        addTool(ToolKind::Actors, "actors", tr("&Actors"), tr("P"));
        addTool(ToolKind::Paint, "paint", tr("&Paint"), tr("B"));
        addTool(ToolKind::Erase, "erase", tr("&Erase"), tr("E"));
        addTool(ToolKind::Paths, "paths", tr("Pat&hs"), tr("H"));
        addTool(ToolKind::Sculpt, "sculpt", tr("Sc&ulpt"), tr("U"));
        menu.addSeparator();
        addTool(ToolKind::Ripples, "ripples", tr("&Ripples"), tr("R"));
        addTool(ToolKind::Bodies, "bodies", tr("&Bodies"), tr("O"));
        addTool(ToolKind::Outline, "outline", tr("&Outline"), tr("K"));
        addTool(ToolKind::Flow, "flow", tr("&Flow"), tr("G"));
        menu.addSeparator();
        add(menu, "smaller", tr("&Smaller Brush"), tr("["), [&toolbox] { toolbox.scaleRadius(0.8); });
        add(menu, "larger", tr("&Larger Brush"), tr("]"), [&toolbox] { toolbox.scaleRadius(1.25); });
        addPaintActions(menu);
        add(menu, "cancelStroke", tr("&Cancel Stroke"), tr("Esc"), [&toolbox] { toolbox.cancel(); });
    }

    void addViewMenu()
    {
        QMenu& menu = addMenu(tr("&View"));
        addButton(add(menu, "frame", tr("Frame &All"), tr("Home"),
                      [&viewport = m_targets.viewport] { viewport.frameAll(); }));
        addButton(add(menu, "closeup", tr("&Close-up"), tr("F"),
                      [&input = m_targets.input] { input.flyToPointer(); }));
        add(menu, "topDown", tr("T&op Down"), tr("Ctrl+Home"), [&viewport = m_targets.viewport] {
            Camera camera = viewport.camera();
            camera.heading = 0;
            camera.pitch = Viewpoint::pitchRange.max;
            viewport.setCamera(camera);
        });
        addViewModes(*menu.addMenu(tr("&Show")));
        menu.addSeparator();
        for (QAction* action : menu.actions()) {
            onPage(*action, [action](Page page) { action->setEnabled(page != Page::Brushes); });
        }
        auto* spacer = new QWidget;
        spacer->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
        m_toolbar.addWidget(spacer);
        const auto addPage = [&](Page page, const char* name, const QString& text, const QString& key) {
            QAction& action =
                add(menu, name, text, key, [&window = m_window, page] { window.showPage(page); });
            action.setCheckable(true);
            onPage(action, [&action, page](Page shown) { action.setChecked(shown == page); });
            addButton(action);
        };
        addPage(Page::Terrain, "terrain", tr("&Terrain"), tr("Ctrl+1"));
        addPage(Page::Water, "water", tr("&Water"), tr("Ctrl+2"));
        addPage(Page::Brushes, "brushes", tr("&Brushes"), tr("Ctrl+3"));
        menu.addSeparator();
        QMenu* panels = menu.addMenu(tr("&Panels"));
        QObject::connect(panels, &QMenu::aboutToShow, panels, [panels, &window = m_window] {
            panels->clear();
            for (const QDockWidget* dock : window.findChildren<QDockWidget*>()) {
                panels->addAction(dock->toggleViewAction());
            }
        });
    }

private:
    using Page = MainWindow::Page;

    void addPaintActions(QMenu& menu)
    {
        Toolbox& toolbox = m_targets.toolbox;
        const auto addStep = [&](const char* name, const QString& text, const QString& key,
                                 double PaintBrush::* member, double step) {
            add(menu, name, text, key, [&toolbox, member, step] {
                toolbox.changePaint([&](PaintSettings& settings) {
                    settings.brush.*member = std::clamp(settings.brush.*member + step, 0.0, 1.0);
                });
            });
        };
        addStep("softer", tr("Softer"), tr("{"), &PaintBrush::hardness, -0.25);
        addStep("harder", tr("Harder"), tr("}"), &PaintBrush::hardness, 0.25);
        addStep("weaker", tr("Weaker"), tr("-"), &PaintBrush::strength, -0.1);
        addStep("stronger", tr("Stronger"), tr("="), &PaintBrush::strength, 0.1);
        add(menu, "pick", tr("P&ick Layer"), tr("I"), [&toolbox, &input = m_targets.input] {
            if (const std::optional<dvec2> ground = input.lastGround()) {
                toolbox.pickLayer(*ground);
            }
        });
        const auto addFill = [&](const char* name, const QString& text, const QString& key, bool erases) {
            add(menu, name, text, key, [&toolbox, &workspace = m_targets.workspace, text, erases] {
                workspace.change(
                    text, [settings = toolbox.paint(), erases](Project project, const Progress& progress) {
                        PaintBrush brush = settings.brush;
                        brush.strength = 1;
                        brush.mode = erases ? PaintMode::Paint : brush.mode;
                        Stroke(project.splat, erases ? std::nullopt : std::optional(settings.layer), brush,
                               landOf(project))
                            .fill(project.splat, progress);
                        return project;
                    });
            });
        };
        addFill("fill", tr("Fill"), tr("Alt+Backspace"), false);
        addFill("eraseAll", tr("Erase All Paint"), {}, true);
    }

    void addViewModes(QMenu& menu)
    {
        Document& document = m_targets.workspace.document();
        const auto addMode = [&](ViewMode mode, const char* name, const QString& text, const QString& key) {
            QAction& action = add(menu, name, text, key, [&document, &toolbox = m_targets.toolbox, mode] {
                document.edit(tr("Change View"), [&](Project& project) {
                    project.environment.viewMode = mode;
                    project.environment.shownLayer = static_cast<int>(toolbox.paint().layer);
                });
                if (mode == ViewMode::Contours) {
                    emit toolbox.notice(tr("Contours are %L1 m apart.")
                                            .arg(contourInterval(document.project().terrain->bounds)));
                }
            });
            action.setCheckable(true);
            onProject(action, [&action, mode](const Project& project) {
                action.setChecked(project.environment.viewMode == mode);
            });
        };
        addMode(ViewMode::Lit, "showLit", tr("&Lit"), tr("1"));
        addMode(ViewMode::Weights, "showWeights", tr("The Layer's &Weights"), tr("2"));
        addMode(ViewMode::Colors, "showColors", tr("&False Colour"), tr("3"));
        addMode(ViewMode::Slope, "showSlope", tr("&Slope"), tr("4"));
        addMode(ViewMode::Contours, "showContours", tr("&Contours"), tr("5"));
        addMode(ViewMode::Wireframe, "showWireframe", tr("Wi&reframe"), tr("6"));
        menu.addSeparator();
        QAction& mesh = add(menu, "showMesh", tr("Source &Mesh"), tr("M"), [&document] {
            document.edit(tr("Change View"), [](Project& project) {
                project.environment.showsMesh = !project.environment.showsMesh;
            });
        });
        mesh.setCheckable(true);
        onProject(mesh, [&mesh](const Project& project) {
            const MeshPtr& source = project.terrain->source.mesh;
            mesh.setEnabled(source && source->triangles.size() <= limits::shownTriangles);
            mesh.setChecked(project.environment.showsMesh);
        });
    }

    /// Calls `update` now, whenever the project changes, and after a click that has changed only the tick.
    void onProject(QAction& action, const std::function<void(const Project&)>& update)
    {
        Document& document = m_targets.workspace.document();
        const auto refresh = [&document, update] { update(document.project()); };
        QObject::connect(&document, &Document::changed, &action, refresh);
        QObject::connect(&action, &QAction::triggered, &action, refresh);
        refresh();
    }

    /// Calls `update` now, and whenever the page changes.
    void onPage(QAction& action, const std::function<void(Page)>& update)
    {
        QObject::connect(&m_window, &MainWindow::pageChanged, &action,
                         [&window = m_window, update] { update(window.page()); });
        update(m_window.page());
    }

    QMenu& addMenu(const QString& title)
    {
        if (!m_toolbar.actions().isEmpty()) {
            m_toolbar.addSeparator();
        }
        m_group = nullptr;
        return *m_window.menuBar()->addMenu(title);
    }

    /// Its actions are off while a job replaces the project.
    QMenu& addEditingMenu(const QString& title)
    {
        QMenu& menu = addMenu(title);
        m_group = new QActionGroup(&menu);
        JobQueue& jobs = m_targets.workspace.jobs();
        QObject::connect(&jobs, &JobQueue::changed, m_group,
                         [&jobs, group = m_group] { group->setEnabled(!jobs.isBlocking()); });
        return menu;
    }

    QAction& add(QMenu& menu, const char* name, const QString& text, const QKeySequence& shortcut,
                 const std::function<void()>& run)
    {
        QAction* action = menu.addAction(text, shortcut, &menu, run);
        action->setObjectName(name);
        action->setActionGroup(m_group);
        return *action;
    }

    /// The action's name is also its icon's.
    void addButton(QAction& action)
    {
        action.setIcon(icon(qPrintable(action.objectName())));
        action.setIconText(action.iconText().remove("…"));
        action.setToolTip(
            QString("%1  (%2)").arg(action.iconText(), action.shortcut().toString(QKeySequence::NativeText)));
        m_toolbar.addAction(&action);
        if (m_group) { // of files and the history, whose icons everyone knows
            static_cast<QToolButton*>(m_toolbar.widgetForAction(&action))
                ->setToolButtonStyle(Qt::ToolButtonIconOnly);
        }
    }

    MainWindow& m_window;
    const ActionTargets& m_targets;
    QToolBar& m_toolbar;
    QActionGroup* m_group = nullptr;
};

} // namespace

void buildMenus(MainWindow& window, const ActionTargets& targets)
{
    ActionBuilder builder(window, targets);
    builder.addFileMenu();
    builder.addEditMenu();
    builder.addToolMenu();
    builder.addViewMenu();
}

} // namespace imprint
