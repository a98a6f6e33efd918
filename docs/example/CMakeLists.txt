# A project of your own that uses Glassbox's engines.
#   installed:  cmake -S . -B build -DCMAKE_PREFIX_PATH=/where/glassbox/is
#   from git:   cmake -S . -B build -DGLASSBOX_GIT=URL
cmake_minimum_required(VERSION 3.25)
project(my_bot LANGUAGES CXX)

if(GLASSBOX_GIT)
    include(FetchContent)
    FetchContent_Declare(glassbox GIT_REPOSITORY "${GLASSBOX_GIT}" GIT_TAG HEAD)
    FetchContent_MakeAvailable(glassbox)
else()
    find_package(glassbox 1.0 REQUIRED)
endif()

add_executable(bot bot.cpp)
target_link_libraries(bot PRIVATE glassbox::core)
