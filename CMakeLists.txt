cmake_minimum_required(VERSION 3.25)
project(glassbox VERSION 3.0.0 DESCRIPTION "Two programming games that you can see inside" LANGUAGES CXX)

# A project that pulls Glassbox in gets the two engines alone, which need no other package.
option(GLASSBOX_APP "Build the program (needs the GUI packages)" ${PROJECT_IS_TOP_LEVEL})
option(GLASSBOX_TESTS "Build the tests" ${PROJECT_IS_TOP_LEVEL})
option(GLASSBOX_FROM_SOURCE "Fetch and build the libraries, in place of finding their packages" OFF)
option(GLASSBOX_WERROR "Treat compiler warnings as errors" OFF)
set(GLASSBOX_SANITIZE "" CACHE STRING "Sanitizers to build with, such as address,undefined or thread")

# The folder, wherever there is a choice of them, that knows the operating system.
if(WIN32)
    set(GLASSBOX_SYSTEM windows)
else()
    set(GLASSBOX_SYSTEM posix)
endif()

set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
if(PROJECT_IS_TOP_LEVEL)
    set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin")
    set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
endif()

if(GLASSBOX_SANITIZE)
    add_compile_options(-fsanitize=${GLASSBOX_SANITIZE} -fno-sanitize-recover=all -fno-omit-frame-pointer)
    add_compile_definitions(_GLIBCXX_ASSERTIONS _LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_EXTENSIVE)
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

# Most of a small file's compile time goes to these, so they are precompiled.
set(GLASSBOX_COMMON_HEADERS <algorithm> <array> <chrono> <expected> <filesystem> <format> <functional> <map>
    <memory> <optional> <ranges> <span> <sstream> <string> <thread> <variant> <vector>)

# glassbox_folder(FOLDER [USES FOLDER...] [PACKAGES TARGET...]): makes the sources in FOLDER the library
# glassbox_FOLDER, with _ for each /. It may use only folders that were declared before it, so there can be no
# cycle, and tests/program/structure.sh holds its includes to what it states here.
function(glassbox_folder folder)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "USES;PACKAGES")
    string(REPLACE "/" "_" target "glassbox_${folder}")
    file(GLOB sources CONFIGURE_DEPENDS "${folder}/*.[ch]pp")
    add_library(${target} STATIC ${sources})
    glassbox_configure(${target})
    set_target_properties(${target} PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 12)
    target_include_directories(${target} PUBLIC "${CMAKE_CURRENT_SOURCE_DIR}")
    target_link_libraries(${target} PUBLIC glassbox::core ${arg_PACKAGES})

    set(reachable ${folder})
    foreach(used IN LISTS arg_USES)
        string(REPLACE "/" "_" used_target "glassbox_${used}")
        target_link_libraries(${target} PUBLIC ${used_target})
        get_target_property(further ${used_target} GLASSBOX_REACHES)
        list(APPEND reachable ${further})
    endforeach()
    list(REMOVE_DUPLICATES reachable)
    set_target_properties(${target} PROPERTIES GLASSBOX_REACHES "${reachable}")
    list(JOIN reachable " " line)
    set_property(GLOBAL APPEND PROPERTY GLASSBOX_FOLDERS "${line}")
endfunction()

# share_headers(FIRST [OTHER...] HEADERS ...): precompiles the headers once, for all of these targets.
function(share_headers first)
    if(CMAKE_DISABLE_PRECOMPILE_HEADERS)
        return() # CMake would warn for every file that was to reuse them.
    endif()
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "HEADERS")
    target_precompile_headers(${first} PRIVATE ${GLASSBOX_COMMON_HEADERS} ${arg_HEADERS})
    foreach(other IN LISTS arg_UNPARSED_ARGUMENTS)
        target_precompile_headers(${other} REUSE_FROM ${first})
    endforeach()
endfunction()

# glassbox_embed(TARGET HEADER NAMESPACE [NAME INPUT]...): defines each function NAMESPACE::NAME() of HEADER to
# give the bytes of its INPUT, which is a file or a target.
function(glassbox_embed target header namespace)
    set(script "${PROJECT_SOURCE_DIR}/core/support/embed.cmake")
    while(ARGN)
        list(POP_FRONT ARGN name input)
        if(TARGET "${input}")
            set(input "$<TARGET_FILE:${input}>")
        endif()
        set(source "${CMAKE_CURRENT_BINARY_DIR}/assets/${name}.cpp")
        add_custom_command(OUTPUT "${source}" DEPENDS "${input}" "${script}" VERBATIM
            COMMAND "${CMAKE_COMMAND}" -DHEADER=${header} -DNAME=${namespace}::${name} "-DINPUT=${input}"
                    "-DOUTPUT=${source}" -P "${script}")
        target_sources(${target} PRIVATE "${source}")
    endwhile()
endfunction()

include(third_party/packages.cmake)
add_subdirectory(core)
if(GLASSBOX_APP)
    add_subdirectory(app)
endif()
if(GLASSBOX_APP AND (WIN32 OR EMSCRIPTEN))
    include(app/packaging/ports.cmake)
elseif(PROJECT_IS_TOP_LEVEL)
    include(app/packaging/install.cmake)
endif()
if(GLASSBOX_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
