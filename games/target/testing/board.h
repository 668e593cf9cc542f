#pragma once

// The program's own world, and one shot that it played there.

#include "target/rules.h"
#include "target/testing/reading/dialogue.h"
#include "target/testing/reading/drawing.h"
#include "target/testing/reading/meaning.h"

#include <bitset>
#include <set>

namespace hitlab::target {

using Edges = std::bitset<4>; // left, right, bottom, top

// A program that places its target at random has another board for each seed.
struct Board {
    Seed seed = 1;
    Point launcher;
    double force_factor = 0;
    Range forces; // that are allowed
    std::optional<Box> target;
    Field field;                   // as seen from the launcher
    std::vector<Range> hit_angles; // as they are typed, among those that are allowed
    Edges edges_called_misses;     // on which no shot of several was called a hit
    bool has_said_hit = false;

    void place_target(Box box, const Dialogue& dialogue);
    Point end_of(Aim aim) const; // where it should end
    Aim aim_at(Point point) const;
};

bool is_the_assignments_target(Box box);

struct Sentence {
    std::string text;
    int line = 0;
    const Meaning* meaning = nullptr; // the Phrasebook's, which may learn better later
};

struct Attempt {
    Aim aim;
    const Board* board = nullptr;
    Ending ending = Ending::finished;
    std::string problem;
    int problem_line = 0;
    bool is_in_doubt = false; // the real program may have done something else
    bool is_refused = false;
    std::optional<Flight> flight;
    std::vector<Sentence> said; // after it had both the angle and the force

    bool ran_through() const;
    bool stops_after_its_shot() const { return flight && !is_refused && !ran_through(); }
    bool went_where_aimed() const;
    const Sentence* saying(bool Meaning::*what) const; // the first, or null
    std::set<Way> ways() const;
};

// `edge` is exactly on one. With `disputed`, the program's own sums could fairly say either.
enum class Landing { inside, outside, edge, disputed };

Landing landing_of(const Attempt& attempt);
Edges edges_under(const Attempt& attempt);

} // namespace hitlab::target
