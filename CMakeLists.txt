cmake_minimum_required(VERSION 3.25)
project(Hitlab VERSION 1.0.0 LANGUAGES CXX
        DESCRIPTION "Three first-course games in which every verdict explains itself")

option(HITLAB_WINDOW "Build the window. The terminal commands alone need no window library." ON)

include(third_party/libraries.cmake)
include(cmake/compiler.cmake)
include(cmake/embed.cmake)

add_subdirectory(games)
add_subdirectory(app)

enable_testing()
add_subdirectory(tests)
add_subdirectory(docs/pictures)
add_subdirectory(cmake/package)
if(CMAKE_SYSTEM_NAME STREQUAL "Linux" AND HITLAB_WINDOW)
    add_subdirectory(bench EXCLUDE_FROM_ALL)
endif()
