# The web page: one HTML file that holds the WebAssembly, and the scripts that join it to the browser.
glassbox_folder(hosts/web USES gui/shell support/web)
# The tests' pages link only the screen or the jobs, so each file stays an object of its own.
set_target_properties(glassbox_hosts_web PROPERTIES UNITY_BUILD OFF)

# Only the solver is worth its size when built for speed.
target_compile_options(glassbox_mastermind_solver PRIVATE -O2)
set_target_properties(glassbox_mastermind_solver PROPERTIES DISABLE_PRECOMPILE_HEADERS ON)

# add_page(NAME SOURCE SCRIPT...): makes bin/NAME.html. The scripts follow load.js, and one of them defines `start`.
function(add_page name source)
    set(here "${CMAKE_CURRENT_FUNCTION_LIST_DIR}")
    set(module "$<TARGET_FILE_DIR:${name}_module>/${name}_module")
    set(page "${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/${name}.html")
    # Asyncify lets work be paused half-way, and doubles each function that may lead to an indirect call. These
    # have such calls, but never one that leads to a pause.
    # Each pattern is tied to the start of a name, or it could match a parameter's type.
    string(JOIN "," never_paused "Im*" "operator new*" "__vfprintf_internal" "std::__2::__fs::*"
        "std::__2::__shared_weak_count::*" "glassbox::text::*" "glassbox::gui::dock::*" "glassbox::gui::Shell::*")
    add_executable(${name}_module ${source})
    glassbox_configure(${name}_module)
    target_link_options(${name}_module PRIVATE --no-entry -lembind -sMODULARIZE -sEXPORT_NAME=createModule
        -sENVIRONMENT=web -sDYNAMIC_EXECUTION=0 -sALLOW_MEMORY_GROWTH -sSTACK_SIZE=2MB -sMIN_WEBGL_VERSION=2
        -sMAX_WEBGL_VERSION=2 -sFORCE_FILESYSTEM -Wno-version-check -sEXPORTED_RUNTIME_METHODS=FS
        -sASYNCIFY "-sASYNCIFY_REMOVE=${never_paused}")
    # A browser compiles each function at its first call, and again once it seems busy. Merging every function into
    # its only caller makes a few huge ones, which seem busy at once and hold up the first frame.
    target_link_options(${name}_module PRIVATE -sBINARYEN_EXTRA_PASSES=--one-caller-inline-max-function-size=20)
    list(TRANSFORM ARGN PREPEND "${CMAKE_CURRENT_SOURCE_DIR}/" REGEX "^[^/]")
    add_custom_command(OUTPUT "${page}" VERBATIM
        DEPENDS ${name}_module "${here}/assemble.mjs" "${here}/page.html" "${here}/load.js" ${ARGN}
        COMMAND ${CMAKE_CROSSCOMPILING_EMULATOR} "${here}/assemble.mjs" "${page}" "${here}/page.html"
                "${PROJECT_SOURCE_DIR}/app/packaging/glassbox.svg" "${GLASSBOX_LICENCES}" "${module}.wasm"
                "${module}.js" "${here}/load.js" ${ARGN})
    add_custom_target(${name} ALL DEPENDS "${page}")
endfunction()

set(scripts address.js clipboard.js compiler.js files.js glyphs.js keyboard.js pointer.js reader.js storage.js start.js)
list(TRANSFORM scripts PREPEND hosts/web/)
include(hosts/web/worker/compiler.cmake)
add_page(glassbox web_main.cpp "${compiler_stamp}" ${scripts})
target_link_libraries(glassbox_module PRIVATE glassbox_hosts_web glassbox_whole_gui)
