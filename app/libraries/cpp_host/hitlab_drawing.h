#pragma once

// What a program does in its window. A part of hitlab_host.cpp.

#include "hitlab_run.h"

namespace hitlab {

void opened(int line, double pixels, double left, double top, double right, double bottom)
{
    const double numbers[] = {pixels, pixels, left, top, right, bottom};
    add_step(line, sizeof numbers, "\"opened\",\"\"," + json_numbers(numbers, 6) + ",\"\",true");
}

void drew(int line, const char* form, const double* numbers, int count, double size,
          const std::string& text, const char* look)
{
    double sum = size;
    for (int index = 0; index < count; ++index) {
        sum += numbers[index];
    }
    if (is_live() && !is_finite(sum)) {
        run_log->state.line_at_infinity = line;
        return;
    }
    add_step(line, text.size() + bytes_in_a_number * count,
             "\"drew\"," + std::to_string(++run().shapes) + ",\"" + form + "\",[" +
                 json_numbers(numbers, count) + "]," + json_numbers(&size, 1) + "," +
                 json_text(text) + ",\"\",\"\"," + look);
}

// An animation that waits by counting never sleeps, so a repeat takes a tick, as a poll does.
void erased(int line)
{
    if (is_live() && run().has_cleared) {
        pause_for(tick);
    }
    run().has_cleared = true;
    add_step(line, 0, "\"erased\",null");
}

// On the console the answer stands right after its prompt.
Reply ask_in_the_window(int line, const std::string& prompt, const char* wants)
{
    const bool lacks_a_space = !prompt.empty() && prompt[prompt.size() - 1] != ' ';
    const bool is_typed = std::strcmp(wants, "click") != 0;
    return ask(line, is_live() && is_typed && lacks_a_space ? prompt + " " : prompt, wants);
}

} // namespace hitlab
