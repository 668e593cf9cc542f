// Task 5: where a click counts. It tries one click in each run, round the number that the program
// accepts first, so that a wrong order is no failure here.

#include "kit/number_text.h"
#include "numbers/testing/inquiry.h"
#include "numbers/testing/words.h"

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

    Step step() const { return {&play, play.start_clicks() + 1}; }
};

struct Mark {
    const Play* game = nullptr;
    SeenNumber number;
};

double room_round(const Mark& mark)
{
    const Point centre = mark.number.centre;
    const Point size = mark.game->window.size;
    double room = 2 * std::min({centre.x, centre.y, size.x - centre.x, size.y - centre.y});
    for (const SeenNumber& other : mark.game->dealt().numbers) {
        room = other == mark.number ? room : std::min(room, distance_between(centre, other.centre));
    }
    return room;
}

// For each game, the number whose click was the first to remove anything.
std::vector<Mark> first_accepted(const Inquiry& inquiry)
{
    std::vector<Mark> marks;
    for (const Play& game : inquiry.careful_games) {
        const std::vector<SeenNumber> clicked = in_order(game.dealt().numbers);
        const std::vector<Step> steps = steps_of(game);
        for (std::size_t index = 0; index < std::min(steps.size(), clicked.size()); ++index) {
            if (!steps[index].gone().empty()) {
                marks.push_back({&game, clicked[index]});
                break;
            }
        }
    }
    return marks;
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

std::vector<Probe> probe(Inquiry& inquiry, const Mark& mark)
{
    const Point centre = mark.number.centre;
    const Box window{0, 0, mark.game->window.size.x, mark.game->window.size.y};
    const double radius = inquiry.wanted[setting::hit_radius];
    std::vector<Probe> probes;
    std::size_t tried = 0;
    for (const Point click : clicks_round(centre, radius, farthest_allowed(inquiry))) {
        if (!inquiry.runs.has_time_for_more(tried++, fewest_probes, time_for_probes)) {
            break;
        }
        // What happens near another number is for the test of the order.
        const std::vector<SeenNumber>& all = mark.game->dealt().numbers;
        const bool is_shared = std::any_of(all.begin(), all.end(), [&](const SeenNumber& other) {
            return other != mark.number &&
                   distance_between(click, other.centre) <= farthest_allowed(inquiry);
        });
        if (is_shared || !contains(window, click)) {
            continue;
        }
        Probe one{inquiry.clicker.play(mark.game->seed, {&click, 1}),
                  distance_between(click, centre)};
        if (one.play.screens.size() > one.play.start_clicks() + 1) {
            const std::vector<SeenNumber> gone = one.step().gone();
            one.counts = !gone.empty() && !one.step().ends_too_soon();
            // A wrong click that removes a number, and is called wrong, has not counted.
            one.counts = one.counts && (one.distance <= radius ||
                                        one.step().after().saying(Message::oops) == nullptr);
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
        return rules.is_good_click(each.step().click(), board, trace) == each.counts;
    });
}

Result failure_at(const Probe& wrong, const SeenNumber& number, double limit)
{
    const Point click = wrong.step().click();
    const std::string where = "With " + described(number) + ", a click at " + rounded(click) +
                              " is " + apart_from(wrong.distance, limit) + " px away (" +
                              rounded(std::abs(click.x - number.centre.x)) + " across and " +
                              rounded(std::abs(click.y - number.centre.y)) + " up or down)";
    const int line = wrong.step().after().line;
    const Finding fault =
        wrong.counts
            ? Finding{where + " and counts. No click over " + rounded(limit) + " px away may.",
                      "it does not count", "it counts", line}
            : Finding{where + " and does not count. Every click within " + rounded(limit) +
                          " px must.",
                      "it counts", "it does not count", line};
    return result_of(fault, wrong.play, wrong.step().clicks);
}

Result when_deaf(Inquiry& inquiry)
{
    inquiry.area = {.is_deaf = true, .nearest_refused = 1}; // only the centre is sure to count
    const std::vector<Step> steps = inquiry.all_steps();
    const auto is_praised = [](const Step& step) {
        return step.after().saying(Message::good) != nullptr;
    };
    if (!inquiry.troubled.empty() || inquiry.careful_games.empty()) {
        return blocked_by_earlier_tasks(test::hit_radius, "No board could be played.");
    }
    if (const std::optional<Result> missing =
            task_missing_after_the_deal(inquiry, "take the clicks, and remove each number")) {
        return *missing;
    }
    if (steps.empty() || steps.front().ends_too_soon() || std::ranges::any_of(steps, is_praised)) {
        return Result::blocked_by({test::order, test::clear, test::start},
                                  "No click removes a number.");
    }
    const Step& step = *std::find_if(steps.begin(), steps.end() - 1,
                                     [](const Step& each) { return each.gone().empty(); });
    return result_of({described(step) + "nothing goes. A click on its centre must count.",
                      "it counts", "it does not count", step.after().line},
                     *step.play, step.clicks);
}

// Its radius is the farthest that counted straight to the right.
void report_area(Inquiry& inquiry, const std::vector<Probe>& probes, Point centre, Result& result)
{
    const double wanted = inquiry.wanted[setting::hit_radius];
    double radius = 0;
    for (const Probe& each : probes) {
        if (each.counts && each.step().click().y == std::round(centre.y)) {
            radius = std::max(radius, std::ceil(each.distance - 0.5));
        }
    }
    const HitArea& area = inquiry.area;
    const bool is_as_wanted =
        area.farthest_counted <= wanted + 0.01 && area.nearest_refused >= wanted * 0.99;
    if (!area.is_too_wide || inquiry.is_demanded(setting::hit_radius)) {
        inquiry.world.push_back({setting::hit_radius.id, is_as_wanted ? wanted : radius});
    }
    if (result.has_passed() && area.farthest_counted > wanted + 0.01) {
        const bool is_square = agrees(rules_with("square_area"), probes, centre, radius);
        result.add_note(std::string(is_square ? "The area that counts is a square. " : "") +
                        "A click " + apart_from(area.farthest_counted, wanted) +
                        " px away counts. The assignment asks for " + rounded(wanted) + " px.");
    }
}

} // namespace

double farthest_allowed(const Inquiry& inquiry)
{
    return inquiry.is_demanded(setting::hit_radius) ? inquiry.wanted[setting::hit_radius]
                                                    : widest_area;
}

// With setCoords, 500 of the program's units are 499 pixels, so the rim itself is in doubt.
bool must_count(const Inquiry& inquiry, const Play& play, Point click, Point centre)
{
    const Opened& window = play.window;
    const bool is_exact = centre == whole_pixel(centre) &&
                          std::abs(window.bottom_right.x - window.top_left.x) == window.size.x &&
                          std::abs(window.bottom_right.y - window.top_left.y) == window.size.y;
    return distance_between(click, centre) <=
           inquiry.wanted[setting::hit_radius] * (is_exact ? 1 : 0.995);
}

double own_radius_of(Inquiry& inquiry)
{
    constexpr int widest_drawn = 128;
    const double wanted = inquiry.wanted[setting::hit_radius];
    const Play deal = inquiry.clicker.play(1);
    if (!deal.has_board()) {
        return wanted;
    }
    for (const SeenNumber& number : in_order(deal.dealt().numbers)) {
        const double inwards = number.centre.x < deal.window.size.x / 2 ? 1 : -1;
        const auto counts = [&](double across, double down) {
            const Point click =
                whole_pixel({number.centre.x + inwards * across, number.centre.y + down});
            const Play play = inquiry.clicker.play(1, {&click, 1});
            return play.screens.size() > play.start_clicks() + 1 &&
                   std::ranges::count(Step{&play, play.start_clicks() + 1}.gone(), number) > 0;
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

Result test_hit_radius(Inquiry& inquiry, const Results& /*results*/)
{
    const std::vector<Mark> marks = first_accepted(inquiry);
    if (marks.size() * 2 <= inquiry.careful_games.size()) {
        return when_deaf(inquiry);
    }
    const Mark& mark = *std::max_element(marks.begin(), marks.end(), [](auto& one, auto& other) {
        return room_round(one) < room_round(other);
    });
    const Point centre = mark.number.centre;
    const double radius = inquiry.wanted[setting::hit_radius];
    const std::vector<Probe> probes = probe(inquiry, mark);
    if (probes.empty() || inquiry.clicker.has_reached_a_limit()) {
        return blocked_by_earlier_tasks(test::hit_radius, "No single click could be tried.");
    }

    Result result = Result::passed();
    HitArea& area = inquiry.area;
    for (const Probe& each : probes) {
        const bool is_too_far = each.counts && each.distance > farthest_allowed(inquiry) * 1.000001;
        const bool is_missed =
            !each.counts && must_count(inquiry, each.play, each.step().click(), centre);
        if ((is_too_far || is_missed) && result.has_passed()) {
            result = failure_at(each, mark.number, is_missed ? radius : farthest_allowed(inquiry));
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
    report_area(inquiry, probes, centre, result);
    return result;
}

} // namespace hitlab::numbers::testing
