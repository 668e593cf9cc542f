#include "numbers/round.h"

#include "kit/number_text.h"
#include "numbers/digits.h"

#include <algorithm>

namespace hitlab::numbers {

Fact numbers_shown(const Board& board)
{
    std::uint64_t mixed = 0;
    for (const Number& number : board.numbers) {
        mixed = mixed * 2003 + static_cast<std::uint64_t>(number.value + 1000);
    }
    return {"the numbers", mixed};
}

Figures figures_for(double distance, double hit_radius)
{
    return Figures({{distance, hit_radius}, {tidy(distance - hit_radius), 0}});
}

NumbersRound::NumbersRound(const Setup& setup)
    : Round(outcome::waiting), setup_(setup), rules_(setup.rules(Rules{})), random_(setup.seed)
{
}

NumbersRound::NumbersRound(const Setup& setup, const Position& position)
    : Round(position.verdict), setup_(setup), random_(setup.seed), board_(position.board),
      started_at_(position.seconds.from), last_click_at_(position.seconds.to)
{
}

Verdict NumbersRound::judge(const Input& input, Trace& trace)
{
    last_click_at_ = input.seconds;
    if (verdict().outcome == outcome::clear) {
        return {outcome::waiting};
    }
    if (verdict().outcome == outcome::waiting) {
        board_ = deal(rules_, random_, trace);
        started_at_ = input.seconds;
        return {.outcome = outcome::started, .facts = {numbers_shown(board_)}};
    }

    const Point click = input.point();
    board_.due = rules_.find_due(board_, trace);
    Outcome result = outcome::oops;
    if (rules_.is_good_click(click, board_, trace)) {
        board_.numbers.erase(std::find(board_.numbers.begin(), board_.numbers.end(), board_.due));
        result = board_.numbers.empty() ? outcome::clear : outcome::good;
    }
    return {.outcome = result,
            .spot = click,
            .distance = distance_between(click, board_.due.centre),
            .facts = {numbers_shown(board_)}};
}

Board NumbersRound::deal(const Rules& rules, Random& random, Trace& trace) const
{
    const Settings& settings = setup_.settings;
    const int lowest = settings.whole(setting::lowest);
    const int margin = settings.whole(setting::margin);

    // A mistake can leave too few values, and even then dealing must end.
    const int choices =
        std::max(1, rules.how_many_values(lowest, settings.whole(setting::highest), trace));
    const int count = std::min(choices, settings.whole(setting::count));

    // With a generator each, a mistake in the values leaves the places as they were.
    Random values = random.branch();
    Random places = random.branch();
    Board board{.hit_radius = tidy(settings[setting::hit_radius])};
    for (int dealt = 0; dealt < count; ++dealt) {
        const int value = rules.draw_value(lowest, choices, board, values, trace);
        board.numbers.push_back({value, draw_place(margin, places)});
    }
    return board;
}

std::vector<Number> NumbersRound::smallest_first() const
{
    std::vector<Number> sorted = board_.numbers;
    std::stable_sort(sorted.begin(), sorted.end(), [](const Number& one, const Number& other) {
        return one.value < other.value;
    });
    return sorted;
}

std::optional<Number> NumbersRound::nearest_to(Point point) const
{
    std::optional<Number> nearest;
    for (const Number& number : board_.numbers) {
        if (!nearest ||
            distance_between(point, number.centre) < distance_between(point, nearest->centre)) {
            nearest = number;
        }
    }
    return nearest;
}

std::string NumbersRound::banner() const
{
    const Outcome now = verdict().outcome;
    if (now == outcome::waiting) {
        return "Click to start";
    }
    if (now == outcome::started) {
        return "Click numbers in increasing order";
    }
    if (now == outcome::clear) {
        return "Clear (" + fixed(last_click_at_ - started_at_, 1) + "s)";
    }
    return std::string(now == outcome::good ? "Good" : "Oops") +
           " (remaining:" + std::to_string(board_.numbers.size()) + ")";
}

// The words before "click was", for one outside the circle of the number that is due.
std::string NumbersRound::what_was_clicked(Point click) const
{
    const auto name_of = [this](const Number& other) {
        return (other.value == board_.due.value ? "the other " : "") + std::to_string(other.value);
    };
    if (contains(box_of_digits(board_.due), click)) {
        return "On the number, but outside its circle: the";
    }
    const std::optional<Number> nearest = nearest_to(click);
    if (nearest && distance_between(click, nearest->centre) <= board_.hit_radius) {
        return "Wrong number: you clicked " + name_of(*nearest) + ". The";
    }
    for (const Number& other : board_.numbers) {
        if (contains(box_of_digits(other), click)) {
            return "Wrong number: you clicked on " + name_of(other) + ", outside its circle. The";
        }
    }
    return "Empty space: the";
}

std::string NumbersRound::detail() const
{
    if (verdict().outcome == outcome::waiting) {
        return "Any click deals the numbers and starts the clock.";
    }
    const std::string radius = in_full(board_.hit_radius);
    if (verdict().outcome == outcome::started) {
        return "Click within " + radius + " px of the centre of the smallest number.";
    }

    const double distance = *verdict().distance;
    const Figures figures = figures_for(distance, board_.hit_radius);
    const std::string how_far =
        figures.of(distance) + " px from " + std::to_string(board_.due.value);
    if (distance <= board_.hit_radius) {
        return "The click was " + how_far + ", within the hit radius of " + radius + ".";
    }
    // A mistake may want another number than the one that is really due.
    const bool is_smallest =
        board_.numbers.empty() || board_.due.value <= smallest_first().front().value;
    return what_was_clicked(*verdict().spot) + " click was " + how_far +
           (is_smallest ? ", the number that is due." : ", the number that the mistake wants.") +
           " That is " + figures.of(tidy(distance - board_.hit_radius)) + " px too far.";
}

Report NumbersRound::report() const
{
    Table shown{{"value", "x", "y"}};
    for (const Number& number : smallest_first()) {
        shown.rows.push_back({static_cast<double>(number.value), number.centre.x, number.centre.y});
    }
    Report report{.message = banner(),
                  .detail = detail(),
                  .fields = {{"remaining", static_cast<double>(shown.rows.size())},
                             {"numbers", shown},
                             {"distance", verdict().distance}},
                  .board = shown,
                  .finished = verdict().outcome == outcome::clear};
    if (board_.numbers.empty()) {
        report.any_click_will = report.finished ? "Play again" : "Start";
    } else {
        report.clock_start = started_at_;
    }
    return report;
}

} // namespace hitlab::numbers
