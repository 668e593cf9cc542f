#pragma once

// What a player would see each time that a program waits or ends.

#include "klunk/testing/frame.h"
#include "klunk/testing/terms.h"

namespace hitlab::klunk {

struct Ball {
    Point centre; // as the program wrote it
    double radius = 0;
    Point share; // of the window, in the coordinates that held when it was drawn
    int line = 0;
    bool is_fresh = true; // drawn since the last question
};

struct SeenText {
    std::string text;
    Point share;
    int line = 0;
};

struct Question {
    std::string prompt;
    int line = 0;
    Wants wants = Wants::text;
    bool operator==(const Question&) const = default;
};

struct Sight {
    Frame frame;
    std::vector<Ball> circles;
    std::optional<Ball> ball;           // the one that the player moves
    std::optional<Ball> leftover;       // a copy of the ball that still stands at an earlier place
    std::optional<SeenText> message;    // any text in the window with "klunk" in it, but no title
    std::optional<SeenText> other_text; // the last that was drawn since the start
    std::optional<SeenText> printed_message; // "klunk" on the console or in a prompt
    int message_cleared_at = 0;              // a line; -1 if it was cleared in another file
    bool message_had_time = false;           // to be read, before it was cleared
    bool has_restarted = false;              // after the message, the circle went back to the start
    std::optional<Question> question;
};

// One for each number of replies, from none. The game starts after `first` of them.
std::vector<Sight> sights_of(const Record& record, std::size_t first, const Terms& terms);

bool draws_the_message(std::span<const Event> events, const Terms& terms);
bool is_the_right_message(const SeenText& words, const Terms& terms);
bool in_the_middle_half(Point share);

} // namespace hitlab::klunk
