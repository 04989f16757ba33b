#pragma once

#include <vulkan/vulkan.hpp>

#include <memory>

namespace imprint {

/// The Vulkan instance, for windows and for headless work alike. With IMPRINT_VALIDATE set in the environment
/// it runs under the validation layer, and prints and counts the layer's messages.
class Instance {
public:
    /// Throws an Error that says what to install if there is no Vulkan.
    Instance();

    /// The one that is alive, or else a new one. All devices share the functions that it loads.
    static std::shared_ptr<const Instance> shared();

    vk::Instance handle() const { return *m_instance; }

    /// A discrete GPU before an integrated one, and a software device last.
    vk::PhysicalDevice bestDevice() const { return m_bestDevice; }

    /// Over the life of the process.
    static int validationMessageCount();

private:
    vk::UniqueInstance m_instance;
    vk::UniqueDebugUtilsMessengerEXT m_messenger;
    vk::PhysicalDevice m_bestDevice;
};

} // namespace imprint
