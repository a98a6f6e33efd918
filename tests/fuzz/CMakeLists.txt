# One libFuzzer target for each parser. `run` in this folder builds them with Clang; any other build only
# compiles them, so that they keep up with the code.
option(GLASSBOX_FUZZ "Link the fuzz targets with libFuzzer" OFF)
add_custom_target(fuzzers)

function(add_fuzzer name library)
    if(GLASSBOX_FUZZ)
        add_executable(fuzz_${name} EXCLUDE_FROM_ALL ${name}.cpp)
        target_link_options(fuzz_${name} PRIVATE -fsanitize=fuzzer)
    else()
        add_library(fuzz_${name} OBJECT EXCLUDE_FROM_ALL ${name}.cpp)
    endif()
    glassbox_configure(fuzz_${name})
    target_link_libraries(fuzz_${name} PRIVATE ${library})
    add_dependencies(fuzzers fuzz_${name})
endfunction()

add_fuzzer(record glassbox_detail)
add_fuzzer(history glassbox_detail)
add_fuzzer(resume glassbox_detail)
add_fuzzer(transcript glassbox_detail)
add_fuzzer(layout glassbox_gui)
add_fuzzer(settings glassbox_gui)
add_fuzzer(console glassbox_cli)
