#include "renderer/gpu/instance.h"

#include "model/core/error.h"

#include <QByteArray>

#include <algorithm>
#include <atomic>
#include <mutex>

VULKAN_HPP_DEFAULT_DISPATCH_LOADER_DYNAMIC_STORAGE

namespace imprint {
namespace {

constexpr const char* validationLayer = "VK_LAYER_KHRONOS_validation";

std::atomic<int> messageCount = 0;

VKAPI_ATTR VkBool32 VKAPI_CALL onMessage(VkDebugUtilsMessageSeverityFlagBitsEXT /*severity*/,
                                         VkDebugUtilsMessageTypeFlagsEXT /*type*/,
                                         const VkDebugUtilsMessengerCallbackDataEXT* data, void* /*user*/)
{
    ++messageCount;
    fmt::print(stderr, "Vulkan validation: {}\n", data->pMessage);
    return VK_FALSE;
}

[[noreturn]] void failWithoutVulkan(std::string_view cause)
{
    throw Error(
        "Vulkan is not available ({}).\n"
        "Install your GPU's Vulkan driver, or the software one: apt install libvulkan1 mesa-vulkan-drivers\n"
        "Without Vulkan, all but simulate, render, bench and baking tracks still works.",
        cause);
}

int rank(vk::PhysicalDevice device)
{
    using Type = vk::PhysicalDeviceType;
    constexpr std::array bestFirst{Type::eDiscreteGpu, Type::eIntegratedGpu, Type::eVirtualGpu, Type::eCpu};
    return static_cast<int>(std::ranges::find(bestFirst, device.getProperties().deviceType) -
                            bestFirst.begin());
}

vk::UniqueInstance createInstance(bool validate)
{
    if (!qEnvironmentVariableIsSet("XDG_RUNTIME_DIR")) {
        qputenv("NODEVICE_SELECT", "1"); // or Mesa looks for a desktop to pick a GPU by, and prints errors
    }
    static const vk::DynamicLoader loader;
    VULKAN_HPP_DEFAULT_DISPATCHER.init(
        loader.getProcAddress<PFN_vkGetInstanceProcAddr>("vkGetInstanceProcAddr"));

    const std::vector<vk::ExtensionProperties> available = vk::enumerateInstanceExtensionProperties();
    std::vector<const char*> extensions;
    for (const vk::ExtensionProperties& extension : available) {
        const std::string_view name(extension.extensionName.data());
        if (name.starts_with("VK_KHR_") && name.ends_with("_surface")) { // whichever the window system needs
            extensions.push_back(extension.extensionName.data());
        }
    }
    const vk::ApplicationInfo application{.pApplicationName = "Imprint", .apiVersion = VK_API_VERSION_1_0};
    const auto synchronization = vk::ValidationFeatureEnableEXT::eSynchronizationValidation;
    const auto features = vk::ValidationFeaturesEXT{}.setEnabledValidationFeatures(synchronization);
    vk::InstanceCreateInfo info{.pApplicationInfo = &application};
    if (validate) {
        extensions.insert(extensions.end(),
                          {VK_EXT_DEBUG_UTILS_EXTENSION_NAME, VK_EXT_VALIDATION_FEATURES_EXTENSION_NAME});
        info.setPNext(&features).setPEnabledLayerNames(validationLayer);
    }
    // A unique handle copies no functions, so it can be made before the dispatcher knows the instance.
    vk::UniqueInstance instance = vk::createInstanceUnique(info.setPEnabledExtensionNames(extensions));
    VULKAN_HPP_DEFAULT_DISPATCHER.init(*instance);
    return instance;
}

} // namespace

Instance::Instance()
{
    const bool validate = !qEnvironmentVariableIsEmpty("IMPRINT_VALIDATE");
    std::vector<vk::PhysicalDevice> devices;
    try {
        m_instance = createInstance(validate);
        devices = m_instance->enumeratePhysicalDevices();
    } catch (const vk::LayerNotPresentError&) {
        throw Error("IMPRINT_VALIDATE needs the validation layer: apt install vulkan-validationlayers");
    } catch (const std::runtime_error& failure) {
        failWithoutVulkan(failure.what());
    }
    if (devices.empty()) {
        failWithoutVulkan("no device");
    }
    m_bestDevice = std::ranges::min(devices, {}, rank);

    if (validate) {
        using Severity = vk::DebugUtilsMessageSeverityFlagBitsEXT;
        using Type = vk::DebugUtilsMessageTypeFlagBitsEXT;
        m_messenger = m_instance->createDebugUtilsMessengerEXTUnique(
            {.messageSeverity = Severity::eWarning | Severity::eError,
             .messageType = Type::eValidation | Type::ePerformance,
             .pfnUserCallback = onMessage});
    }
}

std::shared_ptr<const Instance> Instance::shared()
{
    static std::mutex mutex;
    static std::weak_ptr<const Instance> alive;
    const std::scoped_lock lock(mutex);
    std::shared_ptr<const Instance> instance = alive.lock();
    alive = instance = instance ? instance : std::make_shared<const Instance>();
    return instance;
}

int Instance::validationMessageCount()
{
    return messageCount;
}

} // namespace imprint
