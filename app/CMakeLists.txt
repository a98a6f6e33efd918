file(GLOB_RECURSE console_sources CONFIGURE_DEPENDS cli/*.cpp console/*.cpp)

# The commands that need no display.
add_library(glassbox_cli STATIC ${console_sources})
glassbox_configure(glassbox_cli)
target_include_directories(glassbox_cli PUBLIC "${CMAKE_CURRENT_SOURCE_DIR}")
target_link_libraries(glassbox_cli PUBLIC glassbox_detail nlohmann_json::nlohmann_json PRIVATE CLI11::CLI11)
target_compile_definitions(glassbox_cli PRIVATE GLASSBOX_VERSION="${PROJECT_VERSION}")
target_precompile_headers(glassbox_cli PRIVATE ${GLASSBOX_COMMON_HEADERS})

add_executable(glassbox main.cpp)
glassbox_configure(glassbox)
target_link_libraries(glassbox PRIVATE glassbox_cli)
