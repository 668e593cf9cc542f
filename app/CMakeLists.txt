# Who may use whom: cli and gui use core, core uses the kit, and only main.cpp knows the games.

add_library(hitlab_core STATIC
    core/cases.cpp core/document_reader.cpp core/document_writer.cpp core/exports.cpp
    core/files.cpp core/input_line.cpp core/json.cpp core/listing.cpp core/names.cpp
    core/outcome_map.cpp core/replay.cpp core/scenario.cpp core/sources.cpp core/timeline.cpp
    core/trials.cpp core/typed_number.cpp)
target_include_directories(hitlab_core PUBLIC .)
target_link_libraries(hitlab_core
    PUBLIC hitlab_kit PRIVATE nlohmann_json::nlohmann_json tomlplusplus::tomlplusplus)

add_library(hitlab_cli STATIC
    cli/check.cpp cli/cli.cpp cli/flags.cpp cli/list.cpp cli/narrator.cpp cli/overrides.cpp
    cli/play.cpp cli/studies.cpp)
target_link_libraries(hitlab_cli PUBLIC hitlab_core PRIVATE CLI11::CLI11)
set_source_files_properties(cli/flags.cpp PROPERTIES
    COMPILE_DEFINITIONS HITLAB_VERSION="${PROJECT_VERSION}")

add_executable(hitlab main.cpp)
target_link_libraries(hitlab PRIVATE hitlab_cli hitlab_games)
