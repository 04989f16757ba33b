#include "renderer/gpu/device.h"

#include <algorithm>

namespace imprint {

HeadlessDevice::HeadlessDevice()
{
    const vk::PhysicalDevice physical = m_instance->bestDevice();
    const std::vector<vk::QueueFamilyProperties> families = physical.getQueueFamilyProperties();
    const auto doesBoth = [](const vk::QueueFamilyProperties& family) {
        return (family.queueFlags & vk::QueueFlagBits::eGraphics) &&
               (family.queueFlags & vk::QueueFlagBits::eCompute);
    };
    const auto family =
        static_cast<std::uint32_t>(std::ranges::find_if(families, doesBoth) - families.begin());

    const float priority = 1;
    const vk::DeviceQueueCreateInfo queue{
        .queueFamilyIndex = family, .queueCount = 1, .pQueuePriorities = &priority};
    const vk::PhysicalDeviceFeatures features{.samplerAnisotropy = physical.getFeatures().samplerAnisotropy};
    m_logical = physical.createDeviceUnique(
        {.queueCreateInfoCount = 1, .pQueueCreateInfos = &queue, .pEnabledFeatures = &features});
    m_device = {physical, *m_logical, m_logical->getQueue(family, 0), family};
}

} // namespace imprint
