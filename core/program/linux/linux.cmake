file(GLOB sources CONFIGURE_DEPENDS "${CMAKE_CURRENT_LIST_DIR}/*.[ch]pp" "${CMAKE_CURRENT_LIST_DIR}/../dwarf/*.[ch]pp")
target_sources(glassbox_program PRIVATE ${sources})
target_link_libraries(glassbox_program PRIVATE libdwarf::dwarf)

# These run beside a student's program, so they take neither our sanitizers nor the C++ library.
set(inside "${CMAKE_CURRENT_LIST_DIR}/inside")
add_executable(glassbox_supervisor "${inside}/supervisor.cpp")
add_library(glassbox_override MODULE "${inside}/override.cpp" "${CMAKE_CURRENT_LIST_DIR}/../inside/chance.cpp")
add_library(glassbox_tracer MODULE "${inside}/tracer.cpp")
foreach(target IN ITEMS glassbox_supervisor glassbox_override glassbox_tracer)
    set_target_properties(${target} PROPERTIES COMPILE_OPTIONS "-fno-sanitize=all;-fno-exceptions;-fno-threadsafe-statics"
        LINK_OPTIONS "-fno-sanitize=all;-s;LINKER:--as-needed" RUNTIME_OUTPUT_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}")
    glassbox_configure(${target})
    target_include_directories(${target} PRIVATE "${CMAKE_CURRENT_SOURCE_DIR}")
endforeach()
# A call of memcmp or memcpy would reach AddressSanitizer, which refuses to read between variables.
target_compile_options(glassbox_tracer PRIVATE -O2 -fno-builtin)
target_link_options(glassbox_tracer PRIVATE LINKER:-z,now)
target_link_libraries(glassbox_override PRIVATE ${CMAKE_DL_LIBS})
target_link_options(glassbox_override PRIVATE LINKER:--no-undefined LINKER:-Bsymbolic)

glassbox_embed(glassbox_program program/linux/work_area.hpp program::assets
    supervisor glassbox_supervisor
    native_override glassbox_override
    tracer glassbox_tracer
    python_override "${inside}/sitecustomize.py"
    java_override "${inside}/RandomOverride.java")
