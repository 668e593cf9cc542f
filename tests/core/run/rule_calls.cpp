#include "core/run/rule_calls.h"

#include "klunk/mistakes.h"
#include "numbers/mistakes.h"
#include "target/mistakes.h"

namespace hitlab::tests {
namespace {

using nlohmann::json;

constexpr int random_calls = 60;

// Collects the calls of one version of the rules. Of a mistake it keeps only the wrong function.
template <typename Rules>
struct Caller {
    std::string_view mistake;
    Rules rules;
    std::vector<RuleCall>& calls;

    template <typename Function, typename Call>
    void add(std::string_view name, Function Rules::*member, const json& arguments, Call call,
             const std::vector<int>& draws = {})
    {
        if (mistake.empty() || rules.*member != Rules{}.*member) {
            Trace trace = Trace::recording();
            const json result = call(rules.*member, trace);
            calls.push_back({mistake, name, arguments, result, trace.readings(), draws});
        }
    }
};

json fields_of(Point point)
{
    return {{"x", point.x}, {"y", point.y}};
}

json fields_of(Box box)
{
    return {{"left", box.left}, {"bottom", box.bottom}, {"right", box.right}, {"top", box.top}};
}

json fields_of(const numbers::Number& number)
{
    return {{"value", number.value}, {"centre", fields_of(number.centre)}};
}

json fields_of(const numbers::Board& board)
{
    json all = json::array();
    for (const numbers::Number& number : board.numbers) {
        all.push_back(fields_of(number));
    }
    return {{"numbers", all}, {"due", fields_of(board.due)}, {"hit_radius", board.hit_radius}};
}

// Every pair of a value from `xs` and one from `ys`, and then random points among them.
std::vector<Point> points_on(const std::vector<double>& xs, const std::vector<double>& ys)
{
    std::vector<Point> points;
    for (const double x : xs) {
        for (const double y : ys) {
            points.push_back({x, y});
        }
    }
    Random random(1);
    for (int count = 0; count < random_calls; ++count) {
        points.push_back(
            {random.decimal(xs.front(), xs.back()), random.decimal(ys.front(), ys.back())});
    }
    return points;
}

// Each limit, a hair to each side of it, and well to each side of it.
std::vector<double> values_round(Range limits, double well)
{
    std::vector<double> values;
    for (const double limit : {limits.from, limits.to}) {
        values.insert(values.end(),
                      {limit - well, limit - 1e-9, limit, limit + 1e-9, limit + well});
    }
    return values;
}

void add_deals(Caller<numbers::Rules>& caller)
{
    using numbers::Rules;
    Random random(2);
    for (int count = 0; count < random_calls; ++count) {
        const int lowest = random.between(-12, 12);
        const int choices = random.between(5, 14);
        numbers::Board board;
        for (int dealt = 0; dealt <= count % 4; ++dealt) {
            board.numbers.push_back({lowest + random.below(choices), {1.0 * dealt, 0}});
        }
        const int highest = lowest + count;
        caller.add("how_many_values", &Rules::how_many_values, {lowest, highest},
                   [&](auto rule, Trace& trace) { return rule(lowest, highest, trace); });
        caller.add("find_due", &Rules::find_due, json::array({fields_of(board)}),
                   [&](auto rule, Trace& trace) { return fields_of(rule(board, trace)); });

        Random generator = random.branch();
        std::vector<int> draws(40);
        std::generate(draws.begin(), draws.end(),
                      [copy = generator, choices]() mutable { return copy.below(choices); });
        caller.add(
            "draw_value", &Rules::draw_value, {lowest, choices, fields_of(board)},
            [&](auto rule, Trace& trace) { return rule(lowest, choices, board, generator, trace); },
            draws);
    }
}

void add_calls(Caller<numbers::Rules> caller)
{
    add_deals(caller);
    for (const double unit : {1.0, 0.1}) { // in tenths, the rounding decides
        const numbers::Number due{9, {20, 30}};
        const numbers::Board board{{{10, {20 + 8 * unit, 30}}, due}, due, 5 * unit};
        const std::vector<double> steps{-6, -5, -4, -3, 0, 3, 4, 5, 6};
        for (const Point step : points_on(steps, steps)) {
            const Point click{20 + step.x * unit, 30 + step.y * unit};
            caller.add("is_good_click", &numbers::Rules::is_good_click,
                       {fields_of(click), fields_of(board)},
                       [&](auto rule, Trace& trace) { return rule(click, board, trace); });
        }
    }
}

json hints_in_words(target::Hints hints)
{
    const std::array<std::string, 4> angle{"", "Try a greater angle", "Try a smaller angle",
                                           "The target is out of reach"};
    const std::array<std::string, 3> force{"", "Use more force", "Use less force"};
    std::vector<std::string> words{angle.at(static_cast<std::size_t>(hints.angle)),
                                   force.at(static_cast<std::size_t>(hints.force))};
    std::erase(words, "");
    return words;
}

void add_calls(Caller<target::Rules> caller)
{
    using target::Rules;
    for (const Point aim : points_on({-720, -293, 0, 30, 67, 90, 180, 360, 427}, {30, 285, 300})) {
        caller.add("end_point", &Rules::end_point, {aim.x, aim.y}, [&](auto rule, Trace& trace) {
            const Point end = rule(aim.x, aim.y, trace);
            return json{end.x, end.y};
        });
    }
    const Box box{100, 250, 125, 275};
    for (const Point end : points_on(values_round({100, 125}, 9), values_round({250, 275}, 9))) {
        caller.add("is_hit", &Rules::is_hit, {fields_of(end), fields_of(box)},
                   [&](auto rule, Trace& trace) { return rule(end, box, trace); });

        // Numbers that meet their own limits just where the end meets the target's.
        const double beyond_reach = std::max(0.0, end.x - box.right);
        const target::Miss miss{
            end.x,          end.y,      end.y + 1, box, beyond_reach, end.x - box.left,
            box.bottom + 1, box.top + 1};
        const json fields{{"x", miss.x},
                          {"y", miss.y},
                          {"length", miss.length},
                          {"target", fields_of(box)},
                          {"beyond_reach", miss.beyond_reach},
                          {"turn_needed", miss.turn_needed},
                          {"shortest", miss.shortest},
                          {"longest", miss.longest}};
        caller.add("hints_for", &Rules::hints_for, json::array({fields}),
                   [&](auto rule, Trace& trace) { return hints_in_words(rule(miss, trace)); });
    }
}

void add_moves(Caller<klunk::Rules>& caller)
{
    const auto counts = [](klunk::Moves moves) {
        return json{{"right", moves.right}, {"up", moves.up}};
    };
    const std::array<std::string, 4> names{"up", "down", "left", "right"};
    for (const Point place : points_on({-6, -1, 0, 3, 6}, {0.1, 0.7, 50, 250.0 / 3})) {
        const klunk::Moves moves{static_cast<int>(place.x), static_cast<int>(place.y)};
        for (std::size_t way = 0; way < names.size(); ++way) {
            caller.add("after_move", &klunk::Rules::after_move, {counts(moves), names.at(way)},
                       [&](auto rule, Trace& trace) {
                           return counts(rule(moves, static_cast<klunk::Direction>(way), trace));
                       });
        }
        const klunk::Travel travel{0.2, moves.right, place.y, place.x, -place.y};
        const json fields{{"start", travel.start},
                          {"moves", travel.moves},
                          {"step", travel.step},
                          {"before", travel.before},
                          {"change", travel.change}};
        caller.add("new_position", &klunk::Rules::new_position, json::array({fields}),
                   [&](auto rule, Trace& trace) { return rule(travel, trace); });
    }
}

void add_calls(Caller<klunk::Rules> caller)
{
    add_moves(caller);
    const Box edge{-250, -100, 250, 100};
    for (const Point at : points_on(values_round({-250, 250}, 25), values_round({-100, 100}, 25))) {
        const klunk::Circle circle{at.x, at.y, 25};
        const json fields{{"x", at.x},
                          {"y", at.y},
                          {"left()", circle.left()},
                          {"right()", circle.right()},
                          {"bottom()", circle.bottom()},
                          {"top()", circle.top()}};
        caller.add("may_move", &klunk::Rules::may_move, {fields, fields_of(edge)},
                   [&](auto rule, Trace& trace) { return rule(circle, edge, trace); });
    }
}

template <typename Rules>
std::vector<RuleCall> calls_of_every_version(const Game& game)
{
    std::vector<RuleCall> calls;
    add_calls(Caller<Rules>{"", Rules{}, calls});
    for (const Mistake& mistake : game.mistakes) {
        add_calls(Caller<Rules>{mistake.id, std::any_cast<Rules>(mistake.rules), calls});
    }
    return calls;
}

} // namespace

std::vector<RuleCall> calls_of_rules(const Game& game)
{
    if (game.id == "numbers") {
        return calls_of_every_version<numbers::Rules>(game);
    }
    if (game.id == "target") {
        return calls_of_every_version<target::Rules>(game);
    }
    return game.id == "klunk" ? calls_of_every_version<klunk::Rules>(game)
                              : std::vector<RuleCall>{};
}

} // namespace hitlab::tests
