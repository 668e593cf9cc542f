#pragma once

#include "kit/geometry.h"

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

namespace hitlab {

enum class Tone { neutral, good, bad };

struct Outcome {
    std::string_view id;
    Tone tone = Tone::neutral;
    bool operator==(const Outcome&) const = default;
};

// Something that a player sees besides the outcome and the spot, such as a hint or the board.
struct Fact {
    const char* name = nullptr; // for a sentence: "the angle hint"
    std::uint64_t value = 0;    // any number that differs whenever what is seen differs
};

// What the rules made of one input. It holds no text, because a map makes millions of them.
struct Verdict {
    Outcome outcome;
    std::optional<Point> spot;      // where it happened
    std::optional<double> distance; // from what was aimed at
    std::uint64_t extras = 0;       // a fact with no name; new games use `facts`
    std::array<Fact, 2> facts{};    // keep each in the same place in every verdict

    bool looks_like(const Verdict& other) const
    {
        return outcome == other.outcome && spot == other.spot && extras == other.extras &&
               facts[0].value == other.facts[0].value && facts[1].value == other.facts[1].value;
    }
};

struct Table {
    std::vector<std::string_view> columns;
    std::vector<std::vector<double>> rows;
};

// One of the game's own fields in a JSON line.
struct Field {
    std::string_view name;
    std::variant<std::optional<double>, std::vector<std::string>, Table> value;
};

// The state of a round in words, made only when somebody asks.
struct Report {
    std::string message;            // as the assignment prints it
    std::vector<std::string> hints; // likewise
    std::string detail;             // why, and by how much
    std::vector<Field> fields;
    Table board;                       // what stands on the canvas, for "Copy the board"
    std::optional<double> clock_start; // set while the game is timing the player
    std::string_view any_click_will;   // set while any click does the same thing: "Start"
    bool finished = false;
};

} // namespace hitlab
