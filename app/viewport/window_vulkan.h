#pragma once

#include "renderer/gpu/device.h"

#include <QVulkanInstance>

namespace imprint {

/// Our Vulkan instance, lent to Qt. It must outlive every window that uses it.
class WindowVulkan {
public:
    WindowVulkan();

    QVulkanInstance& qtInstance() { return m_qtInstance; }

    /// Of the best device, as QVulkanWindow counts them.
    int deviceIndex() const;
    bool isSoftware() const { return Device{m_instance->bestDevice()}.isSoftware(); }

private:
    std::shared_ptr<const Instance> m_instance = Instance::shared();
    QVulkanInstance m_qtInstance;
};

} // namespace imprint
