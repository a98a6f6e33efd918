# What the rest asks of the system.
glassbox_folder(platform USES support)

# The interface, with no platform under it.
glassbox_folder(gui/widgets USES platform PACKAGES imgui::imgui)
target_compile_definitions(glassbox_gui_widgets PUBLIC IMGUI_DEFINE_MATH_OPERATORS)
glassbox_folder(gui/dock USES gui/widgets)
glassbox_folder(gui/model USES gui/dock history program)
glassbox_folder(gui/window USES gui/model)
glassbox_folder(gui/panels USES gui/window results)
glassbox_folder(gui/lesson USES gui/window lessons)
glassbox_folder(gui/program USES gui/window marking)
glassbox_folder(gui/mastermind USES gui/window mastermind/coach)
glassbox_folder(gui/mastermind/checks USES gui/mastermind gui/program mastermind/transcripts)
glassbox_folder(gui/roadster USES gui/window roadster/coach)
glassbox_folder(gui/shell USES gui/panels gui/lesson gui/program)
set(gui_folders widgets dock model window panels lesson program mastermind mastermind_checks roadster shell)
list(TRANSFORM gui_folders PREPEND glassbox_gui_)

glassbox_embed(glassbox_gui_widgets gui/widgets/theme.hpp gui::assets
    text_font "${GLASSBOX_TEXT_FONT}"
    bold_font "${GLASSBOX_BOLD_FONT}"
    mono_font "${GLASSBOX_MONO_FONT}"
    play_layout "${PROJECT_SOURCE_DIR}/imgui.ini"
    teach_layout "${CMAKE_CURRENT_SOURCE_DIR}/gui/layouts/teach.ini"
    lesson_layout "${CMAKE_CURRENT_SOURCE_DIR}/gui/layouts/lesson.ini"
    program_layout "${CMAKE_CURRENT_SOURCE_DIR}/gui/layouts/program.ini"
    debug_layout "${CMAKE_CURRENT_SOURCE_DIR}/gui/layouts/debug.ini")

# The interface with every game's windows.
add_library(glassbox_whole_gui INTERFACE)
target_link_libraries(glassbox_whole_gui INTERFACE ${gui_folders} glassbox_roadster_checks)

if(EMSCRIPTEN)
    include(hosts/web/page.cmake)
    return()
endif()

# The commands that need no display.
glassbox_folder(cli USES lessons platform history results marking PACKAGES CLI11::CLI11)
glassbox_folder(cli/grade USES cli)
glassbox_folder(cli/mastermind USES cli/grade mastermind/coach mastermind/transcripts)
glassbox_folder(cli/roadster USES cli roadster/coach)
set(cli_folders glassbox_cli glassbox_cli_grade glassbox_cli_mastermind glassbox_cli_roadster)
foreach(target IN LISTS cli_folders)
    target_compile_definitions(${target} PRIVATE GLASSBOX_VERSION="${PROJECT_VERSION}")
    # These commands spend their time in the core, so optimising them hard would only slow the first build.
    target_compile_options(${target} PRIVATE $<$<AND:$<CONFIG:Release>,$<NOT:$<CXX_COMPILER_ID:MSVC>>>:-Og>)
endforeach()

# The operating system, and the real window on it.
glassbox_folder(hosts USES platform)
set_target_properties(glassbox_hosts PROPERTIES LINKER_LANGUAGE CXX)
glassbox_folder(hosts/${GLASSBOX_SYSTEM} USES hosts)
glassbox_folder(hosts/desktop USES hosts/${GLASSBOX_SYSTEM} gui/shell PACKAGES glfw)
target_compile_definitions(glassbox_hosts_desktop PUBLIC GLFW_INCLUDE_NONE)
# The start benchmark's bare window must link without the shell.
set_target_properties(glassbox_hosts_desktop PROPERTIES UNITY_BUILD OFF)
if(TARGET glad::glad)
    target_link_libraries(glassbox_hosts_desktop PRIVATE glad::glad)
    target_compile_definitions(glassbox_hosts_desktop PRIVATE GLASSBOX_HAS_GLAD)
endif()

add_library(glassbox_commands STATIC program.cpp)
target_link_libraries(glassbox_commands PUBLIC ${cli_folders} glassbox_roadster_checks glassbox_hosts_${GLASSBOX_SYSTEM})
add_executable(glassbox console_main.cpp)
target_link_libraries(glassbox PRIVATE glassbox_commands)
add_executable(glassbox-window window_main.cpp)
target_link_libraries(glassbox-window PRIVATE glassbox_commands glassbox_whole_gui glassbox_hosts_desktop)
add_dependencies(glassbox glassbox-window)
foreach(target IN ITEMS glassbox_commands glassbox glassbox-window)
    glassbox_configure(${target})
    glassbox_optimise(${target} ordinary)
endforeach()
if(WIN32)
    include(hosts/windows/executables.cmake)
endif()
