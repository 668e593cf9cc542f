# `cmake --build build --target pictures` makes every picture in the docs again.
add_custom_target(pictures
    COMMAND hitlab shot ../../games/target/draft/hit.py --full -o testing.png
    COMMAND hitlab shot near-miss.toml --full -o workbench.png
    COMMAND hitlab shot numbers-lesson --step 2 -o numbers.png
    COMMAND hitlab shot target-lesson --step 4 -o target.png
    COMMAND hitlab shot klunk-lesson --step 5 -o klunk.png
    COMMAND hitlab shot target-lesson --step 6 --full --present -o presenter.png
    WORKING_DIRECTORY "${CMAKE_CURRENT_SOURCE_DIR}")
