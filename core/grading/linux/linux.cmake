file(GLOB sources CONFIGURE_DEPENDS "${CMAKE_CURRENT_LIST_DIR}/*.[ch]pp")
target_sources(glassbox_grading PRIVATE ${sources})

# These two run beside a student's program, so they take neither our sanitizers nor the C++ library.
set(inside "${CMAKE_CURRENT_LIST_DIR}/inside")
add_executable(glassbox_warden "${inside}/warden.cpp" "${inside}/work_folder.cpp")
add_library(glassbox_luck MODULE "${inside}/luck_chance.cpp" "${inside}/luck_time.cpp")
foreach(target IN ITEMS glassbox_warden glassbox_luck)
    set_target_properties(${target} PROPERTIES COMPILE_OPTIONS "-fno-sanitize=all;-fno-exceptions;-fno-threadsafe-statics"
        LINK_OPTIONS "-fno-sanitize=all;-s;LINKER:--as-needed" RUNTIME_OUTPUT_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}")
    glassbox_configure(${target})
    target_include_directories(${target} PRIVATE "${CMAKE_CURRENT_SOURCE_DIR}")
endforeach()
target_link_libraries(glassbox_luck PRIVATE ${CMAKE_DL_LIBS})
target_link_options(glassbox_luck PRIVATE LINKER:--no-undefined LINKER:-Bsymbolic)

glassbox_embed(glassbox_grading grading/linux/assets.hpp grading::assets
    warden glassbox_warden
    native_luck glassbox_luck
    python_luck "${inside}/sitecustomize.py"
    java_luck "${inside}/Luck.java")
