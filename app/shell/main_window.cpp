#include "app/shell/main_window.h"

#include "app/panels/body_panel.h"
#include "app/panels/ground_panel.h"
#include "app/panels/layers_panel.h"
#include "app/panels/probe_panel.h"
#include "app/panels/scene_panel.h"
#include "app/panels/take_panel.h"
#include "app/panels/timeline.h"
#include "app/panels/tool_panel.h"
#include "app/panels/water_panel.h"
#include "app/panels/water_tool_panel.h"
#include "app/panels/waters_panel.h"
#include "app/shell/actions.h"
#include "app/shell/job_status.h"

#include <QCloseEvent>
#include <QDockWidget>
#include <QLabel>
#include <QStackedWidget>
#include <QStatusBar>

namespace imprint {

MainWindow::MainWindow(WindowVulkan& vulkan, Workspace& workspace)
    : m_vulkan(vulkan),
      m_workspace(workspace),
      m_toolbox(workspace.document(), workspace.transport()),
      m_files(*this, workspace),
      m_viewport(new ViewportWindow(vulkan, workspace.document(), workspace.transport())),
      m_input(*m_viewport, workspace.document(), m_toolbox)
{
    QWidget* container = QWidget::createWindowContainer(m_viewport);
    container->setMinimumSize(240, 180);
    container->setFocusPolicy(Qt::StrongFocus);
    auto* pages = new QStackedWidget;
    pages->addWidget(container);
    setCentralWidget(pages);
    setAcceptDrops(true);
    installEventFilter(&m_files);
    m_viewport->installEventFilter(&m_files); // the container hands drops to the window, not to us

    addTerrainDocks();
    buildMenus(*this, {workspace, m_files, m_toolbox, *m_viewport, m_input});
    addToolBar(Qt::BottomToolBarArea, new Timeline(workspace.transport()));
    addStatusBar();
    resize(QSize(1500, 880).boundedTo(screen()->availableSize()));
    container->setFocus();

    const auto showTitle = [this] {
        setWindowTitle(tr("%1[*] – Imprint").arg(m_files.projectName()));
        setWindowModified(m_workspace.document().isModified());
    };
    connect(&workspace.document(), &Document::changed, this, showTitle);
    connect(&workspace.jobs(), &JobQueue::changed, this,
            [this] { m_input.setLocked(m_workspace.jobs().isBlocking()); });
    connect(&m_toolbox, &Toolbox::chosen, this, [this](ToolKind kind) { showPage(pageOf(kind)); });
    connect(&workspace, &Workspace::brushImported, this, [this] { showPage(Page::Brushes); });
    connect(&workspace, &Workspace::terrainImported, this, [this] { showPage(Page::Terrain); });
    showTitle();
}

MainWindow::~MainWindow()
{
    // The panels and the viewport use our members, which would go before QWidget deletes its children.
    qDeleteAll(findChildren<QDockWidget*>());
    delete centralWidget();
}

void MainWindow::showPage(Page page)
{
    const Page before = std::exchange(m_page, page);
    if (page == before) {
        emit pageChanged(); // all the same: the click has unticked its button
        return;
    }
    m_toolbox.release();
    m_layouts[before] = saveState();
    hideDocks();
    auto* pages = static_cast<QStackedWidget*>(centralWidget());
    if (page == Page::Brushes && !m_designer) { // it has a device of its own, so it waits until it is wanted
        m_designer = new BrushDesigner(m_vulkan, m_workspace);
        m_designer->patch().installEventFilter(&m_files);
        pages->addWidget(m_designer);
    }
    if (m_designer) { // a hidden page must not set the window's least size
        m_designer->setSizePolicy(page == Page::Brushes ? QSizePolicy::Preferred : QSizePolicy::Ignored,
                                  QSizePolicy::Preferred);
    }
    pages->setCurrentIndex(page == Page::Brushes ? 1 : 0);
    if (m_layouts.contains(page)) {
        restoreState(m_layouts[page]);
    } else if (page == Page::Water) {
        addWaterDocks();
    }
    findChild<Timeline*>()->setVisible(page != Page::Brushes);
    m_files.setDropsBrushes(page == Page::Brushes);

    Transport::Controls controls = m_workspace.transport().controls();
    controls.watchesWater = page == Page::Water;
    controls.playing = controls.playing && page != Page::Brushes;
    m_workspace.transport().setControls(controls);
    if (page != Page::Brushes && page != pageOf(m_toolbox.kind())) {
        m_toolbox.choose(page == Page::Water ? ToolKind::Ripples : ToolKind::Tracks);
    }
    emit pageChanged();
}

void MainWindow::hideDocks()
{
    for (QDockWidget* dock : findChildren<QDockWidget*>()) {
        dock->hide();
    }
}

void MainWindow::addWaterDocks()
{
    QDockWidget* tool = addPanel("waterTool", tr("Water Tool"), new WaterToolPanel(m_workspace, m_toolbox),
                                 Qt::LeftDockWidgetArea);
    QDockWidget* material =
        addPanel("waterMaterial", tr("Water"), new WaterPanel(m_workspace), Qt::LeftDockWidgetArea);
    QDockWidget* waters = addPanel("waters", tr("Lakes and Rivers"), new WatersPanel(m_workspace, m_toolbox),
                                   Qt::RightDockWidgetArea);
    QDockWidget* body =
        addPanel("body", tr("Body"), new BodyPanel(m_workspace, m_toolbox), Qt::RightDockWidgetArea);
    auto* take = findChild<QDockWidget*>("take");
    take->show();
    tabifyDockWidget(take, waters);
    tabifyDockWidget(waters, body);
    for (QDockWidget* dock : {tool, material, waters, body}) {
        dock->show();
    }
    resizeDocks({tool, material}, {170, 560}, Qt::Vertical);
    (m_toolbox.kind() == ToolKind::Bodies ? body : waters)->raise();
    connect(&m_toolbox, &Toolbox::chosen, waters, [waters, body](ToolKind kind) {
        if (kind >= ToolKind::Bodies) {
            (kind == ToolKind::Bodies ? body : waters)->raise();
        }
    });
}

QDockWidget* MainWindow::addPanel(const char* name, const QString& title, QWidget* panel,
                                  Qt::DockWidgetArea area)
{
    auto* dock = new QDockWidget(title);
    dock->setObjectName(name);
    dock->setWidget(scrolling(panel));
    addDockWidget(area, dock);
    connect(&m_workspace.jobs(), &JobQueue::changed, panel,
            [this, panel] { panel->setEnabled(!m_workspace.jobs().isBlocking()); });
    return dock;
}

void MainWindow::addTerrainDocks()
{
    auto* toolPanel = new ToolPanel(m_workspace, m_toolbox);
    connect(toolPanel, &ToolPanel::designerWanted, this, [this] { showPage(Page::Brushes); });
    QDockWidget* tool = addPanel("tool", tr("Tool"), toolPanel, Qt::LeftDockWidgetArea);
    QDockWidget* ground =
        addPanel("ground", tr("Ground"), new GroundPanel(m_workspace), Qt::LeftDockWidgetArea);
    QDockWidget* layers =
        addPanel("layers", tr("Layers"), new LayersPanel(m_workspace, m_toolbox), Qt::RightDockWidgetArea);
    QDockWidget* scene = addPanel("scene", tr("Scene"), new ScenePanel(m_workspace), Qt::RightDockWidgetArea);
    QDockWidget* take = addPanel("take", tr("Take"), new TakePanel(m_workspace), Qt::RightDockWidgetArea);
    const auto readProbe = [this] {
        return m_input.lastGround() ? m_viewport->probe(*m_input.lastGround()) : std::nullopt;
    };
    QDockWidget* probe = addPanel("probe", tr("Probe"), new ProbePanel(m_workspace.document(), readProbe),
                                  Qt::RightDockWidgetArea);
    resizeDocks({tool, ground}, {300, 440}, Qt::Vertical);
    setTabPosition(Qt::AllDockWidgetAreas, QTabWidget::North);
    for (QDockWidget* tab : {scene, take, probe}) {
        tabifyDockWidget(layers, tab);
    }
    layers->raise();

    // After an import, what it chose is the first thing to check; after that, painting needs the layers.
    connect(&m_workspace, &Workspace::terrainImported, scene, &QWidget::raise);
    connect(&m_toolbox, &Toolbox::chosen, layers, [layers](ToolKind kind) {
        if (kind == ToolKind::Paint) {
            layers->raise();
        }
    });
}

void MainWindow::addStatusBar()
{
    auto* hint = new QLabel;
    hint->setProperty("role", "note");
    hint->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    const auto showHint = [this, hint] {
        hint->setText(
            m_page == Page::Brushes
                ? tr("Drag a stacked shape or its handles; Shift snaps  ·  Wheel zooms  ·  Drop a mesh or an "
                     "image to bake it")
                : tr("%1  ·  Right-drag orbits  ·  Middle-drag pans  ·  Wheel zooms  ·  F goes close")
                      .arg(m_toolbox.hint()));
    };
    connect(&m_toolbox, &Toolbox::changed, hint, showHint);
    connect(this, &MainWindow::pageChanged, hint, showHint);
    showHint();
    statusBar()->addWidget(hint, 1);
    statusBar()->addPermanentWidget(new JobStatus(m_workspace.jobs()));

    const auto showNotice = [this](const QString& message) { statusBar()->showMessage(message, 10000); };
    connect(&m_workspace, &Workspace::notice, this, showNotice);
    connect(&m_toolbox, &Toolbox::notice, this, showNotice);
    connect(m_viewport, &ViewportWindow::notice, this, showNotice);
}

void MainWindow::closeEvent(QCloseEvent* event)
{
    event->setAccepted(m_mayClose);
    if (m_mayClose) {
        return;
    }
    // A running save or export finishes first; a running import is of no more use.
    JobQueue& jobs = m_workspace.jobs();
    if (jobs.isBusy()) {
        jobs.cancelBlocking();
        connect(&jobs, &JobQueue::changed, this, &QWidget::close,
                Qt::ConnectionType(Qt::SingleShotConnection | Qt::QueuedConnection));
        return;
    }
    m_files.afterSettling([this] {
        m_mayClose = true;
        QMetaObject::invokeMethod(this, &QWidget::close, Qt::QueuedConnection);
    });
}

} // namespace imprint
