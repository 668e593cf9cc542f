#pragma once

// Plays a program: deals many boards, and clicks through some of them.

#include "kit/testing/assignment.h"
#include "numbers/testing/reading/screen.h"

namespace hitlab::numbers::testing {

Point whole_pixel(Point point);

// One run.
struct Play {
    Seed seed = 1;
    std::vector<Input> inputs;
    std::vector<Screen> screens; // after 0, 1, 2 clicks and so on, as far as it got
    const Habits* habits = nullptr;
    const Terms* terms = nullptr;
    Opened window;
    std::optional<int> window_line; // none: it opened no window

    std::size_t start_clicks() const { return habits->start_clicks; }
    const Screen& dealt() const { return screens.at(start_clicks()); }
    bool has_board() const { return screens.size() > start_clicks() && !dealt().numbers.empty(); }
};

// One click on a board.
struct Move {
    const Play* play = nullptr;
    std::size_t clicks = 0; // this one included

    const Screen& before() const { return play->screens[clicks - 1]; }
    const Screen& after() const { return play->screens[clicks]; }
    Point click() const { return play->inputs[clicks - 1].point(); }
    std::vector<SeenNumber> gone() const { return before().gone_from(after()); }
    bool ends_too_soon() const; // the game is over, though numbers were still to be clicked
};

// The program's clock may start at any time in this range.
Range moments_of_the_deal(const Play& play);

std::vector<Move> moves_of(const Play& play); // up to the end of its first game

// A run that raised an error, reached a limit or needed something that the stand-in lacks.
struct Trouble {
    Play play;     // its last input is the one that led to it
    Record record; // without its events
};

class Clicker {
public:
    Clicker(Subject& subject, const Terms& its_terms) : terms(its_terms), subject_(subject) {}

    const Terms& terms;
    Habits habits; // habits.h learns them
    Point start = whole_pixel({terms.window.x / 2, terms.window.y / 2});

    Script script_for(std::span<const Input> inputs, Seed seed) const;
    Play read(const Record& record, std::span<const Input> inputs, Seed seed) const;

    Record run(const Script& script);
    Play play(Seed seed, std::span<const Point> clicks = {}); // after those that start the game
    Play play_from_the_start(Seed seed, std::span<const Point> clicks);
    Play play_to_the_end(const Play& deal); // in whatever order the program wants
    Play play_with_wrong_clicks(const Play& deal);

    Play play_for_over_a_minute(const Move& last); // the same game, with a long wait before `last`

    bool has_reached_a_limit() const { return has_reached_a_limit_; }
    std::optional<Trouble> take_trouble(); // the shortest since the last time

private:
    Play play_inputs(Seed seed, std::span<const Input> inputs);

    Subject& subject_;
    std::optional<Trouble> trouble_;
    bool has_reached_a_limit_ = false; // each further run could take seconds
};

std::vector<SeenNumber> in_order(std::vector<SeenNumber> numbers); // the smallest first

} // namespace hitlab::numbers::testing
