#include "app/viewport/window_vulkan.h"

#include "model/core/error.h"

#include <QGuiApplication>

namespace imprint {

WindowVulkan::WindowVulkan()
{
    m_qtInstance.setVkInstance(m_instance->handle());
    m_qtInstance.setFlags(QVulkanInstance::NoDebugOutputRedirect);
    if (!m_qtInstance.create()) {
        throw Error(
            "Qt's '{}' platform cannot show a Vulkan window. The editor needs X11, Wayland or Windows.",
            QGuiApplication::platformName().toStdString());
    }
}

int WindowVulkan::deviceIndex() const
{
    const std::vector<vk::PhysicalDevice> devices = m_instance->handle().enumeratePhysicalDevices();
    return static_cast<int>(std::ranges::find(devices, m_instance->bestDevice()) - devices.begin());
}

} // namespace imprint
