# The targets keep libraries apart, but all packages share one include folder. This checks the rest.
function(forbid pattern reason)
    file(GLOB_RECURSE files ${ARGN})
    foreach(file IN LISTS files)
        file(STRINGS "${file}" found REGEX "${pattern}")
        if(found)
            message(SEND_ERROR "${file}: ${reason}: ${found}")
        endif()
    endforeach()
endfunction()

forbid("#include .(gui/|cli/|imgui|implot|GLFW|kit/canvas)" "core knows no front end" "${ROOT}/app/core/*")
forbid("#include .(gui/|imgui|GLFW)" "the commands know no window" "${ROOT}/app/cli/*")
forbid("#include .cli/" "the window knows no commands" "${ROOT}/app/gui/*")
forbid("#include .(imgui|kit/canvas)|template|\\[[&=]?\\]" "rules are plain functions that draw nothing"
       "${ROOT}/games/*/rules.*")
forbid("#include .(numbers|target|klunk)/|[Kk]lunk" "app/ names no game" "${ROOT}/app/*")
