cmake_minimum_required(VERSION 3.25)
project(glassbox VERSION 3.0.0 DESCRIPTION "Two programming games that you can see inside" LANGUAGES CXX)

# A project that pulls Glassbox in gets the two engines alone, which need no other package.
option(GLASSBOX_APP "Build the program (needs the GUI packages)" ${PROJECT_IS_TOP_LEVEL})
option(GLASSBOX_TESTS "Build the tests" ${PROJECT_IS_TOP_LEVEL})
option(GLASSBOX_FROM_SOURCE "Fetch and build the libraries, in place of finding their packages" OFF)
option(GLASSBOX_WERROR "Treat compiler warnings as errors" OFF)
option(GLASSBOX_UNITY "Compile the sources of a folder together, which is quicker" ON)
set(GLASSBOX_ORDINARY_FLAGS "" CACHE STRING "Flags for the code that is not hot, such as -O1 to build it sooner")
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

# The folders whose speed a user notices: those that replay, solve and simulate games.
set(GLASSBOX_HOT_FOLDERS support game records history program mastermind mastermind/solver mastermind/coach roadster
    roadster/coach)

# glassbox_optimise(TARGET hot|ordinary|test): sets how hard the compiler works on TARGET. Hot code gets the
# build type's flags, ordinary code adds GLASSBOX_ORDINARY_FLAGS, and test code is not optimised. A precompiled
# header fits only the flags that it was made with, so the targets of each level share one.
function(glassbox_optimise target level)
    set(headers <algorithm> <array> <chrono> <expected> <filesystem> <format> <functional> <map> <memory> <optional>
        <ranges> <set> <span> <sstream> <string> <thread> <variant> <vector> <nlohmann/json.hpp>)
    set(packages Threads::Threads nlohmann_json::nlohmann_json)
    set(flags "")
    if(level STREQUAL "test")
        list(APPEND headers <catch2/catch_test_macros.hpp> <catch2/generators/catch_generators.hpp>)
        list(APPEND packages Catch2::Catch2)
        set(flags $<$<NOT:$<CXX_COMPILER_ID:MSVC>>:-O0>)
    elseif(level STREQUAL "ordinary" AND GLASSBOX_ORDINARY_FLAGS)
        set(flags ${GLASSBOX_ORDINARY_FLAGS})
    else()
        set(level hot)
    endif()
    target_compile_options(${target} PRIVATE ${flags})
    target_link_libraries(${target} PRIVATE ${packages})
    if(CMAKE_DISABLE_PRECOMPILE_HEADERS)
        return() # CMake would warn for every file that was to reuse them.
    endif()

    set(owner glassbox_${level}_headers)
    if(NOT TARGET ${owner})
        file(CONFIGURE OUTPUT "${PROJECT_BINARY_DIR}/empty.cpp" CONTENT "")
        add_library(${owner} OBJECT EXCLUDE_FROM_ALL "${PROJECT_BINARY_DIR}/empty.cpp")
        glassbox_configure(${owner})
        # Clang would store the time in the header, and a compiler cache could then never reuse it.
        target_compile_options(${owner} PRIVATE ${flags} "$<$<CXX_COMPILER_ID:Clang>:SHELL:-Xclang -fno-pch-timestamp>")
        target_link_libraries(${owner} PRIVATE ${packages})
        target_precompile_headers(${owner} PRIVATE ${headers})
    endif()
    target_precompile_headers(${target} REUSE_FROM ${owner})
endfunction()

# glassbox_folder(FOLDER [USES FOLDER...] [PACKAGES TARGET...]): makes the sources in FOLDER the library
# glassbox_FOLDER, with _ for each /. It may use only folders that were declared before it, so there can be no
# cycle, and tests/program/structure.sh holds its includes to what it states here.
function(glassbox_folder folder)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "USES;PACKAGES")
    string(REPLACE "/" "_" target "glassbox_${folder}")
    file(GLOB sources CONFIGURE_DEPENDS "${folder}/*.[ch]pp")
    add_library(${target} STATIC ${sources})
    glassbox_configure(${target})
    set_target_properties(${target} PROPERTIES UNITY_BUILD ${GLASSBOX_UNITY} UNITY_BUILD_BATCH_SIZE 12)
    if(folder IN_LIST GLASSBOX_HOT_FOLDERS)
        glassbox_optimise(${target} hot)
    else()
        glassbox_optimise(${target} ordinary)
    endif()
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
