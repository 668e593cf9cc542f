add_executable(bare_window bare_window.cpp)
target_link_libraries(bare_window PRIVATE imgui::imgui glfw glad::glad)

add_executable(hitlab_bench main.cpp frames.cpp limits.cpp processes.cpp programs.cpp
    reports.cpp rest.cpp workbench.cpp ../tests/support/process.cpp)
target_include_directories(hitlab_bench PRIVATE . ../tests)
target_link_libraries(hitlab_bench PRIVATE hitlab_gui hitlab_games glad::glad)
target_compile_definitions(hitlab_bench PRIVATE
    HITLAB_SOURCE="${PROJECT_SOURCE_DIR}" HITLAB_BUILD="${PROJECT_BINARY_DIR}")

add_custom_target(benchmark COMMAND hitlab_bench USES_TERMINAL)
add_dependencies(benchmark hitlab bare_window)
target_compile_options(hitlab_bench PRIVATE ${HITLAB_FAST}) # as fast as the rules that it compares with
