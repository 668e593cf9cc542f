#pragma once

// What a person would see in a program's window each time that it waits. Places are in pixels.

#include "kit/testing/record.h"

namespace hitlab::numbers::testing {

struct SeenNumber {
    double value = 0;
    Point centre;
    int line = 0;

    bool operator==(const SeenNumber& other) const
    {
        return value == other.value && centre == other.centre;
    }
};

// Any text that is not one of the board's numbers.
struct Writing {
    std::string text;
    std::string colour;
    Point centre;
    Point own_centre; // in the program's coordinates
    int line = 0;
};

enum class Next { click, typing, end };

struct Screen {
    std::vector<SeenNumber> numbers; // in the order they were drawn
    std::vector<SeenNumber> outside; // drawn beyond the window's edge
    std::vector<Writing> writings;   // the one that changed last comes last
    std::vector<Writing> written;    // since the last click, even if it has gone again
    Next next = Next::end;
    bool polls = false; // it waits with checkMouse
    int line = 0;       // of the first thing that it drew or erased since the last click
    int last_line = 0;

    const SeenNumber& smallest() const; // there must be one
    const Writing* saying(std::string_view words) const;
    std::vector<SeenNumber> gone_from(const Screen& later) const;
};

// How one program begins.
struct Habits {
    std::size_t typed_replies = 0; // such as a name, before the first click
    std::size_t start_clicks = 1;
    std::vector<Point> counters; // where a numeral stands that is no part of the board
};

// One screen for each number of clicks, from none. A step that ends in an error leaves none.
std::vector<Screen> screens_of(const Record& record, const Habits& habits);

Point pixel_of(Point own, const Opened& window);

} // namespace hitlab::numbers::testing
