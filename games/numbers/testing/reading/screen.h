#pragma once

// What a person would see in a program's window each time that it waits. Places are in pixels.

#include "numbers/testing/terms.h"

namespace hitlab::numbers::testing {

struct SeenNumber {
    double value = 0;
    Point centre;
    int line = 0;
    Range seconds; // when it was first and last drawn

    bool operator==(const SeenNumber& other) const
    {
        return value == other.value && centre == other.centre;
    }
};

// Any text that is not one of the board's numbers.
struct SeenText {
    std::string text;
    std::string colour;
    Point centre;
    Point own_centre; // in the program's coordinates
    int line = 0;
    double seconds = 0;
    MessageSet messages;

    bool says(Message message) const { return messages[static_cast<std::size_t>(message)]; }
};

enum class Next { click, typing, end, nothing }; // `nothing`: its window just stays open

struct Screen {
    std::vector<SeenNumber> numbers; // in the order they were drawn
    std::vector<SeenNumber> outside; // drawn beyond the window's edge
    std::vector<SeenText> texts;     // the one that changed last comes last
    std::vector<SeenText> new_texts; // drawn since the last click, even if they have gone again
    Next next = Next::end;
    std::string prompt; // of a typed question
    bool polls = false; // it waits with checkMouse
    int line = 0;       // of the first thing that it drew or erased since the last click
    int last_line = 0;
    double seconds = 0; // when it has been drawn and waits

    const SeenNumber& smallest() const; // there must be one
    const SeenText* saying(Message message) const;
    std::vector<SeenNumber> gone_from(const Screen& later) const;
};

// How one program begins.
struct Habits {
    std::vector<Reply> before_the_start; // such as a name, or a click on a title screen
    std::vector<Reply> before_the_deal;
    std::size_t start_clicks = 1;
    std::vector<Point> counters; // where a numeral stands that is no part of the board
    Polling polling = Polling::brief;
    double seconds_to_start = 0; // of any countdown before "Click to start", and before the deal
    double seconds_to_deal = 0;

    bool is_an_extra_reply(std::size_t reply) const; // one of the first two fields; from 0
};

// One screen for each number of clicks, from none. A click that leads to an error leaves none.
std::vector<Screen> screens_of(const Record& record, const Habits& habits, const Terms& terms);

Point pixel_of(Point own, const Opened& window);

} // namespace hitlab::numbers::testing
