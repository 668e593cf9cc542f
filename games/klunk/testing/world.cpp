#include "klunk/testing/world.h"

#include "kit/bad_input.h"
#include "kit/number_text.h"
#include "klunk/design.h"
#include "klunk/settings.h"

namespace hitlab::klunk {
namespace {

bool plays_alike(const Game& game, const Setup& setup, const SeenDesign& design, const Walk& walk,
                 Likeness likeness)
{
    const std::unique_ptr<Round> round = game.rounds.start(setup);
    Trace trace;
    for (std::size_t move = 1; move <= walk.moves(); ++move) {
        const Input input{.action = static_cast<std::size_t>(walk.route[move - 1])};
        const Verdict& verdict = round->play(input, trace);
        if (likeness == Likeness::first_moves) {
            const Point ours =
                change_between(design.frame.middle(), verdict.spot.value_or(Point{}));
            const Point theirs = change_between(walk.places[0], walk.places[1]);
            return Frame{}.direction_of(ours) == design.frame.direction_of(theirs);
        }
        if ((verdict.outcome == outcome::klunk) != walk.stops_at(move)) {
            return false;
        }
    }
    return true;
}

} // namespace

double step_as_written(const SeenDesign& design)
{
    const double step = design.step_along(Direction::right);
    const double share = design.frame.gap(design.frame.middle(), Direction::right) /
                         design.moves_to(Direction::right);
    return tidy(step) == tidy(share) && std::abs(share - tidy(share)) > 1e-12 ? share : tidy(step);
}

World world_of(const SeenDesign& design)
{
    const Frame& frame = design.frame;
    const Point middle = frame.middle();
    const auto number = [](double value) { return rounded(tidy(value), 9); };
    World world{{{setting::half_width.id, frame.gap(middle, Direction::right)},
                 {setting::half_height.id, frame.gap(middle, Direction::up)},
                 {setting::centre_x.id, middle.x},
                 {setting::centre_y.id, middle.y}},
                "with cwin.coord(" + number(frame.top_left.x) + ", " + number(frame.top_left.y) +
                    ", " + number(frame.bottom_right.x) + ", " + number(frame.bottom_right.y) +
                    ")"};
    const double across = tidy(design.step_along(Direction::right));
    const double upright = tidy(design.step_along(Direction::up));
    if (across != upright) {
        world.in_words += ", steps of " + number(across) + " across and " + number(upright) + " up";
    } else if (across > 0) {
        world.settings.push_back({setting::step.id, across});
        world.in_words += ", step " + number(across);
    }
    if (design.radius > 0) {
        world.settings.push_back({setting::radius.id, tidy(design.radius)});
        world.in_words += ", radius " + number(design.radius);
    }
    return world;
}

const Mistake* mistake_like(const Game& game, const SeenDesign& design, std::span<const Walk> walks,
                            Likeness likeness)
{
    Setup setup{Settings(game.settings)};
    try {
        for (const Change change : world_of(design).settings) {
            setup.settings.set(change);
        }
        setup.settings.set({setting::step.id, step_as_written(design)});
    } catch (const BadInput&) {
        return nullptr; // our rules cannot be played in its world
    }
    const auto agrees = [&](const Mistake* mistake) {
        setup.mistake = mistake;
        return std::all_of(walks.begin(), walks.end(), [&](const Walk& walk) {
            return plays_alike(game, setup, design, walk, likeness);
        });
    };
    std::vector<const Mistake*> alike;
    for (const Mistake& mistake : game.mistakes) {
        if (agrees(&mistake)) {
            alike.push_back(&mistake);
        }
    }
    return alike.size() == 1 && !agrees(nullptr) ? alike.front() : nullptr;
}

} // namespace hitlab::klunk
