#pragma once

// Hitlab shows a program's own picture. This is what an assignment adds to it: the game's overlays,
// and the right answer.

#include "kit/testing/record.h"
#include "kit/transcript.h"

#include <functional>

namespace hitlab {

struct Exchange {
    Event question; // an Asked
    Reply reply;
};

// A run that a person plays, as far as its timeline stands.
struct PlaySoFar {
    Seed seed = 1;
    std::vector<Exchange> exchanges;
    Record picture;          // its window, and all that stands there
    bool is_at_rest = false; // it has done all that its last input leads to
};

enum class Units { its_own, pixels };

// Shapes that are painted along with the program's own, in its coordinates.
struct Layers {
    std::optional<Opened> window; // for a program that has opened none
    std::vector<Shape> under;
    std::vector<Shape> over;
    std::vector<Shape> legend; // of those
};

constexpr Overlay model_overlay{"model", "The model's picture", "It lies faintly under yours."};
constexpr Overlay differences_overlay{"differences", "Differences",
                                      "Missing ink is purple, and extra ink is orange."};

// A person may answer in ways that the tests never tried. So there is a verdict only for a play
// that the tests can repeat, and `right` differs from `theirs` only where a test would fail.
struct Review {
    std::vector<Input> moves; // the play, as inputs of the game
    Transcript theirs;        // for each move, or empty
    Transcript right;
    std::optional<Verdict> verdict; // the last of theirs, or the game's before any move
    Report report;                  // its own words, and the geometry in ours
    std::string right_answer;       // in sentences, if the last verdict is wrong

    std::vector<Overlay> overlays; // that can be switched on and off
    std::function<void(Canvas&, const Scene&)> draw;
    Units units = Units::its_own;       // that it draws in
    std::shared_ptr<const Round> round; // in the program's world, if the aim has a handle there
    std::shared_ptr<const Layers> layers;

    bool is_wrong() const { return !theirs.empty() && !theirs.back().looks_like(right.back()); }
};

} // namespace hitlab
