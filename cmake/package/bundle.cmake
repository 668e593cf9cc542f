# Runs at install time. Copies the conda-forge libraries that `program` needs, with their licences.
cmake_policy(VERSION 3.25)
file(REAL_PATH "${libraries}/env" prefix)

# ImGui's package links SDL2, which loads SDL3 by name as it starts and aborts without it.
if(has_a_window)
    file(GLOB sdl3 "${prefix}/lib/libSDL3.so.0" "${prefix}/lib/libSDL3.0.dylib" "${prefix}/Library/bin/SDL3.dll")
endif()

file(GET_RUNTIME_DEPENDENCIES
    EXECUTABLES "${program}" MODULES ${sdl3}
    DIRECTORIES "${prefix}/lib" "${prefix}/Library/bin" "${prefix}"
    PRE_EXCLUDE_REGEXES "^(api|ext)-ms-"
    POST_EXCLUDE_REGEXES "[Ss]ystem32"
    RESOLVED_DEPENDENCIES_VAR resolved
    UNRESOLVED_DEPENDENCIES_VAR from_the_system
    CONFLICTING_DEPENDENCIES_PREFIX conflicting)

set(destination "${CMAKE_INSTALL_PREFIX}/lib/hitlab")
if(CMAKE_HOST_WIN32)
    set(destination "${CMAKE_INSTALL_PREFIX}/bin")
endif()

set(bundled "")
foreach(library IN LISTS resolved sdl3 conflicting_FILENAMES)
    cmake_path(GET library FILENAME name)
    file(GLOB ours "${prefix}/lib/${name}" "${prefix}/Library/bin/${name}" "${prefix}/${name}")
    if(ours)
        # A machine that has OpenGL and X11 must use its own: its graphics driver is built against them.
        set(folder "${destination}")
        if(name MATCHES "^lib(GL|OpenGL|EGL|X|xcb)")
            string(APPEND folder /spare)
        endif()
        file(INSTALL ${ours} DESTINATION "${folder}" FOLLOW_SYMLINK_CHAIN)
        list(APPEND bundled "${name}")
    endif()
endforeach()

# The fonts and the header-only libraries are inside the program itself.
set(packages cli11 fmt nlohmann_json tomlplusplus font-ttf-ibm-plex-sans font-ttf-source-code-pro)
file(GLOB records "${prefix}/conda-meta/*.json")
foreach(record IN LISTS records)
    file(READ "${record}" json)
    foreach(name IN LISTS bundled)
        string(FIND "${json}" "/${name}\"" found)
        if(found GREATER -1)
            string(JSON package GET "${json}" name)
            list(APPEND packages "${package}")
        endif()
    endforeach()
endforeach()

list(REMOVE_DUPLICATES packages)
set(licences "${CMAKE_INSTALL_PREFIX}/share/doc/hitlab/licences")
foreach(package IN LISTS packages)
    if(EXISTS "${libraries}/licences/${package}")
        file(INSTALL "${libraries}/licences/${package}" DESTINATION "${licences}")
    endif()
endforeach()
if(EXISTS "${prefix}/share/licenses") # where SDL3 and GCC's runtime keep theirs
    file(INSTALL "${prefix}/share/licenses/" DESTINATION "${licences}")
endif()
