file(GLOB_RECURSE public_sources CONFIGURE_DEPENDS glassbox/*.cpp)
file(GLOB_RECURSE detail_sources CONFIGURE_DEPENDS support/*.cpp replay/*.cpp mastermind/*.cpp roadster/*.cpp)

# The engines: the library that other programs link, and whose headers stay compatible.
add_library(glassbox_core STATIC ${public_sources})
add_library(glassbox::core ALIAS glassbox_core)
set_target_properties(glassbox_core PROPERTIES EXPORT_NAME core POSITION_INDEPENDENT_CODE ON)
glassbox_configure(glassbox_core)
target_include_directories(glassbox_core PUBLIC "$<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}>")

# Records, history, coaches, solver and checker. Free to change.
if(GLASSBOX_APP OR GLASSBOX_TESTS)
    add_library(glassbox_detail STATIC ${detail_sources})
    glassbox_configure(glassbox_detail)
    target_link_libraries(glassbox_detail PUBLIC glassbox::core Threads::Threads PRIVATE hwy::hwy)
    target_precompile_headers(glassbox_detail PRIVATE ${GLASSBOX_COMMON_HEADERS})
endif()
