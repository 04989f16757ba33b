#pragma once

#include "renderer/gpu/instance.h"

namespace imprint {

/// A device that someone else owns, with one queue for graphics and compute. It must have anisotropic
/// filtering enabled if it offers that; no other feature is needed.
struct Device {
    vk::PhysicalDevice physical;
    vk::Device logical;
    vk::Queue queue;
    std::uint32_t queueFamily = 0;

    std::string name() const { return physical.getProperties().deviceName.data(); }
    bool isSoftware() const { return physical.getProperties().deviceType == vk::PhysicalDeviceType::eCpu; }
};

/// A device of our own, which needs no display.
class HeadlessDevice {
public:
    HeadlessDevice();

    const Device& device() const { return m_device; }

private:
    std::shared_ptr<const Instance> m_instance = Instance::shared();
    vk::UniqueDevice m_logical;
    Device m_device;
};

} // namespace imprint
