#include "klunk/testing/walk.h"

#include "kit/testing/finding.h"

namespace hitlab::klunk {
namespace {

constexpr int longest_edge_tested_whole = 10; // moves from its middle to a corner

enum class Stop { no, yes, next_move_will_tell };

// A program that still asks may be asking "Again?", or may have drawn its message too soon.
Stop stop_at(const std::vector<Sight>& sights, std::size_t move)
{
    const Sight& now = sights[move];
    const bool asks_another = now.question != sights[move - 1].question;
    if (!now.question || now.has_restarted || (now.message && asks_another && move > 1)) {
        return Stop::yes;
    }
    if (!now.message && !asks_another) {
        return Stop::no;
    }
    if (move + 1 == sights.size()) {
        return Stop::next_move_will_tell;
    }
    const Sight& next = sights[move + 1];
    if (!now.ball || !next.ball) {
        return now.message || !next.question ? Stop::yes : Stop::no;
    }
    const bool starts_again = now.message && !next.message && sights[0].ball &&
                              next.ball->centre == sights[0].ball->centre;
    const bool moves_on = next.ball->centre != now.ball->centre && !starts_again;
    const bool still_asks = !now.message && next.question == now.question;
    return moves_on || still_asks ? Stop::no : Stop::yes;
}

void find_places(Walk& walk, const Controls& controls)
{
    const Sight& first = walk.sights.front();
    walk.places = {first.ball ? first.ball->centre : walk.sights.back().frame.middle()};
    for (std::size_t move = 1; move <= walk.moves(); ++move) {
        const std::optional<Ball>& ball = walk.sights[move].ball;
        const Point before = walk.places.back();
        const Point change = controls.changes[walk.route[move - 1]];
        const bool is_drawn = ball && (ball->centre != before || !walk.stops_at(move));
        walk.places.push_back(is_drawn ? ball->centre
                                       : Point{before.x + change.x, before.y + change.y});
    }
}

// A step that is known to nine decimals may be a little more than it seems.
double whole_moves(double distance, double step)
{
    return std::max(1.0, std::ceil(distance / (step + 6e-10)));
}

class RoutePlanner {
public:
    explicit RoutePlanner(const SeenDesign& design) : design_(design) {}

    std::vector<Route> plan()
    {
        for (const Direction edge : directions) {
            add({{edge, reach(edge)}});
        }
        for (const Direction edge : directions) {
            const Direction back = opposites[edge];
            add({{edge, reach(edge) - 1}, {back, reach(edge) - 1 + reach(back)}});
            add({{edge, reach(edge) - 1}, {back, 1}, {edge, 2}});
            for (const Direction aside : directions) {
                if (is_sideways(aside) != is_sideways(edge)) {
                    add_along(edge, aside);
                }
            }
        }
        return std::move(routes_);
    }

private:
    struct Leg {
        Direction way;
        int moves;
    };

    int reach(Direction edge) const // 0 if it cannot be walked to
    {
        const bool can = design_.key_for[edge] && design_.moves_to(edge) <= longest_walk_tested;
        return can ? static_cast<int>(design_.moves_to(edge)) : 0;
    }

    void add_along(Direction edge, Direction aside)
    {
        const int last = reach(aside) - 1;
        for (int moves = last < longest_edge_tested_whole ? 1 : last; moves <= last; ++moves) {
            add({{aside, moves}, {edge, reach(edge)}});
        }
        if (edge == Direction::right) { // it must stop on the way; this tells mistakes apart
            add({{aside, reach(aside)}, {edge, reach(edge)}});
        }
    }

    void add(std::initializer_list<Leg> legs)
    {
        Route route;
        for (const Leg leg : legs) {
            if (reach(leg.way) == 0 || leg.moves < 1) {
                return;
            }
            route.insert(route.end(), static_cast<std::size_t>(leg.moves),
                         *design_.key_for[leg.way]);
        }
        routes_.push_back(std::move(route));
    }

    const SeenDesign& design_;
    std::vector<Route> routes_;
};

} // namespace

std::vector<Sight> sights_by_move(const Record& record, const Controls& controls)
{
    std::vector<Sight> all = sights_of(record, controls.opening.size(), controls.terms);
    std::vector<Sight> sights;
    sights.push_back(all[std::min(controls.opening.size(), all.size() - 1)]);
    for (std::size_t move = 0; controls.replies_in(move) + 1 < all.size(); ++move) {
        const std::size_t first = controls.replies_in(move) + 1;
        const std::size_t last = std::min(controls.replies_in(move + 1), all.size() - 1);
        sights.push_back(std::move(all[all[first].message ? first : last]));
    }
    return sights;
}

Walk play_route(Subject& subject, const Controls& controls, const Route& route)
{
    Record record = subject.run_one(controls.script_for(route));
    Walk walk{.route = route, .sights = sights_by_move(record, controls)};
    const std::size_t played = walk.moves();
    for (std::size_t move = 1; move <= played && !walk.stopped; ++move) {
        if (stop_at(walk.sights, move) == Stop::next_move_will_tell && move == route.size()) {
            Route longer = route;
            longer.push_back(route.back());
            walk.sights = sights_by_move(subject.run_one(controls.script_for(longer)), controls);
        }
        walk.stopped = move <= walk.moves() && stop_at(walk.sights, move) == Stop::yes;
        if (walk.stopped || move == played) {
            walk.sights.resize(move + 1);
        }
    }
    if (ran_into_trouble(record) && !walk.sights.back().question) {
        walk.trouble = {.ending = record.ending,
                        .problem = std::move(record.problem),
                        .problem_line = record.problem_line};
    }
    find_places(walk, controls);
    return walk;
}

double SeenDesign::step_along(Direction way) const
{
    if (steps[way] > 0 || steps[opposites[way]] > 0) {
        return steps[way] > 0 ? steps[way] : steps[opposites[way]];
    }
    return *std::max_element(steps.values.begin(), steps.values.end());
}

double SeenDesign::moves_across(Direction way) const
{
    return whole_moves(frame.gap(start, way) + frame.gap(start, opposites[way]), step_along(way));
}

double SeenDesign::moves_to(Direction edge) const
{
    return whole_moves(frame.gap(start, edge), step_along(edge));
}

SeenDesign design_seen_in(const Walk& first_move, const Controls& controls)
{
    SeenDesign design{.frame = first_move.sights.back().frame, .start = first_move.places.front()};
    for (const Sight& sight : first_move.sights) {
        design.radius = sight.ball ? sight.ball->radius : design.radius;
    }
    for (const Direction key : directions) {
        const Point change = controls.changes[key];
        const std::optional<Direction> way = design.frame.direction_of(change);
        if (way && (!design.key_for[*way] || key == *way)) {
            design.key_for[*way] = key;
            design.steps[*way] = std::abs(change.x + change.y);
        }
    }
    return design;
}

std::vector<Route> routes_for(const SeenDesign& design)
{
    return RoutePlanner(design).plan();
}

std::vector<Input> inputs_of(const Route& route, std::size_t moves)
{
    std::vector<Input> inputs;
    for (std::size_t move = 0; move < moves; ++move) {
        inputs.push_back({.action = static_cast<std::size_t>(route[move])});
    }
    return inputs;
}

Route route_of(std::span<const Input> moves)
{
    Route route;
    for (const Input& move : moves) {
        route.push_back(static_cast<Direction>(move.action));
    }
    return route;
}

} // namespace hitlab::klunk
