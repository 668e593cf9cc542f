# `cmake --build build --target pictures` makes every picture in the docs again.

# The draft after its first fix, when the next failure has a shot to show.
file(READ "${PROJECT_SOURCE_DIR}/games/target/draft/hit.py" draft)
string(REPLACE "int(input" "float(input" draft "${draft}")
file(WRITE "${CMAKE_CURRENT_BINARY_DIR}/hit.py" "${draft}")

# The polygon with a slip, and a class of houses that each have one or none.
set(models "${PROJECT_SOURCE_DIR}/tests/fixtures/models")
file(READ "${models}/polygon.py" polygon)
string(REPLACE "360" "340" polygon "${polygon}")
file(WRITE "${CMAKE_CURRENT_BINARY_DIR}/polygon.py" "${polygon}")
file(READ "${models}/house.py" house)
set(slips "left(|right(" "\"red\"|\"blue\"" "-30,|-70," "360|320" "pen.end_fill()|" "forward|forwards" "-150|-150" "gold|#ffd700")
foreach(slip IN LISTS slips)
    string(REGEX MATCH "(.*)[|](.*)" parts "${slip}")
    string(REPLACE "${CMAKE_MATCH_1}" "${CMAKE_MATCH_2}" changed "${house}")
    list(FIND slips "${slip}" number)
    file(WRITE "${CMAKE_CURRENT_BINARY_DIR}/class/student${number}.py" "${changed}")
endforeach()

add_custom_target(pictures
    COMMAND hitlab shot "${PROJECT_SOURCE_DIR}/examples/tree.py" --step 249 --full -o program.png
    COMMAND hitlab shot "${CMAKE_CURRENT_BINARY_DIR}/hit.py" --full -o testing.png
    COMMAND hitlab shot "${PROJECT_SOURCE_DIR}/tests/fixtures/programs/plain/klunk.cpp" --with EDGE=25
            --full -o sliders.png
    COMMAND hitlab shot near-miss.toml --full -o workbench.png
    COMMAND hitlab shot numbers-lesson --step 2 -o numbers.png
    COMMAND hitlab shot target-lesson --step 4 -o target.png
    COMMAND hitlab shot klunk-lesson --step 5 -o klunk.png
    COMMAND hitlab shot target-lesson --step 6 --full --present --before -o presenter.png
    COMMAND hitlab shot "${CMAKE_CURRENT_BINARY_DIR}/polygon.py" --assignment polygon-assignment --full -o model.png
    COMMAND hitlab shot "${CMAKE_CURRENT_BINARY_DIR}/class" --assignment house-assignment --present -o wall.png
    WORKING_DIRECTORY "${CMAKE_CURRENT_SOURCE_DIR}")
