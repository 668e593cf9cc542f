# Tries third_party/install.cmake with no installer on PATH, against a local stand-in for micromamba.
set(libraries "${WORK}/with space")
file(REMOVE_RECURSE "${WORK}")
file(WRITE "${WORK}/micromamba" [[#!/bin/sh
while [ "$1" != --prefix ]; do shift; done
/bin/mkdir -p "$2" && : > "$2/$MARK" && exit "$STATUS"
]])
file(SHA256 "${WORK}/micromamba" checksum)

function(install_expecting words)
    cmake_parse_arguments(PARSE_ARGV 1 with "" "FILE;SHA256;STATUS;MARK" "")
    execute_process(
        COMMAND "${CMAKE_COMMAND}" -E env PATH=/nowhere "STATUS=${with_STATUS}" "MARK=${with_MARK}"
                "${CMAKE_COMMAND}" "-DHITLAB_LIBRARY_DIR=${libraries}"
                "-DHITLAB_MICROMAMBA_URL=file://${url_folder}/${with_FILE}"
                "-DHITLAB_MICROMAMBA_SHA256=${with_SHA256}" -P "${ROOT}/third_party/install.cmake"
        OUTPUT_VARIABLE output ERROR_VARIABLE output)
    string(REGEX REPLACE "[ \n]+" " " output "${output}")
    if(NOT output MATCHES "${words}")
        message(FATAL_ERROR "Expected '${words}' in: ${output}")
    endif()
endfunction()

string(REPLACE " " "%20" url_folder "${WORK}")
install_expecting("Could not download.*run the same command again" FILE missing)
install_expecting("wrong checksum" FILE micromamba SHA256 0123)
install_expecting("downloading.*could not install.*run the same command again"
                  FILE micromamba SHA256 ${checksum} STATUS 1 MARK half)
install_expecting("starting it again" STATUS 0 MARK whole)
install_expecting("using the libraries in" STATUS 1 MARK again)

file(GLOB marks RELATIVE "${libraries}/env" "${libraries}/env/*")
if(NOT marks STREQUAL "whole")
    message(FATAL_ERROR "Only the whole install should be left, not: ${marks}")
endif()
