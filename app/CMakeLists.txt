# Who may use whom: cli and gui use core, core uses the kit, and only main.cpp knows the games.

# A new file needs no line here: each layer is every source in its folder.
set(layers core cli)
if(HITLAB_WINDOW)
    list(APPEND layers gui)
endif()
foreach(layer IN LISTS layers)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${layer}/*.cpp)
    add_library(hitlab_${layer} STATIC ${sources})
    hitlab_compile_by_folder(hitlab_${layer} ${sources})
endforeach()

target_include_directories(hitlab_core PUBLIC .)
target_link_libraries(hitlab_core
    PUBLIC hitlab_kit PRIVATE nlohmann_json::nlohmann_json tomlplusplus::tomlplusplus
    reproc plutovg zip yaml Threads::Threads)
hitlab_embed(hitlab_core font_files ${HITLAB_FONTS})
hitlab_embed(hitlab_core explanation_files "${CMAKE_CURRENT_SOURCE_DIR}/core/errors/explanations.toml")

# What runs inside a student's process. A game's own stand-in is written with the kit's recorder too.
set(also_in_python_host "${PROJECT_SOURCE_DIR}/games/kit/testing/recorder.py")
foreach(folder python_host turtle graphics cpp_host ccc_win)
    file(GLOB files CONFIGURE_DEPENDS LIST_DIRECTORIES false libraries/${folder}/*)
    hitlab_embed(hitlab_core ${folder}_files ${files} ${also_in_${folder}})
endforeach()

file(GLOB examples CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/examples/*.*")
hitlab_embed(hitlab_core example_files ${examples})
file(GLOB assignments CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/examples/assignments/*.toml")
hitlab_embed(hitlab_core assignment_files ${assignments})

target_link_libraries(hitlab_cli PUBLIC hitlab_core PRIVATE CLI11::CLI11)

if(HITLAB_WINDOW)
    target_link_libraries(hitlab_gui
        PUBLIC hitlab_core imgui::imgui PRIVATE implot::implot glfw glad::glad PNG::PNG)
    target_compile_definitions(hitlab_gui INTERFACE HITLAB_HAS_A_WINDOW)
    hitlab_embed(hitlab_gui layout_files "${PROJECT_SOURCE_DIR}/imgui.ini")
endif()

target_compile_definitions(hitlab_core PUBLIC HITLAB_VERSION="${PROJECT_VERSION}")

# On Windows these bring in windows.h, whose macros must not reach their neighbours.
set_source_files_properties(core/programs/process_tree.cpp cli/system_console.cpp
    gui/platform/glfw_window.cpp gui/platform/painter.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

if(HITLAB_FAST)
    set_source_files_properties(core/programs/wire_reports.cpp gui/offscreen/raster.cpp
        core/model/marks.cpp core/model/ink/ink_map.cpp core/model/ink/sample_grid.cpp
        core/model/ink/unmatched_ink.cpp core/studies/outcome_map.cpp
        PROPERTIES COMPILE_OPTIONS ${HITLAB_FAST})
endif()

add_executable(hitlab main.cpp)
target_link_libraries(hitlab PRIVATE hitlab_cli $<TARGET_NAME_IF_EXISTS:hitlab_gui> hitlab_games)

# Windows leaves two things to each program: arguments in UTF-8, and finding the files of `*.py`.
if(MSVC)
    target_sources(hitlab PRIVATE windows.manifest)
    target_link_options(hitlab PRIVATE setargv.obj)
elseif(MINGW)
    target_sources(hitlab PRIVATE windows.rc)
    target_link_options(hitlab PRIVATE -l:CRT_glob.o)
endif()

# Windows finds a program's libraries only beside it or on PATH.
if(WIN32 AND HITLAB_PREFIX)
    file(GLOB libraries "${HITLAB_PREFIX}/Library/bin/*.dll")
    file(COPY ${libraries} DESTINATION "${PROJECT_BINARY_DIR}")
endif()

add_custom_target(play COMMAND hitlab USES_TERMINAL COMMENT "Opening Hitlab")
