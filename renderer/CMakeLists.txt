# Headers only: the loader is opened at run time, so commands that need no device start without it.
find_package(Vulkan REQUIRED)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp *.h)
add_library(imprint_renderer STATIC ${sources})
target_link_libraries(imprint_renderer PUBLIC imprint_model Vulkan::Headers PRIVATE Qt6::Gui ${CMAKE_DL_LIBS})
target_compile_definitions(imprint_renderer PUBLIC
    VK_NO_PROTOTYPES VULKAN_HPP_DISPATCH_LOADER_DYNAMIC=1 VULKAN_HPP_NO_CONSTRUCTORS)
target_precompile_headers(imprint_renderer PRIVATE
    <filesystem> <functional> <span> <variant> <fmt/core.h> <glm/glm.hpp> <vulkan/vulkan.hpp>)
