# `cmake --install` and CPack: a folder that runs wherever it is moved to.

if(APPLE)
    set_target_properties(hitlab PROPERTIES INSTALL_RPATH "@loader_path/../lib/hitlab")
elseif(UNIX AND HITLAB_PREFIX AND NOT HITLAB_WINDOW)
    set_target_properties(hitlab PROPERTIES INSTALL_RPATH "$ORIGIN/../lib/hitlab")
elseif(UNIX AND HITLAB_PREFIX)
    # ImGui's package needs libGL to start at all. The machine's own must come before the spare one,
    # and only a library that the program itself names is looked for along this path.
    set(usual_folders /usr/lib/${CMAKE_LIBRARY_ARCHITECTURE} /usr/lib64 /usr/lib)
    set_target_properties(hitlab PROPERTIES
        INSTALL_RPATH "$ORIGIN/../lib/hitlab;${usual_folders};$ORIGIN/../lib/hitlab/spare")
    target_link_options(hitlab PRIVATE
        "LINKER:--push-state,--no-as-needed,${HITLAB_PREFIX}/lib/libGL.so.1,--pop-state")
endif()
install(TARGETS hitlab DESTINATION bin)
install(FILES "${PROJECT_SOURCE_DIR}/LICENSE" "${PROJECT_SOURCE_DIR}/README.md" DESTINATION share/doc/hitlab)
install(DIRECTORY "${PROJECT_SOURCE_DIR}/docs" DESTINATION share/doc/hitlab PATTERN CMakeLists.txt EXCLUDE)
# In the same places as in the source, so that the README's commands work in that folder.
install(DIRECTORY "${PROJECT_SOURCE_DIR}/examples" DESTINATION share/doc/hitlab PATTERN __pycache__ EXCLUDE)
file(GLOB drafts RELATIVE "${PROJECT_SOURCE_DIR}" "${PROJECT_SOURCE_DIR}/games/*/draft")
foreach(draft IN LISTS drafts)
    install(DIRECTORY "${PROJECT_SOURCE_DIR}/${draft}/" DESTINATION share/doc/hitlab/${draft} PATTERN __pycache__ EXCLUDE)
endforeach()
file(GLOB lessons "${PROJECT_SOURCE_DIR}/games/*/lesson.toml")
foreach(lesson IN LISTS lessons)
    cmake_path(GET lesson PARENT_PATH folder)
    cmake_path(GET folder FILENAME game)
    install(FILES "${lesson}" DESTINATION share/doc/hitlab/lessons RENAME ${game}-lesson.toml)
endforeach()
if(UNIX AND NOT APPLE)
    install(FILES hitlab.desktop DESTINATION share/applications)
    install(FILES hitlab.svg DESTINATION share/icons/hicolor/scalable/apps)
endif()

# Libraries that the machine had already are its own to provide.
if(HITLAB_PREFIX)
    install(CODE "set(program [[$<TARGET_FILE:hitlab>]])
                  set(libraries [[${HITLAB_LIBRARY_DIR}]])
                  set(has_a_window ${HITLAB_WINDOW})")
    install(SCRIPT bundle.cmake)
endif()

if(WIN32)
    set(CPACK_GENERATOR ZIP)
else()
    set(CPACK_GENERATOR TGZ)
endif()
string(TOLOWER "hitlab-${PROJECT_VERSION}-${CMAKE_SYSTEM_NAME}-${CMAKE_SYSTEM_PROCESSOR}" CPACK_PACKAGE_FILE_NAME)
set(CPACK_VERBATIM_VARIABLES ON)
include(CPack)
