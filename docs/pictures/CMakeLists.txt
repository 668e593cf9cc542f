# `cmake --build build --target pictures` makes every picture in the docs again.

# The draft after its first fix, when the next failure has a shot to show.
file(READ "${PROJECT_SOURCE_DIR}/games/target/draft/hit.py" draft)
string(REPLACE "int(input" "float(input" draft "${draft}")
file(WRITE "${CMAKE_CURRENT_BINARY_DIR}/hit.py" "${draft}")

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
    WORKING_DIRECTORY "${CMAKE_CURRENT_SOURCE_DIR}")
