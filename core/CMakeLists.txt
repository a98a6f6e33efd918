# The engines: the library that other programs link, and whose headers stay compatible.
file(GLOB_RECURSE engine_sources CONFIGURE_DEPENDS glassbox/*.cpp)
add_library(glassbox_core STATIC ${engine_sources})
add_library(glassbox::core ALIAS glassbox_core)
set_target_properties(glassbox_core PROPERTIES EXPORT_NAME core POSITION_INDEPENDENT_CODE ON)
glassbox_configure(glassbox_core)
target_include_directories(glassbox_core PUBLIC "$<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}>")

if(NOT GLASSBOX_APP AND NOT GLASSBOX_TESTS)
    return()
endif()

# The rest is not installed, and is free to change. Every folder may use the engines.
glassbox_folder(support PACKAGES Threads::Threads)
glassbox_folder(support/text USES support)
glassbox_folder(support/files USES support/text)
target_sources(glassbox_support_files PRIVATE support/files/${GLASSBOX_SYSTEM}/system.cpp)
glassbox_folder(support/packing USES support/text)
target_link_libraries(glassbox_support_packing PRIVATE libdeflate::libdeflate_shared)

glassbox_folder(program USES support/files)
if(LINUX)
    include(program/linux/linux.cmake)
else()
    target_sources(glassbox_program PRIVATE program/elsewhere/build.cpp)
endif()

glassbox_folder(replay USES support/text PACKAGES nlohmann_json::nlohmann_json)
glassbox_folder(replay/records USES replay support/files)
glassbox_folder(replay/history USES replay/records)
glassbox_folder(replay/play USES replay/history)
glassbox_folder(replay/lessons USES replay/records)
glassbox_folder(replay/results USES replay/records)
glassbox_folder(marking USES program replay)

glassbox_folder(mastermind USES replay)
glassbox_folder(mastermind/solver USES support/text)
glassbox_folder(mastermind/coach USES mastermind mastermind/solver)
glassbox_folder(mastermind/checks USES mastermind marking)
target_link_libraries(glassbox_mastermind_solver PRIVATE hwy::hwy)

glassbox_folder(roadster USES replay)
glassbox_folder(roadster/coach USES roadster)
glassbox_folder(roadster/checks USES roadster marking)
if(NOT MSVC)
    # A fused multiply-add rounds once, not twice, so the coach would move differently where there is one.
    target_compile_options(glassbox_roadster_coach PRIVATE -ffp-contract=off)
    # It plays a whole game for each record of a class. This unrolls its loops over the four directions.
    target_compile_options(glassbox_roadster_coach PRIVATE $<$<AND:$<CONFIG:Release>,$<CXX_COMPILER_ID:GNU>>:-O3>)
endif()

set(folders support support_text support_files support_packing program marking
    replay replay_records replay_history replay_play replay_lessons replay_results
    mastermind mastermind_solver mastermind_coach mastermind_checks
    roadster roadster_coach roadster_checks)
list(TRANSFORM folders PREPEND glassbox_)
share_headers(${folders})

# All of the above, for tests and benchmarks.
add_library(glassbox_whole_core INTERFACE)
target_link_libraries(glassbox_whole_core INTERFACE ${folders})
