include("${doctest_DIR}/doctest.cmake")
include(../third_party/python.cmake)

add_library(hitlab_test_support STATIC support/doctest.cpp support/player.cpp)
target_include_directories(hitlab_test_support PUBLIC .)
target_link_libraries(hitlab_test_support PUBLIC hitlab_core hitlab_games doctest::doctest)
target_compile_definitions(hitlab_test_support PUBLIC
    DOCTEST_CONFIG_USE_STD_HEADERS DOCTEST_CONFIG_SUPER_FAST_ASSERTS
    HITLAB_FIXTURES="${CMAKE_CURRENT_SOURCE_DIR}/fixtures"
    PRIVATE HITLAB_TEST_PYTHON="${HITLAB_TEST_PYTHON}")

if(CMAKE_CROSSCOMPILING)
    target_compile_definitions(hitlab_test_support PUBLIC HITLAB_UNDER_WINE)
endif()

# Optimising the tests themselves would only make them slower to build.
target_compile_options(hitlab_test_support PUBLIC ${HITLAB_UNOPTIMISED})
# Their JSON parser gets another name, or the linker would give that slow copy to Hitlab too.
target_compile_definitions(hitlab_test_support PUBLIC NLOHMANN_JSON_NAMESPACE_NO_VERSION=1)

# Finding labels starts the program once for each test, which is slow under a sanitizer or Wine.
if(NOT HITLAB_SANITIZE AND NOT HITLAB_SANITIZE_THREADS AND NOT CMAKE_CROSSCOMPILING)
    set(with_labels ADD_LABELS 1)
endif()

# CMake cuts a name at a semicolon. No test would then match it, and that would pass.
set(must_run PROPERTIES FAIL_REGULAR_EXPRESSION "test.cases:.0")

function(add_app_tests)
    add_executable(app_tests support/main.cpp ${ARGN})
    hitlab_compile_by_folder(app_tests ${ARGN})
    target_link_libraries(app_tests PRIVATE
        hitlab_test_support hitlab_cli $<TARGET_NAME_IF_EXISTS:hitlab_gui>
        nlohmann_json::nlohmann_json PNG::PNG zip)
    doctest_discover_tests(app_tests ${with_labels} ${must_run} TEST_SPEC * --test-suite-exclude=compiled)
endfunction()

# The thread sanitizer gets only the tests that are about other threads.
if(HITLAB_SANITIZE_THREADS)
    file(GLOB sources CONFIGURE_DEPENDS gui/*.cpp gui/panels/program/*.cpp)
    list(FILTER sources EXCLUDE REGEX "repainting_test.cpp$")
    add_app_tests(${sources} gui/panels/answering_test.cpp gui/panels/classes/wall_test.cpp cli/testing_test.cpp
        programs/live_run_test.cpp)
    return()
endif()

# The three assignments' specification. Each test's label is its game.
file(GLOB_RECURSE sources CONFIGURE_DEPENDS games/*.cpp)
if(NOT TARGET rapidcheck)
    list(FILTER sources EXCLUDE REGEX "properties_test.cpp$")
endif()
add_executable(assignment_tests ${sources})
hitlab_compile_by_folder(assignment_tests ${sources})
target_link_libraries(assignment_tests PRIVATE hitlab_test_support $<TARGET_NAME_IF_EXISTS:rapidcheck>)
doctest_discover_tests(assignment_tests ${with_labels} ${must_run})

file(GLOB_RECURSE sources CONFIGURE_DEPENDS kit/*.cpp core/*.cpp cli/*.cpp gui/*.cpp programs/*.cpp)
list(FILTER sources EXCLUDE REGEX "/tests/gui/platform/")
if(NOT HITLAB_WINDOW)
    list(FILTER sources EXCLUDE REGEX "/tests/gui/")
endif()
add_app_tests(${sources})
add_test(NAME "klunk programs: all that are compiled" COMMAND app_tests --test-suite=compiled)
set_tests_properties("klunk programs: all that are compiled" PROPERTIES LABELS process COST 30)

if(HITLAB_SANITIZE) # the rest are scripts that start other executables
    return()
endif()

function(add_script_test name script)
    add_test(NAME "${name}" COMMAND "${CMAKE_COMMAND}" "-DROOT=${PROJECT_SOURCE_DIR}" ${ARGN}
                                    -P "${CMAKE_CURRENT_SOURCE_DIR}/scripts/${script}.cmake")
    set_tests_properties("${name}" PROPERTIES LABELS process)
endfunction()

function(add_python_test name script)
    add_test(NAME "${name}"
        COMMAND ${CMAKE_CROSSCOMPILING_EMULATOR} "${HITLAB_TEST_PYTHON}" -B
                "${CMAKE_CURRENT_SOURCE_DIR}/${script}.py" ${ARGN})
    set_tests_properties("${name}" PROPERTIES LABELS process SKIP_RETURN_CODE 77
        ENVIRONMENT "HITLAB_PYTHON=${HITLAB_TEST_PYTHON}")
endfunction()

add_python_test("generators: no harmless change gets a red" generators/harmless "$<TARGET_FILE:hitlab>")
add_python_test("generators: a planted change passes only if it is allowed" generators/planted
                "$<TARGET_FILE:hitlab>")
add_python_test("generators: one picture in many ways, and with one stroke wrong" generators/pictures
                "$<TARGET_FILE:hitlab>")

if(CMAKE_SYSTEM_NAME STREQUAL "Linux")
    add_python_test("test command: Ctrl+C leaves nothing behind" programs/interrupted "$<TARGET_FILE:hitlab>")
    add_python_test("pictures: the same as real turtle's in Tk" programs/real_turtle "$<TARGET_FILE:hitlab>")
endif()

if(WIN32)
    add_python_test("own computers: the console of Windows" cli/windows_console "$<TARGET_FILE:hitlab>")
endif()

function(caught mistake test)
    add_script_test("mistake ${mistake} is caught" mistake_is_caught
        "-DEMULATOR=${CMAKE_CROSSCOMPILING_EMULATOR}" "-DPROGRAM=$<TARGET_FILE:assignment_tests>"
        "-DMISTAKE=${mistake}" "-DTEST=${test}")
endfunction()

caught(duplicates          "numbers task 3: it deals ten different numbers")
caught(excludes_highest    "numbers task 3: every value from 0 to 100 is possible")
caught(strict_radius       "numbers task 5: a click exactly 5 away still counts")
caught(text_order          "numbers task 5: 9 comes before 10")
caught(first_under_pointer "numbers task 5: the number that is due counts even under another")
caught(square_area         "numbers task 5: the hit area is a circle")
caught(radians             "target shot: the angle is in degrees")
caught(or_for_and          "target miss: one failed comparison is enough")
caught(strict_edges        "target hit: the edges belong to the square")
caught(no_upper_bounds     "target miss: only the end counts")
caught(hints_from_xy       "target hints: a good angle gets only a force hint")
caught(equals_edge         "klunk rubric 3: passing an edge says klunk too")
caught(rim_touch           "klunk rubric 1: it moves for as long as its centre")
caught(two_edges           "klunk rubric 3: reaching any one edge says klunk")
caught(and_for_or          "klunk rubric 3: reaching any one edge says klunk")
caught(y_flipped           "klunk rubric 2: each direction moves it one step")
caught(drifting_sum        "klunk known value: three steps of 0.7 reach 2.1")

# .ci/check-releases puts a release's own games in this folder, to build them against today's kit.
if(HITLAB_RELEASED_GAMES)
    hitlab_add_games(released_games "${HITLAB_RELEASED_GAMES}" numbers target klunk starter)
    set_target_properties(released_games PROPERTIES UNITY_BUILD_MODE BATCH UNITY_BUILD_BATCH_SIZE 0
        UNITY_BUILD ON EXPORT_COMPILE_COMMANDS OFF)
    target_compile_options(released_games PRIVATE ${HITLAB_UNOPTIMISED})
    add_executable(released_hitlab ../app/main.cpp)
    target_link_libraries(released_hitlab PRIVATE hitlab_cli hitlab_gui released_games)
endif()

add_script_test("layers: nothing points back" layers)

if(UNIX)
    add_script_test("libraries: the download and an interrupted install" installer
        "-DWORK=${CMAKE_CURRENT_BINARY_DIR}/installer")
endif()

if(CMAKE_SYSTEM_NAME STREQUAL "Linux" AND HITLAB_WINDOW)
    add_executable(window_tests support/process.cpp gui/platform/window_test.cpp)
    target_link_libraries(window_tests PRIVATE hitlab_test_support nlohmann_json::nlohmann_json)
    target_compile_definitions(window_tests PRIVATE HITLAB_PROGRAM="$<TARGET_FILE:hitlab>")
    add_dependencies(window_tests hitlab)
    add_test(NAME "window: real clicks and keys under Xvfb" COMMAND window_tests)
    set_tests_properties("window: real clicks and keys under Xvfb" PROPERTIES
        LABELS "process;window" SKIP_RETURN_CODE 77)
endif()
