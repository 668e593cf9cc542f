#pragma once

#include "core/text/tokens.h"
#include "kit/canvas.h"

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
};

struct CodeStyle {
    float width = 0;
    Ink difference = Ink::text; // marks the tokens that differ from another version
};

struct DrawnCode {
    std::string_view pointed_at;      // a line's condition
    std::optional<float> highlight_y; // on the screen
};

DrawnCode draw_code(std::span<const CodeLine> lines, CodeStyle style);

} // namespace hitlab::gui
