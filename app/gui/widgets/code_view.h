#pragma once

#include "core/text/tokens.h"
#include "kit/canvas.h"

#include <imgui.h>

namespace hitlab::gui {

// What a line saw or did, written beside it.
struct Chip {
    std::string words;
    Ink ink = Ink::measure;
};

Chip comparison_chip(const std::string& values, bool result); // "248.54 >= 250  NO"

struct CodeLine {
    Tokens tokens;
    std::vector<Chip> chips;
    std::string_view condition; // if there is one, the line can be pointed at
    int number = 0;             // shown in the margin, unless it is 0
    std::optional<Ink> highlight;
    Tone tone = Tone::neutral;   // a wrong or a right version of a line, with a cross or a tick
    bool follows_a_fold = false; // lines before it are left out
};

constexpr float usual_code_size = 15; // points

struct CodeStyle {
    float width = 0;
    float type_size = usual_code_size;
    int line_in_use = 0; // its numbers count as in view, so that a drag outlasts scrolling
};

// Where a number of a numbered line stands on the screen.
struct DrawnNumber {
    int line = 0;
    std::size_t in_line = 0; // how many come before it there
    ImVec2 first;
    ImVec2 last;
    float minus_width = 0; // a minus sign is a token of its own, before `first`
};

struct DrawnCode {
    std::string_view pointed_at; // a line's condition
    int line_pointed_at = 0;
    std::optional<float> highlight_y; // on the screen; a faint highlight does not count
    std::vector<DrawnNumber> numbers; // that are in view
};

struct CodeSize {
    float height = 0;
    bool wraps = false; // a line, or its values, needs a second row
};

std::vector<CodeLine> numbered_lines(const SourceCode& source, int first, int last);
CodeLine* line_numbered(std::vector<CodeLine>& lines, int number); // null if it is not among them

CodeSize measure_code(std::span<const CodeLine> lines, CodeStyle style);
DrawnCode draw_code(std::span<const CodeLine> lines, CodeStyle style);

} // namespace hitlab::gui
