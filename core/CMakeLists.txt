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
glassbox_folder(support PACKAGES Threads::Threads miniz::miniz simdutf::simdutf)
target_compile_definitions(glassbox_support PUBLIC MINIZ_NO_ZLIB_COMPATIBLE_NAMES)
target_sources(glassbox_support PRIVATE support/${GLASSBOX_SYSTEM}/files.cpp)

glassbox_folder(game USES support PACKAGES nlohmann_json::nlohmann_json)
glassbox_folder(records USES game)
glassbox_folder(history USES records)
glassbox_folder(results USES records PACKAGES pugixml::pugixml)

glassbox_folder(program USES support PACKAGES nlohmann_json::nlohmann_json)
foreach(name IN ITEMS prelude conio windows)
    glassbox_embed(glassbox_program program/compiling.hpp program::assets
        ${name}_header "${CMAKE_CURRENT_SOURCE_DIR}/program/stand_ins/${name}.h")
endforeach()
if(LINUX)
    include(program/linux/linux.cmake)
elseif(EMSCRIPTEN)
    glassbox_folder(support/web USES support)
    glassbox_folder(program/dwarf USES program PACKAGES libdwarf::dwarf)
    glassbox_folder(program/web USES program/dwarf support/web)
else()
    target_sources(glassbox_program PRIVATE program/elsewhere/build.cpp)
endif()

glassbox_folder(lessons USES records program)
file(GLOB lesson_files CONFIGURE_DEPENDS lessons/built_in/*.glassbox)
foreach(file IN LISTS lesson_files)
    cmake_path(GET file STEM name)
    glassbox_embed(glassbox_lessons lessons/library.hpp lessons::assets ${name}_lesson "${file}")
endforeach()
glassbox_embed(glassbox_lessons lessons/library.hpp lessons::assets
    recorded_runs "${CMAKE_CURRENT_SOURCE_DIR}/lessons/built_in/runs.txt")

glassbox_folder(marking USES program game)

glassbox_folder(mastermind USES game)
glassbox_folder(mastermind/solver USES support)
glassbox_folder(mastermind/coach USES mastermind mastermind/solver)
glassbox_folder(mastermind/checks USES mastermind marking)
glassbox_folder(mastermind/transcripts USES mastermind/checks)
target_link_libraries(glassbox_mastermind_solver PRIVATE hwy::hwy)
# Highway compiles these once for each instruction set, by having them include themselves.
set_source_files_properties(mastermind/solver/kernel.cpp mastermind/solver/clue_table.cpp
    PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

glassbox_folder(roadster USES game)
glassbox_folder(roadster/coach USES roadster)
glassbox_folder(roadster/checks USES roadster marking)
if(NOT MSVC)
    # A fused multiply-add rounds once, not twice, so the coach would move differently where there is one.
    target_compile_options(glassbox_roadster_coach PRIVATE -ffp-contract=off)
    # It plays a whole game for each record of a class. This unrolls its loops over the four directions.
    target_compile_options(glassbox_roadster_coach PRIVATE $<$<AND:$<CONFIG:Release>,$<CXX_COMPILER_ID:GNU>>:-O3>)
endif()

set(folders support game records history results lessons program marking
    mastermind mastermind_solver mastermind_coach mastermind_checks mastermind_transcripts
    roadster roadster_coach roadster_checks)
list(TRANSFORM folders PREPEND glassbox_)

# All of the above, for tests and benchmarks.
add_library(glassbox_whole_core INTERFACE)
target_link_libraries(glassbox_whole_core INTERFACE ${folders})
