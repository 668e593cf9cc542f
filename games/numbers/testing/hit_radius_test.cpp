// Task 5: where a click counts. It tries one click in each run, round the number that the program
// accepts first, so that a wrong order is no failure here.

#include "kit/number_text.h"
#include "numbers/testing/reading/words.h"
#include "numbers/testing/tests.h"

namespace hitlab::numbers::testing {
namespace {

constexpr double widest_area = 25;
constexpr std::size_t most_of_a_ring = 90;
constexpr std::size_t fewest_probes = 16; // for a slow program
constexpr double time_for_probes = 0.6;   // a share of the time for all runs

struct Probe {
    Play play;
    double distance = 0;
    bool counts = false;

    Move move() const { return {&play, play.start_clicks() + 1}; }
};

struct NumberInGame {
    const Play* game = nullptr;
    SeenNumber number;
};

double room_round(const NumberInGame& chosen)
{
    const Point centre = chosen.number.centre;
    const Point size = chosen.game->window.size;
    double room = 2 * std::min({centre.x, centre.y, size.x - centre.x, size.y - centre.y});
    for (const SeenNumber& other : chosen.game->dealt().numbers) {
        room =
            other == chosen.number ? room : std::min(room, distance_between(centre, other.centre));
    }
    return room;
}

// For each game, the number whose click was the first to remove anything.
std::vector<NumberInGame> first_accepted(const TestContext& context)
{
    std::vector<NumberInGame> accepted;
    for (const Play& game : context.careful_games) {
        const std::vector<SeenNumber> clicked = in_order(game.dealt().numbers);
        const std::vector<Move> moves = moves_of(game);
        for (std::size_t index = 0; index < std::min(moves.size(), clicked.size()); ++index) {
            if (!moves[index].gone().empty()) {
                accepted.push_back({&game, clicked[index]});
                break;
            }
        }
    }
    return accepted;
}

// Whole pixels at those distances, spread evenly if there are too many.
void add_ring(std::vector<Point>& clicks, Point centre, Range distances)
{
    std::vector<Point> ring;
    const int reach = static_cast<int>(distances.to) + 1;
    for (int dx = -reach; dx <= reach; ++dx) {
        for (int dy = -reach; dy <= reach; ++dy) {
            const Point click = whole_pixel({centre.x + dx, centre.y + dy});
            const double distance = distance_between(click, centre);
            if (distance > distances.from && distance <= distances.to) {
                ring.push_back(click);
            }
        }
    }
    for (std::size_t index = 0; index < ring.size(); index += 1 + ring.size() / most_of_a_ring) {
        clicks.push_back(ring[index]);
    }
}

std::vector<Point> clicks_round(Point centre, double radius, double limit)
{
    std::vector<Point> clicks;
    const auto add = [&](double dx, double dy) {
        clicks.push_back(whole_pixel({centre.x + dx, centre.y + dy}));
    };
    for (const double far : {std::floor(radius), std::floor(limit) + 1, limit + 20, limit + 100}) {
        for (const Point way : {Point{1, 0}, {0, 1}, {-1, 0}, {0, -1}}) {
            add(way.x * far, way.y * far);
            add((way.x - way.y) * far, (way.x + way.y) * far);
        }
    }
    for (int dx = static_cast<int>(radius) + 1; dx <= limit; ++dx) {
        add(dx, 0);
        add(-dx, dx);
    }
    add_ring(clicks, centre, {-1, radius});
    add_ring(clicks, centre, {radius, radius + 1});
    return clicks;
}

std::vector<Probe> probe(TestContext& context, const NumberInGame& chosen)
{
    const Point centre = chosen.number.centre;
    const Box window{0, 0, chosen.game->window.size.x, chosen.game->window.size.y};
    const double radius = context.wanted[setting::hit_radius];
    std::vector<Probe> probes;
    std::size_t tried = 0;
    for (const Point click : clicks_round(centre, radius, farthest_allowed(context))) {
        if (!context.runs.has_time_for_more(tried++, fewest_probes, time_for_probes)) {
            break;
        }
        // What happens near another number is for the test of the order.
        const std::vector<SeenNumber>& all = chosen.game->dealt().numbers;
        const bool is_shared = std::any_of(all.begin(), all.end(), [&](const SeenNumber& other) {
            return other != chosen.number &&
                   distance_between(click, other.centre) <= farthest_allowed(context);
        });
        if (is_shared || !contains(window, click)) {
            continue;
        }
        Probe one{context.clicker.play(chosen.game->seed, {&click, 1}),
                  distance_between(click, centre)};
        if (one.play.screens.size() > one.play.start_clicks() + 1) {
            const std::vector<SeenNumber> gone = one.move().gone();
            one.counts = !gone.empty() && !one.move().ends_too_soon();
            // A wrong click that removes a number, and is called wrong, has not counted.
            one.counts = one.counts && (one.distance <= radius ||
                                        one.move().after().saying(Message::oops) == nullptr);
            probes.push_back(std::move(one));
        }
    }
    std::stable_sort(probes.begin(), probes.end(), [](const Probe& one, const Probe& other) {
        return one.distance < other.distance;
    });
    return probes;
}

bool agrees(const Rules& rules, const std::vector<Probe>& probes, Point centre, double radius)
{
    const Board board{{{0, centre}}, {0, centre}, radius};
    Trace trace;
    return std::all_of(probes.begin(), probes.end(), [&](const Probe& each) {
        return rules.is_good_click(each.move().click(), board, trace) == each.counts;
    });
}

Result failure_at(const Probe& wrong, const SeenNumber& number, double limit)
{
    const Point click = wrong.move().click();
    const std::string where = "With " + described(number) + ", a click at " + rounded(click) +
                              " is " + apart_from(wrong.distance, limit) + " px away (" +
                              rounded(std::abs(click.x - number.centre.x)) + " across and " +
                              rounded(std::abs(click.y - number.centre.y)) + " up or down)";
    const int line = wrong.move().after().line;
    const Finding fault =
        wrong.counts
            ? Finding{where + " and counts. No click over " + rounded(limit) + " px away may.",
                      "it does not count", "it counts", line}
            : Finding{where + " and does not count. Every click within " + rounded(limit) +
                          " px must.",
                      "it counts", "it does not count", line};
    return result_of(fault, wrong.play, wrong.move().clicks);
}

Result result_if_no_click_counts(TestContext& context)
{
    context.area = {.ignores_clicks = true,
                    .nearest_refused = 1}; // only the centre is sure to count
    const std::vector<Move> moves = context.all_moves();
    const auto is_praised = [](const Move& move) {
        return move.after().saying(Message::good) != nullptr;
    };
    if (!context.error_reported_by.empty() || context.careful_games.empty()) {
        return blocked_by_earlier_tasks(test::hit_radius, "No board could be played.");
    }
    if (const std::optional<Result> missing =
            task_missing_after_the_deal(context, "take the clicks, and remove each number")) {
        return *missing;
    }
    if (moves.empty() || moves.front().ends_too_soon() || std::ranges::any_of(moves, is_praised)) {
        return Result::blocked_by({test::order, test::clear, test::start},
                                  "No click removes a number.");
    }
    const Move& move = *std::find_if(moves.begin(), moves.end() - 1,
                                     [](const Move& each) { return each.gone().empty(); });
    return result_of({described(move) + "nothing goes. A click on its centre must count.",
                      "it counts", "it does not count", move.after().line},
                     *move.play, move.clicks);
}

// Its radius is the farthest that counted straight to the right.
void report_area(TestContext& context, const std::vector<Probe>& probes, Point centre,
                 Result& result)
{
    const double wanted = context.wanted[setting::hit_radius];
    double radius = 0;
    for (const Probe& each : probes) {
        if (each.counts && each.move().click().y == std::round(centre.y)) {
            radius = std::max(radius, std::ceil(each.distance - 0.5));
        }
    }
    const HitArea& area = context.area;
    const bool is_as_wanted =
        area.farthest_counted <= wanted + 0.01 && area.nearest_refused >= wanted * 0.99;
    if (!area.is_too_wide || context.is_demanded(setting::hit_radius)) {
        context.world.push_back({setting::hit_radius.id, is_as_wanted ? wanted : radius});
    }
    if (result.has_passed() && area.farthest_counted > wanted + 0.01) {
        const bool is_square = agrees(rules_with("square_area"), probes, centre, radius);
        result.add_note(std::string(is_square ? "The area that counts is a square. " : "") +
                        "A click " + apart_from(area.farthest_counted, wanted) +
                        " px away counts. The assignment asks for " + rounded(wanted) + " px.");
    }
}

} // namespace

double farthest_allowed(const TestContext& context)
{
    return context.is_demanded(setting::hit_radius) ? context.wanted[setting::hit_radius]
                                                    : widest_area;
}

// With setCoords, 500 of the program's units are 499 pixels, so the rim itself is in doubt.
bool must_count(const TestContext& context, const Play& play, Point click, Point centre)
{
    const Opened& window = play.window;
    const bool is_exact = centre == whole_pixel(centre) &&
                          std::abs(window.bottom_right.x - window.top_left.x) == window.size.x &&
                          std::abs(window.bottom_right.y - window.top_left.y) == window.size.y;
    return distance_between(click, centre) <=
           context.wanted[setting::hit_radius] * (is_exact ? 1 : 0.995);
}

double measure_its_radius(TestContext& context)
{
    constexpr int widest_drawn = 128;
    const double wanted = context.wanted[setting::hit_radius];
    const Play deal = context.clicker.play(1);
    if (!deal.has_board()) {
        return wanted;
    }
    for (const SeenNumber& number : in_order(deal.dealt().numbers)) {
        const double inwards = number.centre.x < deal.window.size.x / 2 ? 1 : -1;
        const auto counts = [&](double across, double down) {
            const Point click =
                whole_pixel({number.centre.x + inwards * across, number.centre.y + down});
            const Play play = context.clicker.play(1, {&click, 1});
            return play.screens.size() > play.start_clicks() + 1 &&
                   std::ranges::count(Move{&play, play.start_clicks() + 1}.gone(), number) > 0;
        };
        if (!counts(0, 0)) {
            continue;
        }
        double radius = 0;
        for (int stride = widest_drawn / 2; stride >= 1; stride /= 2) {
            radius += counts(radius + stride, 0) ? stride : 0;
        }
        if (std::abs(radius - wanted) <= 1 || radius + 1 == widest_drawn) {
            return wanted;
        }
        // With `<` the rim itself does not count, but a pixel just inside it does.
        const bool is_strict =
            !counts(radius, radius) && counts(radius, std::floor(std::sqrt(2 * radius)));
        return radius + (is_strict ? 1 : 0);
    }
    return wanted;
}

Result test_hit_radius(TestContext& context, const Results& /*results*/)
{
    const std::vector<NumberInGame> accepted = first_accepted(context);
    if (accepted.size() * 2 <= context.careful_games.size()) {
        return result_if_no_click_counts(context);
    }
    const NumberInGame& chosen =
        *std::max_element(accepted.begin(), accepted.end(), [](auto& one, auto& other) {
            return room_round(one) < room_round(other);
        });
    const Point centre = chosen.number.centre;
    const double radius = context.wanted[setting::hit_radius];
    const std::vector<Probe> probes = probe(context, chosen);
    if (probes.empty() || context.clicker.has_reached_a_limit()) {
        return blocked_by_earlier_tasks(test::hit_radius, "No single click could be tried.");
    }

    Result result = Result::passed();
    HitArea& area = context.area;
    for (const Probe& each : probes) {
        const bool is_too_far = each.counts && each.distance > farthest_allowed(context) * 1.000001;
        const bool is_missed =
            !each.counts && must_count(context, each.play, each.move().click(), centre);
        if ((is_too_far || is_missed) && result.has_passed()) {
            result =
                failure_at(each, chosen.number, is_missed ? radius : farthest_allowed(context));
        }
        area.is_too_wide = area.is_too_wide || is_too_far;
        area.farthest_counted = each.counts ? each.distance : area.farthest_counted;
        area.nearest_refused =
            std::min(area.nearest_refused, each.counts ? HUGE_VAL : each.distance);
    }
    for (const std::string_view id : {"strict_radius", "square_area"}) {
        if (result.has_failed() && agrees(rules_with(id), probes, centre, radius)) {
            result.set_looks_like(&mistake_named(id));
        }
    }
    report_area(context, probes, centre, result);
    return result;
}

} // namespace hitlab::numbers::testing
