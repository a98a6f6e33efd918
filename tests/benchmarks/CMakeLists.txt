# Built only by `./run bench` and by CI, which compiles them but does not time them.
add_custom_target(benchmarks)

# add_benchmark(NAME LIBRARY): the program bench_NAME, from NAME.cpp.
function(add_benchmark name library)
    add_executable(bench_${name} EXCLUDE_FROM_ALL ${name}.cpp)
    glassbox_configure(bench_${name})
    glassbox_optimise(bench_${name} hot)
    target_include_directories(bench_${name} PRIVATE "${PROJECT_SOURCE_DIR}/tests")
    target_link_libraries(bench_${name} PRIVATE ${library})
    add_dependencies(benchmarks bench_${name})
endfunction()

add_benchmark(solver glassbox_whole_core)
add_benchmark(coach glassbox_whole_core)
add_benchmark(history glassbox_whole_core)
add_benchmark(class glassbox_whole_core)
add_benchmark(stop glassbox_whole_core)

if(LINUX)
    add_executable(student EXCLUDE_FROM_ALL ../data/programs/lab_sheet.c)
    set_source_files_properties(../data/programs/lab_sheet.c PROPERTIES LANGUAGE CXX)
    add_benchmark(grade glassbox_whole_core)
    add_dependencies(bench_grade student)
    target_compile_definitions(bench_grade PRIVATE GLASSBOX_STUDENT="$<TARGET_FILE:student>")
    add_benchmark(trace glassbox_whole_core)
    target_compile_definitions(bench_trace PRIVATE GLASSBOX_TEST_DATA="${PROJECT_SOURCE_DIR}/tests/data")
endif()

if(GLASSBOX_APP)
    add_benchmark(frame glassbox_whole_gui)
endif()

if(GLASSBOX_APP AND LINUX)
    add_executable(bare_window EXCLUDE_FROM_ALL bare_window.cpp)
    glassbox_configure(bare_window)
    target_link_libraries(bare_window PRIVATE glassbox_hosts_desktop)
    add_library(first_frame_probe MODULE EXCLUDE_FROM_ALL first_frame_probe.cpp)
    glassbox_configure(first_frame_probe)
    target_link_libraries(first_frame_probe PRIVATE ${CMAKE_DL_LIBS})

    add_benchmark(start glassbox_whole_core)
    add_dependencies(bench_start glassbox bare_window first_frame_probe)
    target_compile_definitions(bench_start PRIVATE GLASSBOX_PROGRAM="$<TARGET_FILE:glassbox>"
        GLASSBOX_BARE_WINDOW="$<TARGET_FILE:bare_window>" GLASSBOX_PROBE="$<TARGET_FILE:first_frame_probe>")
endif()
