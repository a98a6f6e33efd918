cmake_minimum_required(VERSION 3.25)
project(glassbox VERSION 1.0.0 DESCRIPTION "Two programming games that you can see inside" LANGUAGES CXX)

# A project that pulls Glassbox in gets the two engines alone, which need no other package.
option(GLASSBOX_APP "Build the program (needs the GUI packages)" ${PROJECT_IS_TOP_LEVEL})
option(GLASSBOX_TESTS "Build the tests" ${PROJECT_IS_TOP_LEVEL})
option(GLASSBOX_WERROR "Treat compiler warnings as errors" OFF)
set(GLASSBOX_SANITIZE "" CACHE STRING "Sanitizers to build with, such as address,undefined or thread")

set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
if(PROJECT_IS_TOP_LEVEL)
    set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin")
    set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
endif()

if(GLASSBOX_SANITIZE)
    add_compile_options(-fsanitize=${GLASSBOX_SANITIZE} -fno-sanitize-recover=all -fno-omit-frame-pointer)
    add_compile_definitions(_GLIBCXX_ASSERTIONS)
    add_link_options(-fsanitize=${GLASSBOX_SANITIZE})
endif()

# The settings that every target of this project shares.
function(glassbox_configure target)
    target_compile_features(${target} PUBLIC cxx_std_23)
    if(MSVC)
        target_compile_options(${target} PRIVATE /W4 /utf-8)
    else()
        # Designated initializers leave members at their defaults on purpose.
        target_compile_options(${target} PRIVATE -Wall -Wextra -Wpedantic -Wshadow -Wconversion
            -Wno-sign-conversion -Wformat=2 -Wno-missing-field-initializers)
    endif()
    set_target_properties(${target} PROPERTIES COMPILE_WARNING_AS_ERROR "${GLASSBOX_WERROR}")
endfunction()

# Most of a small file's compile time goes to these, so the larger targets precompile them.
set(GLASSBOX_COMMON_HEADERS <algorithm> <array> <chrono> <expected> <filesystem> <format> <functional> <map>
    <memory> <optional> <ranges> <span> <sstream> <string> <thread> <variant> <vector>)

include(third_party/packages.cmake)
add_subdirectory(core)
if(GLASSBOX_APP)
    add_subdirectory(app)
endif()
if(PROJECT_IS_TOP_LEVEL)
    include(app/packaging/install.cmake)
endif()
if(GLASSBOX_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
