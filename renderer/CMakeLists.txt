# Headers only: the loader is opened at run time, so commands that need no device start without it.
find_package(Vulkan REQUIRED COMPONENTS glslc)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp *.h)
add_library(imprint_renderer STATIC ${sources})
target_link_libraries(imprint_renderer PUBLIC imprint_model Vulkan::Headers PRIVATE Qt6::Gui ${CMAKE_DL_LIBS})
target_compile_definitions(imprint_renderer PUBLIC
    VK_NO_PROTOTYPES VULKAN_HPP_DISPATCH_LOADER_DYNAMIC=1 VULKAN_HPP_NO_CONSTRUCTORS)
target_precompile_headers(imprint_renderer PRIVATE
    <filesystem> <functional> <span> <variant> <fmt/core.h> <glm/glm.hpp> <vulkan/vulkan.hpp>)

set(shaderRoot ${PROJECT_SOURCE_DIR}/shaders)
file(GLOB_RECURSE shaders CONFIGURE_DEPENDS RELATIVE ${shaderRoot}
    ${shaderRoot}/*.comp ${shaderRoot}/*.vert ${shaderRoot}/*.frag)
foreach(shader IN LISTS shaders)
    set(binary ${CMAKE_CURRENT_BINARY_DIR}/shaders/${shader}.spv)
    cmake_path(GET binary PARENT_PATH binaryFolder)
    file(MAKE_DIRECTORY ${binaryFolder})
    add_custom_command(OUTPUT ${binary}
        COMMAND Vulkan::glslc -O -Werror --target-env=vulkan1.0 -I ${shaderRoot} -MD -MF ${binary}.d
                -o ${binary} ${shaderRoot}/${shader}
        DEPENDS ${shaderRoot}/${shader}
        DEPFILE ${binary}.d
        COMMENT "Compiling shader ${shader}")
    list(APPEND binaries ${binary})
endforeach()
qt_add_resources(imprint_renderer shaders BASE ${CMAKE_CURRENT_BINARY_DIR} PREFIX / FILES ${binaries})
