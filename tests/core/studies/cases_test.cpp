// The answers that `hitlab cases` hands out, against calculations that round nothing.

#include "core/run/replay.h"
#include "core/studies/cases.h"
#include "core/text/input_line.h"
#include "core/text/names.h"
#include "support/player.h"

#include <doctest/doctest.h>

using namespace hitlab;
using namespace hitlab::tests;

namespace {

double setting_of(const BoundaryCase& one, std::string_view id)
{
    return one.scenario.setup.settings[{.id = id}];
}

bool reason_says(const BoundaryCase& one, std::string_view words)
{
    return one.reason.find(words) != std::string::npos;
}

// Round values make ties, and the others make dust.
double awkward_value(Random& random, int from, int to)
{
    const std::array<double, 5> parts{0.1, 1, 10, 3, 1e12};
    const double part = parts.at(static_cast<std::size_t>(random.below(5)));
    return std::clamp<double>(std::round(random.decimal(from, to) * part) / part, from, to);
}

// A right program as a student writes it.
struct PlainTurtle {
    explicit PlainTurtle(const BoundaryCase& one)
        : factor(setting_of(one, "force_factor")), left(setting_of(one, "target_x")),
          bottom(setting_of(one, "target_y")), size(setting_of(one, "target_size")),
          angle(one.scenario.inputs.back().values[0]),
          length(one.scenario.inputs.back().values[1] * factor), dx(std::cos(angle * (pi / 180))),
          dy(std::sin(angle * (pi / 180)))
    {
    }

    // How far the end is outside the left, right, bottom and top edges.
    std::array<double, 4> beyond_edges() const
    {
        return {left - length * dx, length * dx - (left + size), bottom - length * dy,
                length * dy - (bottom + size)};
    }

    int failed_comparisons() const
    {
        const std::array<double, 4> beyond = beyond_edges();
        return static_cast<int>(
            std::count_if(beyond.begin(), beyond.end(), [](double by) { return by > 0; }));
    }

    Range lengths_in_the_target() const
    {
        const std::array<double, 2> by_x{left / dx, (left + size) / dx};
        const std::array<double, 2> by_y{bottom / dy, (bottom + size) / dy};
        return {std::max({0.0, std::min(by_x[0], by_x[1]), std::min(by_y[0], by_y[1])}),
                std::min(std::max(by_x[0], by_x[1]), std::max(by_y[0], by_y[1]))};
    }

    // It walks round the target and looks at each point that is in reach.
    std::string angle_hint() const
    {
        double shortest = 360;
        for (int step = 0; step <= 400; ++step) {
            const double along = size * step / 400;
            for (const Point at :
                 {Point{left + along, bottom}, Point{left + along, bottom + size},
                  Point{left, bottom + along}, Point{left + size, bottom + along}}) {
                const double away = std::hypot(at.x, at.y);
                const double turn = std::remainder(std::atan2(at.y, at.x) * 180 / pi - angle, 360);
                if (away >= factor && away <= 10 * factor && std::abs(turn) < std::abs(shortest)) {
                    shortest = turn;
                }
            }
        }
        return shortest > 0 ? "Try a greater angle" : "Try a smaller angle";
    }

    std::string answer() const
    {
        if (failed_comparisons() == 0) {
            return "hit";
        }
        const double nearest =
            std::hypot(std::clamp(0.0, left, left + size), std::clamp(0.0, bottom, bottom + size));
        const double farthest =
            std::hypot(std::max(-left, left + size), std::max(-bottom, bottom + size));
        if (nearest > 10 * factor || farthest < factor) {
            return "miss: The target is out of reach";
        }
        const Range inside = lengths_in_the_target();
        if (std::max(inside.from, factor) <= std::min(inside.to, 10 * factor)) {
            return length < inside.from ? "miss: Use more force" : "miss: Use less force";
        }
        return "miss: " + angle_hint() + (length < nearest ? ", Use more force" : "") +
               (length > farthest ? ", Use less force" : "");
    }

    double factor, left, bottom, size, angle, length, dx, dy;
};

void check_reason_about_an_edge(const BoundaryCase& one, const PlainTurtle& turtle)
{
    const std::array<std::string, 4> edges{"left", "right", "bottom", "top"};
    for (std::size_t index = 0; index < edges.size(); ++index) {
        const double beyond = turtle.beyond_edges().at(index);
        const int failed = turtle.failed_comparisons();
        if (reason_says(one, "exactly on the " + edges.at(index))) {
            CHECK((beyond == 0 && failed == 0));
        } else if (reason_says(one, "a pixel inside the " + edges.at(index))) {
            CHECK((beyond < 0 && beyond > -1 && failed == 0));
        } else if (reason_says(one, "a pixel outside the " + edges.at(index))) {
            CHECK((beyond > 0 && beyond < 1 && failed == 1));
        }
    }
}

void check_shot(const BoundaryCase& one)
{
    REQUIRE(one.scenario.inputs.size() == 1);
    const std::string typed = to_text(*one.scenario.game, one.scenario.inputs.back());
    const PlainTurtle turtle(one);
    INFO(typed << " at " << turtle.left << ", " << turtle.bottom << ", size " << turtle.size
               << ", factor " << turtle.factor << ": " << one.reason);
    const Moment ours = final_moment(one.scenario);
    const std::string hints = joined({ours.report.hints.begin(), ours.report.hints.end()});
    const std::string outcome(ours.round->verdict().outcome.id);
    CHECK(outcome + (hints.empty() ? "" : ": " + hints) == turtle.answer());
    CHECK(typed.size() <= std::string("fire 359.9999 9.9999").size());

    check_reason_about_an_edge(one, turtle);
    const Range inside = turtle.lengths_in_the_target();
    CHECK((!reason_says(one, "well inside") || outcome == "hit"));
    CHECK((!reason_says(one, "straight at") || inside.from < inside.to));
    CHECK((!reason_says(one, "through") || (inside.from < inside.to && inside.to < turtle.length)));
    CHECK((!reason_says(one, "is anticlockwise") || hints.starts_with("Try a greater")));
    CHECK((!reason_says(one, "is clockwise") || hints.starts_with("Try a smaller")));
}

// Plays the clicks with a plain square root. The board's rows are value, x and y, smallest first.
std::string plain_outcome(const BoundaryCase& one, const Table& board)
{
    std::string outcome = "started";
    std::size_t removed = 0;
    for (const Input& click : std::span(one.scenario.inputs).subspan(1)) {
        const double dx = click.values[0] - board.rows.at(removed)[1];
        const double dy = click.values[1] - board.rows.at(removed)[2];
        const bool is_good = std::sqrt(dx * dx + dy * dy) <= setting_of(one, "hit_radius");
        removed += is_good ? 1 : 0;
        outcome = is_good ? "good" : "oops";
    }
    return removed == board.rows.size() ? "clear" : outcome;
}

void check_clicks(const BoundaryCase& one)
{
    REQUIRE_FALSE(one.scenario.inputs.empty());
    INFO("radius " << setting_of(one, "hit_radius") << ", count " << setting_of(one, "count")
                   << ": " << one.reason);
    Scenario dealt = one.scenario;
    dealt.inputs.resize(1);
    const Table board = final_moment(dealt).report.board;
    const std::string outcome(final_moment(one.scenario).round->verdict().outcome.id);
    CHECK(outcome == plain_outcome(one, board));

    if (reason_says(one, "utside") || reason_says(one, "must wait")) {
        CHECK(outcome == "oops");
    } else if (reason_says(one, "counts") || reason_says(one, "inside") ||
               reason_says(one, "very centre")) {
        CHECK((outcome == "good" || outcome == "clear"));
    } else if (reason_says(one, "whole board")) {
        CHECK(outcome == "clear");
    }
    if (reason_says(one, "has the highest")) {
        CHECK(board.rows.back()[0] == setting_of(one, "highest"));
    }
}

std::vector<BoundaryCase> cases_with(std::string_view game, const std::vector<Change>& settings,
                                     Seed seed = 1)
{
    return boundary_cases(play_example(fresh_scenario(game_named(game), seed), {settings}));
}

} // namespace

TEST_SUITE_BEGIN("core");

TEST_CASE("cases: a plain turtle gives every answer for the target and every reason is true")
{
    std::vector<std::vector<Change>> setups{{},
                                            {{"force_factor", 20}},
                                            {{"target_x", 0}, {"target_y", 0}},
                                            {{"target_x", 180}, {"target_y", 240}},
                                            {{"target_x", -10}, {"target_y", 300}}};
    Random random(10);
    while (setups.size() < 250) {
        const int reach = random.below(3) == 0 ? 60 : 300;
        setups.push_back({{"target_x", awkward_value(random, -reach, reach)},
                          {"target_y", awkward_value(random, -reach, reach)},
                          {"target_size", awkward_value(random, 1, reach * 2 / 3)},
                          {"force_factor", awkward_value(random, 1, 100)}});
    }
    for (const std::vector<Change>& settings : setups) {
        for (const BoundaryCase& one : cases_with("target", settings)) {
            check_shot(one);
        }
    }
}

TEST_CASE("cases: each edge of the assignment's target is tried from inside, outside and on it")
{
    const std::vector<BoundaryCase> cases = cases_with("target", {});
    CHECK(std::count_if(cases.begin(), cases.end(),
                        [](const BoundaryCase& one) { return reason_says(one, " edge"); }) == 12);
}

TEST_CASE("cases: a plain square root gives every answer for the numbers and every reason is true")
{
    std::vector<std::vector<Change>> setups{{},
                                            {{"count", 1}},
                                            {{"count", 100}},
                                            {{"hit_radius", 0}},
                                            {{"hit_radius", 7.3}},
                                            {{"hit_radius", 4.9999999999}},
                                            {{"hit_radius", 100}, {"margin", 240}},
                                            {{"highest", 64}, {"count", 3}}};
    Random random(11);
    while (setups.size() < 80) {
        const double count = random.between(1, 15);
        const double lowest = random.between(-20, 20);
        setups.push_back(
            {{"count", count},
             {"lowest", lowest},
             {"highest", lowest + count - 1 + random.below(100)},
             {"margin", static_cast<double>(random.between(0, 240))},
             {"hit_radius", awkward_value(random, 0, random.below(2) == 0 ? 8 : 100)}});
    }
    Seed seed = 0;
    for (const std::vector<Change>& settings : setups) {
        for (const BoundaryCase& one : cases_with("numbers", settings, ++seed)) {
            check_clicks(one);
        }
    }
}

TEST_SUITE_END();
