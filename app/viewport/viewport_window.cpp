#include "app/viewport/viewport_window.h"

namespace imprint {

class ViewportWindow::Callbacks : public QVulkanWindowRenderer {
public:
    explicit Callbacks(ViewportWindow& window) : m_window(window) {}

    void initResources() override
    {
        const Device device{m_window.physicalDevice(), m_window.device(), m_window.graphicsQueue(),
                            m_window.graphicsQueueFamilyIndex()};
        try {
            m_window.m_preview = std::make_unique<LivePreview>(device, m_window.defaultRenderPass(),
                                                               m_window.m_document.project());
            m_window.m_droppedPages = 0;
            m_window.m_feed.restart();
        } catch (const std::exception& failure) {
            emit m_window.notice(tr("The viewport could not start: %1").arg(failure.what()));
        }
    }

    void releaseResources() override { m_window.m_preview.reset(); }
    void startNextFrame() override { m_window.drawFrame(); }

private:
    ViewportWindow& m_window;
};

ViewportWindow::ViewportWindow(QVulkanInstance& instance, int deviceIndex, Document& document)
    : m_document(document), m_feed(document)
{
    setVulkanInstance(&instance);
    setPhysicalDeviceIndex(deviceIndex);
    setPreferredColorFormats(
        {VK_FORMAT_B8G8R8A8_UNORM, VK_FORMAT_R8G8B8A8_UNORM}); // the picture is encoded already
    setFlags(PersistentResources);                             // or minimising would wipe the tracks

    m_nextFrame.setSingleShot(true);
    m_nextFrame.setTimerType(Qt::PreciseTimer);
    connect(&m_nextFrame, &QTimer::timeout, this, &QWindow::requestUpdate);
    connect(&m_feed, &SceneFeed::ready, this, &QWindow::requestUpdate);
    connect(&m_feed, &SceneFeed::failed, this, &ViewportWindow::notice);
    connect(&document, &Document::changed, this, &ViewportWindow::onDocumentChanged);
    connect(&document, &Document::wasReset, this, [this] {
        m_bounds = m_document.project().terrain->bounds;
        setCamera(Camera::at(m_document.viewpoint(), m_document.project().terrain->field));
    });
}

ViewportWindow::~ViewportWindow()
{
    destroy(); // releases the device while the callbacks can still reach our members
}

QVulkanWindowRenderer* ViewportWindow::createRenderer()
{
    return new Callbacks(*this);
}

void ViewportWindow::setCamera(const Camera& camera)
{
    m_camera = camera;
    m_document.setViewpoint(camera.viewpoint(m_document.project().terrain->field));
    requestUpdate();
    emit cameraChanged();
}

void ViewportWindow::frameAll()
{
    const Terrain& terrain = *m_document.project().terrain;
    Viewpoint viewpoint = framingViewpoint(terrain);
    viewpoint.distance *=
        std::max(1.0, 1.2 * height() / std::max(width(), 1)); // a narrow view needs more room
    setCamera(Camera::at(viewpoint, terrain.field));
}

void ViewportWindow::setOverlay(Overlay overlay)
{
    if (overlay != m_overlay) {
        m_overlay = std::move(overlay);
        requestUpdate();
    }
}

void ViewportWindow::press(const std::vector<Contact>& contacts)
{
    if (!contacts.empty()) {
        withPreview([&](LivePreview& preview) { preview.press(contacts); });
        requestUpdate();
    }
}

void ViewportWindow::clearTracks()
{
    withPreview(&LivePreview::clearTracks);
    requestUpdate();
}

Ray ViewportWindow::rayAt(QPointF position) const
{
    const dvec2 view = glm::max(dvec2(width(), height()), 1.0);
    return m_camera.rayThrough(2.0 * dvec2(position.x(), position.y()) / view - 1.0, view.x / view.y);
}

bool ViewportWindow::isSettled() const
{
    return m_preview && m_preview->hasScene() && m_feed.isIdle() && m_preview->isAtRest(m_camera);
}

void ViewportWindow::onDocumentChanged()
{
    const Project& project = m_document.project();
    withPreview([&](LivePreview& preview) { preview.setProject(project); });

    // A terrain that moved or changed size by a quarter would be lost from view.
    const Bounds before = std::exchange(m_bounds, project.terrain->bounds);
    const double shift = glm::distance(before.min, m_bounds.min) + glm::distance(before.max, m_bounds.max);
    if (shift > 0.25 * glm::length(m_bounds.extent())) {
        frameAll();
    }
}

void ViewportWindow::withPreview(const std::function<void(LivePreview&)>& use)
{
    try {
        if (m_preview) {
            use(*m_preview);
        }
    } catch (const std::exception& failure) {
        emit notice(tr("Preview: %1").arg(failure.what()));
    }
}

void ViewportWindow::drawFrame()
{
    const ivec2 size(swapChainImageSize().width(), swapChainImageSize().height());
    bool prepared = false;
    withPreview([&](LivePreview& preview) {
        if (const std::shared_ptr<const SceneUpdate> update = m_feed.take()) {
            preview.apply(*update);
        }
        if (preview.hasScene()) {
            preview.prepareFrame(m_camera, size, m_overlay);
            prepared = true;
        }
    });

    const vk::CommandBuffer commands(currentCommandBuffer());
    std::array<vk::ClearValue, 2> clear{};
    clear[0].color.float32 = std::array{0.11F, 0.12F, 0.14F, 1.0F};
    commands.beginRenderPass(vk::RenderPassBeginInfo{.renderPass = defaultRenderPass(),
                                                     .framebuffer = currentFramebuffer(),
                                                     .renderArea = {{0, 0}, toExtent(size)}}
                                 .setClearValues(clear),
                             vk::SubpassContents::eInline);
    if (prepared) {
        m_preview->compositor().record(commands);
    }
    commands.endRenderPass();
    frameReady();

    m_nextFrame.stop();
    if (prepared && m_preview) {
        scheduleNextFrame();
    }
}

void ViewportWindow::scheduleNextFrame()
{
    if (const std::optional<double> due = m_preview->nextFrameDue()) {
        m_nextFrame.start(static_cast<int>(std::ceil(1000 * *due)));
    }
    const std::size_t dropped = m_preview->ground().pages().droppedCount();
    if (std::exchange(m_droppedPages, dropped) != dropped) {
        emit notice(
            tr("The tracks have filled their memory, so the oldest were dropped. A larger cell holds more."));
    }
}

} // namespace imprint
