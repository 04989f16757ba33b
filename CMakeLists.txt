cmake_minimum_required(VERSION 3.25)
project(Imprint VERSION 0.1.0 LANGUAGES C CXX)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

if(NOT CMAKE_BUILD_TYPE)
    set(CMAKE_BUILD_TYPE Release)
endif()

option(BUILD_TESTING "Build the tests" ON)

find_package(Qt6 6.4 REQUIRED COMPONENTS Core Gui Widgets Svg)

# What every target of ours is compiled with.
add_library(imprint_options INTERFACE)
target_include_directories(imprint_options INTERFACE ${PROJECT_SOURCE_DIR})
target_compile_definitions(imprint_options INTERFACE
    IMPRINT_VERSION="${PROJECT_VERSION}" GLM_FORCE_DEPTH_ZERO_TO_ONE GLM_ENABLE_EXPERIMENTAL)
if(MSVC)
    target_compile_options(imprint_options INTERFACE /W4 /utf-8)
else()
    # The -fno options let loops with sqrt and clamps vectorise; results stay IEEE. Without fused
    # multiply-adds, exports have the same bytes on every processor.
    target_compile_options(imprint_options INTERFACE
        -Wall -Wextra -Wpedantic -Wshadow -Wno-missing-field-initializers
        -fno-math-errno -fno-trapping-math -ffp-contract=off)
endif()

add_subdirectory(model)
add_subdirectory(shaders)
add_subdirectory(renderer)
add_subdirectory(app)
add_subdirectory(resources/desktop)

if(BUILD_TESTING)
    enable_testing()
    add_subdirectory(tests)
endif()
