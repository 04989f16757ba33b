#pragma once

#include "renderer/gpu/instance.h"

#include <QVulkanInstance>

namespace imprint {

/// Our Vulkan instance, lent to Qt. It must outlive every window that uses it.
class WindowVulkan {
public:
    WindowVulkan();

    QVulkanInstance& qtInstance() { return m_qtInstance; }

    /// Of the best device, as QVulkanWindow counts them.
    int deviceIndex() const;

private:
    Instance m_instance;
    QVulkanInstance m_qtInstance;
};

} // namespace imprint
