# The folders that hold a game, in the order of the switcher. Add yours here.
set(games numbers target klunk)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS kit/*.cpp)
add_library(hitlab_kit STATIC ${sources})
hitlab_compile_by_folder(hitlab_kit ${sources})
target_compile_options(hitlab_kit PRIVATE ${HITLAB_FAST})
target_include_directories(hitlab_kit PUBLIC .)
target_include_directories(hitlab_kit SYSTEM PRIVATE "${HITLAB_UTFCPP_HEADERS}")
target_link_libraries(hitlab_kit PRIVATE fmt::fmt-header-only)

# hitlab_add_games(TARGET FOLDER GAME...) makes a library whose all_games() lists FOLDER's games.
function(hitlab_add_games target folder)
    set(kit_folder "${CMAKE_CURRENT_FUNCTION_LIST_DIR}")
    add_library(${target} STATIC "${CMAKE_CURRENT_BINARY_DIR}/catalog.cpp")
    target_include_directories(${target} BEFORE PRIVATE "${folder}")
    target_link_libraries(${target} PUBLIC hitlab_kit)

    foreach(game IN LISTS ARGN)
        file(GLOB sources CONFIGURE_DEPENDS "${folder}/${game}/*.cpp")
        file(GLOB lesson CONFIGURE_DEPENDS "${folder}/${game}/lesson.toml")
        file(GLOB python CONFIGURE_DEPENDS "${folder}/${game}/rules.py")
        if(NOT EXISTS "${folder}/${game}/game.cpp" OR NOT game MATCHES "^[a-z][a-z0-9_]*$")
            message(FATAL_ERROR "games/${game} must be a folder with a game.cpp, named in small "
                                "letters, digits and underscores.")
        endif()
        file(GLOB_RECURSE testing CONFIGURE_DEPENDS "${folder}/${game}/testing/*.cpp")
        file(GLOB_RECURSE data CONFIGURE_DEPENDS "${folder}/${game}/testing/*.txt")
        file(GLOB stand_in CONFIGURE_DEPENDS LIST_DIRECTORIES false "${folder}/${game}/stand_in/*")
        file(GLOB drafts CONFIGURE_DEPENDS LIST_DIRECTORIES false "${folder}/${game}/draft/*")
        target_sources(${target} PRIVATE ${sources} ${testing})
        hitlab_compile_by_folder(${target} ${testing}) # not the rules, so that an edit shows soon
        if(target STREQUAL "hitlab_games" AND HITLAB_FAST AND NOT CMAKE_UNITY_BUILD) # a map judges a million times
            set_source_files_properties(${sources} PROPERTIES COMPILE_OPTIONS ${HITLAB_FAST})
        endif()
        hitlab_embed(${target} stand_in_of_${game} ${stand_in})
        hitlab_embed(${target} drafts_of_${game} ${drafts})
        hitlab_embed(${target} files_of_${game} ${sources} ${python} ${lesson} ${data})

        # A game's id is its folder's name, so a copied folder needs no edit to be a new game.
        set_source_files_properties("${folder}/${game}/game.cpp" PROPERTIES
            COMPILE_DEFINITIONS THIS_GAME=game_${game})
        string(APPEND declarations "Game game_${game}();\n"
            "Files files_of_${game}(), stand_in_of_${game}(), drafts_of_${game}();\n")
        string(APPEND entries "        in_folder(\"${game}\", game_${game}(), files_of_${game}(),\n"
            "                  stand_in_of_${game}(), drafts_of_${game}()),\n")
    endforeach()
    configure_file("${kit_folder}/catalog.cpp.in" catalog.cpp @ONLY)
endfunction()

hitlab_add_games(hitlab_games "${CMAKE_CURRENT_SOURCE_DIR}" ${games})

# The starter is no game of Hitlab's, but it must keep compiling.
add_library(hitlab_starter OBJECT starter/game.cpp)
target_link_libraries(hitlab_starter PRIVATE hitlab_kit)
target_compile_definitions(hitlab_starter PRIVATE THIS_GAME=game_starter)
