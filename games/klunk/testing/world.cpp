#include "klunk/testing/world.h"

#include "kit/bad_input.h"
#include "kit/number_text.h"
#include "klunk/design.h"
#include "klunk/settings.h"
#include "klunk/testing/assignment.h"

namespace hitlab::klunk {
namespace {

bool plays_alike(const Game& game, const Setup& setup, const Layout& layout, const Walk& walk,
                 Likeness likeness)
{
    const std::unique_ptr<Round> round = game.rounds.start(setup);
    Trace trace;
    for (std::size_t move = 1; move <= walk.moves(); ++move) {
        const Input input{.action = static_cast<std::size_t>(walk.route[move - 1])};
        const Verdict& verdict = round->play(input, trace);
        if (likeness == Likeness::first_moves) {
            const Point ours =
                change_between(layout.frame.middle(), verdict.spot.value_or(Point{}));
            const Point theirs = change_between(walk.places[0], walk.places[1]);
            return Frame{}.direction_of(ours) == layout.frame.direction_of(theirs);
        }
        if ((verdict.outcome == outcome::klunk) != walk.stops_at(move)) {
            return false;
        }
    }
    return true;
}

} // namespace

double step_as_written(const Layout& layout)
{
    const double step = layout.step_along(Direction::right);
    const double share = layout.frame.gap(layout.frame.middle(), Direction::right) /
                         layout.moves_to(Direction::right);
    return tidy(step) == tidy(share) && std::abs(share - tidy(share)) > 1e-12 ? share : tidy(step);
}

World world_of(const Layout& layout)
{
    const Frame& frame = layout.frame;
    const Point middle = frame.middle();
    const auto number = [](double value) { return rounded(tidy(value), 9); };
    World world{{{setting::half_width.id, frame.gap(middle, Direction::right)},
                 {setting::half_height.id, frame.gap(middle, Direction::up)},
                 {setting::centre_x.id, middle.x},
                 {setting::centre_y.id, middle.y}},
                "with cwin.coord(" + number(frame.top_left.x) + ", " + number(frame.top_left.y) +
                    ", " + number(frame.bottom_right.x) + ", " + number(frame.bottom_right.y) +
                    ")"};
    const double across = tidy(layout.step_along(Direction::right));
    const double upright = tidy(layout.step_along(Direction::up));
    if (across != upright) {
        world.in_words += ", steps of " + number(across) + " across and " + number(upright) + " up";
    } else if (across > 0) {
        world.settings.push_back({setting::step.id, across});
        world.in_words += ", step " + number(across);
    }
    if (layout.radius > 0) {
        world.settings.push_back({setting::radius.id, tidy(layout.radius)});
        world.in_words += ", radius " + number(layout.radius);
    }
    return world;
}

Leads leads_of(const Test& test, const Layout& layout, const Terms& terms)
{
    const Frame& frame = layout.frame;
    const Box box = frame.box();
    const Point middle = tidied(frame.middle());
    const double half_width = frame.gap(middle, Direction::right);
    const double step = tidy(layout.step_along(Direction::right));
    const std::string centre = "Point(" + exact(middle.x) + ", " + exact(middle.y) + ")";
    if (test.id == test::centre.id) {
        return {.numbers = {middle.x, middle.y, box.right, box.top},
                .calls = {centre},
                .may_change_settings = true,
                .suspects_its_opening = true};
    }
    if (test.id == test::moves.id) {
        Leads leads{.numbers = {step, 0},
                    .texts = {"up", "down", "left", "right", "u", "d", "l", "r"}};
        if (frame.top_left.y < frame.bottom_right.y) {
            leads.calls = {"coord(" + exact(frame.top_left.x) + ", " + exact(box.top) + ", " +
                           exact(frame.bottom_right.x) + ", " + exact(box.bottom) + ")"};
            leads.suspects_its_opening = true;
        }
        leads.may_change_settings = true;
        return leads;
    }
    if (test.id == test::stops.id) {
        return {.numbers = {box.left, box.right, box.bottom, box.top, half_width,
                            layout.moves_to(Direction::right)},
                .culprit = Culprit::condition};
    }
    if (test.id == test::message.id) {
        return {.numbers = {middle.x, middle.y},
                .texts = {terms.message},
                .calls = {centre},
                .statements = {"cwin << Message(" + centre + ", \"" + terms.message + "\");"}};
    }
    if (test.id == test::redraw.id) {
        return {.statements = {"cwin.clear();"}};
    }
    // The other tests are about its design: the window, the step and the radius.
    Leads leads{.numbers = {step / 2}, // for its radius
                .may_change_settings = true};
    for (double moves = std::floor(terms.most_moves / 2.0); 2 * moves >= terms.fewest_moves;
         --moves) {
        if (const double fitting = half_width / moves; fitting == std::round(fitting * 8) / 8) {
            leads.numbers.push_back(fitting); // it adds up exactly in a double
        }
    }
    return leads;
}

const Mistake* mistake_like(const Game& game, const Layout& layout, std::span<const Walk> walks,
                            Likeness likeness)
{
    Setup setup{Settings(game.settings)};
    try {
        for (const Change change : world_of(layout).settings) {
            setup.settings.set(change);
        }
        setup.settings.set({setting::step.id, step_as_written(layout)});
    } catch (const BadInput&) {
        return nullptr; // our rules cannot be played in its world
    }
    const auto agrees = [&](const Mistake* mistake) {
        setup.mistake = mistake;
        return std::all_of(walks.begin(), walks.end(), [&](const Walk& walk) {
            return plays_alike(game, setup, layout, walk, likeness);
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
