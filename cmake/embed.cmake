# hitlab_embed(TARGET FUNCTION FILE...) compiles files into a target, where
# `std::vector<EmbeddedFile> hitlab::FUNCTION()` returns them. The build runs this file as a script.
if(NOT CMAKE_SCRIPT_MODE_FILE)
    function(hitlab_embed target function)
        set(output "${CMAKE_CURRENT_BINARY_DIR}/${function}.cpp")
        list(JOIN ARGN "|" files)
        add_custom_command(OUTPUT "${output}"
            COMMAND "${CMAKE_COMMAND}" "-DFUNCTION=${function}" "-DFILES=${files}" "-DOUTPUT=${output}"
                    -P "${CMAKE_CURRENT_FUNCTION_LIST_FILE}"
            DEPENDS ${ARGN} "${CMAKE_CURRENT_FUNCTION_LIST_FILE}"
            COMMENT "Embedding ${function}" VERBATIM)
        target_sources(${target} PRIVATE "${output}")
        set_source_files_properties("${output}" PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
    endfunction()
    return()
endif()

string(REPLACE "|" ";" FILES "${FILES}")
string(REPEAT "[0-9a-f]" 64 one_line)
set(index 0)
foreach(file IN LISTS FILES)
    cmake_path(GET file FILENAME name)
    file(READ "${file}" bytes HEX)
    string(REGEX REPLACE "(${one_line})" "\\1\n" bytes "${bytes}")
    string(REGEX REPLACE "([0-9a-f][0-9a-f])" "0x\\1," bytes "${bytes}")
    string(APPEND arrays "static const unsigned char file${index}[] = {\n${bytes}0};\n")
    string(APPEND entries
        "{\"${name}\", {reinterpret_cast<const char*>(file${index}), sizeof file${index} - 1}},\n")
    math(EXPR index "${index} + 1")
endforeach()
file(WRITE "${OUTPUT}" "#include \"kit/embedded_file.h\"\n#include <vector>\n${arrays}"
    "namespace hitlab {\nstd::vector<EmbeddedFile> ${FUNCTION}()\n{\nreturn {\n${entries}};\n}\n}\n")
