file(GLOB_RECURSE console_sources CONFIGURE_DEPENDS cli/*.cpp)

# The commands that need no display.
add_library(glassbox_cli STATIC ${console_sources})
glassbox_configure(glassbox_cli)
target_include_directories(glassbox_cli PUBLIC "${CMAKE_CURRENT_SOURCE_DIR}")
target_link_libraries(glassbox_cli PUBLIC glassbox_detail nlohmann_json::nlohmann_json PRIVATE CLI11::CLI11)
target_compile_definitions(glassbox_cli PRIVATE GLASSBOX_VERSION="${PROJECT_VERSION}")
target_precompile_headers(glassbox_cli PRIVATE ${GLASSBOX_COMMON_HEADERS} <nlohmann/json.hpp>)
# These commands spend their time in the core, so optimising them hard would only slow the first build.
target_compile_options(glassbox_cli PRIVATE $<$<AND:$<CONFIG:Release>,$<NOT:$<CXX_COMPILER_ID:MSVC>>>:-Og>)

# The interface, with no platform under it.
file(GLOB_RECURSE gui_sources CONFIGURE_DEPENDS gui/*.cpp)
add_library(glassbox_gui STATIC ${gui_sources})
glassbox_configure(glassbox_gui)
target_include_directories(glassbox_gui PUBLIC "${CMAKE_CURRENT_SOURCE_DIR}")
target_link_libraries(glassbox_gui PUBLIC glassbox_detail imgui::imgui implot::implot)
target_compile_definitions(glassbox_gui PUBLIC IMGUI_DEFINE_MATH_OPERATORS)
target_precompile_headers(glassbox_gui PRIVATE ${GLASSBOX_COMMON_HEADERS} <future> <set> <imgui.h>)

# embed(NAME FILE): makes the bytes of FILE the result of gui::assets::NAME().
function(embed name file)
    set(source "${CMAKE_CURRENT_BINARY_DIR}/assets/${name}.cpp")
    add_custom_command(OUTPUT "${source}" DEPENDS "${file}" embed.cmake VERBATIM
        COMMAND "${CMAKE_COMMAND}" -DNAME=${name} "-DINPUT=${file}" "-DOUTPUT=${source}"
                -P "${CMAKE_CURRENT_SOURCE_DIR}/embed.cmake")
    target_sources(glassbox_gui PRIVATE "${source}")
endfunction()
embed(text_font "${GLASSBOX_TEXT_FONT}")
embed(bold_font "${GLASSBOX_BOLD_FONT}")
embed(mono_font "${GLASSBOX_MONO_FONT}")
embed(play_layout "${PROJECT_SOURCE_DIR}/imgui.ini")
embed(teach_layout "${CMAKE_CURRENT_SOURCE_DIR}/gui/layouts/teach.ini")
embed(debug_layout "${CMAKE_CURRENT_SOURCE_DIR}/gui/layouts/debug.ini")

# The real window.
file(GLOB desktop_sources CONFIGURE_DEPENDS platform/desktop/*.cpp)
add_library(glassbox_desktop STATIC ${desktop_sources})
glassbox_configure(glassbox_desktop)
target_link_libraries(glassbox_desktop PUBLIC glassbox_cli glassbox_gui glfw glad::glad)
target_compile_definitions(glassbox_desktop PUBLIC GLFW_INCLUDE_NONE)

add_executable(glassbox main.cpp)
glassbox_configure(glassbox)
target_link_libraries(glassbox PRIVATE glassbox_desktop)
