#pragma once

#include "kit/testing/record.h"

#include <deque>

namespace hitlab {

struct ConsoleLine {
    std::string text;
    int line = 0;                                // of the source
    std::size_t answer_from = std::string::npos; // where what was typed starts in the text
};

// What a terminal would show of a run: what it printed, and its prompts with their answers.
class ConsoleText {
public:
    // It keeps the latest lines, and fewer if they are very long.
    explicit ConsoleText(std::size_t most_lines) : most_lines_(most_lines) {}

    void add(const Event& event);

    const std::deque<ConsoleLine>& lines() const { return lines_; }
    std::size_t lines_forgotten() const { return lines_forgotten_; }
    bool ends_with_a_prompt() const { return ends_with_a_prompt_; } // that has no answer yet

private:
    void add_line(std::string text, int line);

    std::size_t most_lines_;
    std::deque<ConsoleLine> lines_;
    std::size_t bytes_ = 0;
    std::size_t lines_forgotten_ = 0;
    bool ends_with_a_prompt_ = false;
};

// With its tabs, without colour codes, and only what follows a return. Other controls become "?".
std::string safe_to_show(std::string_view line);

} // namespace hitlab
