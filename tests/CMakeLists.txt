# add_script(TITLE SCRIPT ARGUMENT...): a script that lacks a tool exits with 77, and shows as skipped.
function(add_script title script)
    add_test(NAME "${title}" COMMAND bash "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/program/${script}.sh" ${ARGN})
    set_tests_properties("${title}" PROPERTIES SKIP_RETURN_CODE 77
        ENVIRONMENT "GLASSBOX_SANITIZE=${GLASSBOX_SANITIZE};GLASSBOX_FROM_SOURCE=${GLASSBOX_FROM_SOURCE}")
endfunction()

get_property(folders GLOBAL PROPERTY GLASSBOX_FOLDERS)
add_script("Each folder uses only what it states, and shared code names no game" structure ${folders})

if(EMSCRIPTEN)
    add_subdirectory(web)
    return()
endif()

include(Catch)

# add_suite(NAME FOLDER LIBRARY...): one test program from every source in FOLDER.
function(add_suite name folder)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*.cpp)
    add_executable(${name} ${sources})
    glassbox_configure(${name})
    glassbox_optimise(${name} test)
    # The tests of one folder are compiled as one unit.
    set_target_properties(${name} PROPERTIES UNITY_BUILD ${GLASSBOX_UNITY} UNITY_BUILD_MODE GROUP)
    foreach(source IN LISTS sources)
        cmake_path(GET source PARENT_PATH group)
        cmake_path(RELATIVE_PATH group)
        string(MAKE_C_IDENTIFIER "${group}" group)
        set_source_files_properties("${source}" PROPERTIES UNITY_GROUP ${group})
    endforeach()
    target_include_directories(${name} PRIVATE "${CMAKE_CURRENT_SOURCE_DIR}")
    target_link_libraries(${name} PRIVATE ${ARGN} Catch2::Catch2WithMain)
    target_compile_definitions(${name} PRIVATE GLASSBOX_TEST_DATA="${CMAKE_CURRENT_SOURCE_DIR}/data")
    if(NOT CMAKE_CROSSCOMPILING)
        catch_discover_tests(${name} ADD_TAGS_AS_LABELS DISCOVERY_MODE PRE_TEST)
    endif()
endfunction()

add_suite(core_tests core glassbox_whole_core)
if(LINUX)
    add_suite(sandbox_tests sandbox glassbox_whole_core)
endif()

if(WIN32)
    add_script("The core, under Wine" wine_core $<TARGET_FILE:core_tests>)
    add_script("The real program, under Wine" wine_program $<TARGET_FILE_DIR:glassbox>)
    return()
endif()

if(GLASSBOX_APP)
    add_suite(cli_tests app/cli glassbox_cli_mastermind glassbox_cli_roadster glassbox_roadster_checks)
    add_suite(gui_tests app/gui glassbox_whole_gui)
    foreach(script IN ITEMS window keyboards desktop console limits grade)
        add_script("The real program: ${script}" ${script} $<TARGET_FILE:glassbox>)
    endforeach()
    add_script("The set-up with no conda client" set_up)
endif()

add_subdirectory(benchmarks)
if(GLASSBOX_APP)
    add_subdirectory(fuzz)
endif()

# Here for the warnings and the lint. tests/program/package.sh builds it as a user would.
add_executable(example_bot EXCLUDE_FROM_ALL "${PROJECT_SOURCE_DIR}/docs/example/bot.cpp")
glassbox_configure(example_bot)
target_link_libraries(example_bot PRIVATE glassbox::core)
