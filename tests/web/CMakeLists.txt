# The page in a real browser. Two more pages are built in the same way, and call no window of Glassbox's.
add_page(engines engines.cpp "${PROJECT_BINARY_DIR}/compiler/stamp.js" ../../app/hosts/web/compiler.js engines.js)
add_dependencies(engines glassbox)
target_link_libraries(engines_module PRIVATE glassbox_hosts_web glassbox_whole_core)

add_page(bare bare.cpp bare.js)
target_link_libraries(bare_module PRIVATE glassbox_hosts_web)
set_target_properties(bare bare_module PROPERTIES EXCLUDE_FROM_ALL ON)
add_custom_target(benchmarks)
add_dependencies(benchmarks glassbox engines bare)

file(GLOB suites RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" CONFIGURE_DEPENDS *.test.mjs)
foreach(suite IN LISTS suites)
    add_script("The page in Chromium: ${suite}" browser "${CMAKE_RUNTIME_OUTPUT_DIRECTORY}" ${suite})
    set_tests_properties("The page in Chromium: ${suite}" PROPERTIES RUN_SERIAL ON)
endforeach()
