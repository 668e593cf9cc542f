# Who may use whom: cli and gui use core, core uses the kit, and only main.cpp knows the games.

add_library(hitlab_core STATIC
    core/cases.cpp core/document_reader.cpp core/document_writer.cpp core/exports.cpp
    core/files.cpp core/input_line.cpp core/json.cpp core/listing.cpp core/names.cpp
    core/outcome_map.cpp core/replay.cpp core/scenario.cpp core/sources.cpp core/timeline.cpp
    core/trials.cpp core/typed_number.cpp)
target_include_directories(hitlab_core PUBLIC .)
target_link_libraries(hitlab_core
    PUBLIC hitlab_kit PRIVATE nlohmann_json::nlohmann_json tomlplusplus::tomlplusplus)
target_precompile_headers(hitlab_core PRIVATE ${HITLAB_SLOW_HEADERS})

add_library(hitlab_cli STATIC
    cli/check.cpp cli/cli.cpp cli/flags.cpp cli/list.cpp cli/narrator.cpp cli/overrides.cpp
    cli/play.cpp cli/studies.cpp)
target_link_libraries(hitlab_cli PUBLIC hitlab_core PRIVATE CLI11::CLI11)

add_library(hitlab_gui STATIC
    gui/canvas_panel.cpp gui/classic.cpp gui/code_view.cpp gui/commands.cpp gui/context.cpp
    gui/controls_panel.cpp gui/desk.cpp gui/file_actions.cpp gui/file_dialog.cpp gui/frame.cpp
    gui/glfw_window.cpp gui/help_dialog.cpp gui/history_panel.cpp gui/icons.cpp gui/keys.cpp
    gui/layout.cpp gui/lesson_panel.cpp gui/look.cpp gui/magnifier.cpp gui/main_loop.cpp
    gui/map_colours.cpp gui/map_model.cpp gui/map_panel.cpp gui/mistakes_panel.cpp
    gui/painting.cpp gui/picture.cpp gui/preferences.cpp gui/progress.cpp gui/raster.cpp
    gui/side_column.cpp gui/slider.cpp gui/stage_panel.cpp gui/timeline_panel.cpp
    gui/top_bar.cpp gui/trials_panel.cpp gui/user_folder.cpp gui/verdict_panel.cpp
    gui/why_panel.cpp gui/widgets.cpp gui/workbench.cpp)
target_link_libraries(hitlab_gui
    PUBLIC hitlab_core hitlab_canvas imgui::imgui PRIVATE implot::implot glfw glad::glad PNG::PNG)
target_precompile_headers(hitlab_gui PRIVATE ${HITLAB_SLOW_HEADERS} <imgui.h>)
hitlab_embed(hitlab_gui font_files ${HITLAB_FONTS})
hitlab_embed(hitlab_gui layout_files "${PROJECT_SOURCE_DIR}/imgui.ini")

target_compile_definitions(hitlab_core PUBLIC HITLAB_VERSION="${PROJECT_VERSION}")

# It runs once, and optimising CLI11 would take longer than building any other file.
set_source_files_properties(cli/flags.cpp PROPERTIES COMPILE_OPTIONS "${HITLAB_UNOPTIMISED}")

add_executable(hitlab main.cpp)
target_link_libraries(hitlab PRIVATE hitlab_cli hitlab_gui hitlab_games)

if(WIN32)
    target_sources(hitlab PRIVATE windows.manifest)
endif()

# Windows finds a program's libraries only beside it or on PATH.
if(WIN32 AND HITLAB_PREFIX)
    file(GLOB libraries "${HITLAB_PREFIX}/Library/bin/*.dll")
    file(COPY ${libraries} DESTINATION "${PROJECT_BINARY_DIR}")
endif()

add_custom_target(play COMMAND hitlab USES_TERMINAL COMMENT "Opening Hitlab")
