// Clicks to try in one's own program. Such a program does not round its square root as we do, so no
// answer here may hang on the last digits.

#include "kit/number_text.h"
#include "numbers/round.h"

namespace hitlab::numbers {
namespace {

const std::string start_click = "click 250 250 0";
constexpr double clearly = 1e-6; // far more than any rounding changes a distance

std::string click_at(Point point, std::size_t seconds)
{
    return "click " + exact(tidy(point.x)) + " " + exact(tidy(point.y)) + " " +
           std::to_string(seconds);
}

Case one_click(const char* reason, Point click)
{
    return {reason, {.inputs = {start_click, click_at(click, 1)}}};
}

NumbersRound started(const Setup& setup)
{
    NumbersRound round(setup);
    Trace trace;
    round.play({}, trace);
    return round;
}

void add_clicks_round(std::vector<Case>& cases, Point due, double radius)
{
    // Towards the middle, so that the click is in the window.
    const Point way{due.x < window_size / 2.0 ? 1.0 : -1.0, due.y < window_size / 2.0 ? 1.0 : -1.0};
    const auto add = [&](const char* reason, double dx, double dy) {
        cases.push_back(one_click(reason, {due.x + way.x * dx, due.y + way.y * dy}));
    };

    // A double holds halves and quarters exactly, but not tenths.
    if (radius > 0 && std::fmod(radius, 0.25) == 0) {
        add("Exactly on the hit circle, which counts.", radius, 0);
    } else if (radius > 1) {
        add("Just inside the hit circle.", std::floor(radius - clearly), 0);
    }
    if (radius > 0 && std::fmod(radius, 1.25) == 0) {
        add("Exactly on the hit circle, along a 3-4-5 triangle, which counts.", radius * 3 / 5,
            radius * 4 / 5);
    }
    add("Just outside the hit circle.", 0, std::floor(radius + clearly) + 1);

    for (const double scale : {1.0, 10.0, 100.0}) {
        const double side = std::round(0.8 * radius * scale) / scale;
        if (side < radius - clearly && std::hypot(side, side) > radius + clearly) {
            add("Outside the hit circle, but in the square round it. Testing dx and dy apart "
                "would let it in.",
                side, side);
            break;
        }
    }
}

bool has_value(const Board& board, int value)
{
    return std::any_of(board.numbers.begin(), board.numbers.end(),
                       [value](const Number& number) { return number.value == value; });
}

bool clears(NumbersRound round, const std::vector<Number>& in_order)
{
    Trace trace;
    for (const Number& number : in_order) {
        if (round.play({.values = {number.centre.x, number.centre.y}}, trace).outcome ==
            outcome::oops) {
            return false;
        }
    }
    return round.verdict().outcome == outcome::clear;
}

} // namespace

// Looks for a board that perfect play clears under the right rules but not under the mistake.
std::optional<Example> NumbersRound::run_that_exposes(const Mistake& mistake,
                                                      std::optional<int> with_value) const
{
    // A board costs about count * count steps, and a full one seldom needs many tries.
    const int count = setup_.settings.whole(setting::count);
    const auto seeds_to_try = static_cast<Seed>(std::min(2000, 100'000 / (count * count)));
    for (Seed tried = 0; tried < seeds_to_try; ++tried) {
        const Seed seed = setup_.seed + tried;
        const NumbersRound right = started({setup_.settings, nullptr, seed});
        if (with_value && !has_value(right.board(), *with_value)) {
            continue;
        }
        const std::vector<Number> in_order = right.smallest_first();
        if (!clears(started({setup_.settings, &mistake, seed}), in_order)) {
            Example run{.seed = seed, .inputs = {start_click}};
            for (const Number& number : in_order) {
                run.inputs.push_back(click_at(number.centre, run.inputs.size()));
            }
            return run;
        }
    }
    return std::nullopt;
}

std::vector<Case> NumbersRound::cases() const
{
    const std::vector<Number> numbers = started(setup_).smallest_first();
    const Point due = numbers.front().centre;
    const double radius = setup_.settings[setting::hit_radius];

    std::vector<Case> cases{{"The first click only deals the board.", {.inputs = {start_click}}},
                            one_click("The very centre of the number that is due.", due)};
    add_clicks_round(cases, due, radius);
    const auto larger = std::find_if(numbers.rbegin(), numbers.rend(), [&](const Number& number) {
        return distance_between(number.centre, due) > radius + clearly;
    });
    if (larger != numbers.rend()) {
        cases.push_back(
            one_click("The centre of a larger number, which must wait its turn.", larger->centre));
    }

    const auto add_board = [&](const char* reason, std::string_view mistake,
                               std::optional<int> with_value = {}) {
        if (const auto run = run_that_exposes(mistake_named(mistake), with_value)) {
            cases.push_back({reason, *run});
        }
    };
    add_board("A whole board on which a value is drawn twice and must be drawn again.",
              "duplicates");
    add_board("A whole board that has the highest value.", "excludes_highest",
              setup_.settings.whole(setting::highest));
    add_board("A whole board whose order as text differs from its order as numbers.", "text_order");
    add_board("A whole board on which a number that is due lies in another one's hit circle.",
              "first_under_pointer");
    return cases;
}

} // namespace hitlab::numbers
