# Built only by `./run bench` and by CI, which compiles them but does not time them.
add_custom_target(benchmarks)

# add_benchmark(NAME LIBRARY): the program bench_NAME, from NAME.cpp.
function(add_benchmark name library)
    add_executable(bench_${name} EXCLUDE_FROM_ALL ${name}.cpp)
    glassbox_configure(bench_${name})
    target_include_directories(bench_${name} PRIVATE "${PROJECT_SOURCE_DIR}/tests")
    target_link_libraries(bench_${name} PRIVATE ${library})
    add_dependencies(benchmarks bench_${name})
endfunction()

add_benchmark(solver glassbox_detail)
add_benchmark(history glassbox_detail)
