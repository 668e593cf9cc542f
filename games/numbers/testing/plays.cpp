#include "numbers/testing/plays.h"

#include <utility>

namespace hitlab::numbers::testing {
namespace {

// Far enough apart to tell from which moment a program counts.
constexpr double seconds_before_the_start = 7;
constexpr double seconds_a_click = 2;

constexpr std::size_t most_typed_replies = 3;
constexpr std::size_t most_clicks = 300;
constexpr Point near_a_corner{2, 2};

// A numeral that stands in one place on every board, while others move, is a score or a clock.
std::vector<Point> counters_in(const std::vector<Play>& deals)
{
    std::vector<Point> places;
    for (const SeenNumber& number : deals.front().dealt().numbers) {
        const auto has_one_there = [&number](const Play& deal) {
            const std::vector<SeenNumber>& all = deal.dealt().numbers;
            return std::any_of(all.begin(), all.end(),
                               [&number](const SeenNumber& other) { return other == number; });
        };
        if (std::all_of(deals.begin(), deals.end(), has_one_there)) {
            places.push_back(number.centre);
        }
    }
    const bool are_few = places.size() * 3 < deals.front().dealt().numbers.size();
    return are_few ? places : std::vector<Point>{};
}

Point empty_space(const Play& deal)
{
    Point emptiest;
    double most_room = -1;
    for (const double across : {0.5, 0.1, 0.9, 0.3, 0.7}) {
        for (const double down : {0.5, 0.1, 0.9, 0.3, 0.7}) {
            const Point place =
                whole_pixel({deal.window.size.x * across, deal.window.size.y * down});
            double room = 60; // that much is plenty, so the plainest such place wins
            for (const SeenNumber& number : deal.dealt().numbers) {
                room = std::min(room, distance_between(place, number.centre));
            }
            if (room > most_room) {
                most_room = room;
                emptiest = place;
            }
        }
    }
    return emptiest;
}

} // namespace

Point whole_pixel(Point point)
{
    return {std::round(point.x), std::round(point.y)};
}

std::vector<SeenNumber> in_order(std::vector<SeenNumber> numbers)
{
    std::stable_sort(numbers.begin(), numbers.end(),
                     [](const auto& one, const auto& other) { return one.value < other.value; });
    return numbers;
}

bool Step::ends_too_soon() const
{
    const bool is_over =
        after().next == Next::end ||
        (after().saying("Clear") != nullptr && before().saying("Clear") == nullptr &&
         after().saying("Good") == nullptr && after().saying("Oops") == nullptr);
    return is_over && (before().numbers.size() > 1 || !after().numbers.empty());
}

std::vector<Step> steps_of(const Play& play)
{
    std::vector<Step> steps;
    for (std::size_t clicks = play.start_clicks + 1; clicks < play.screens.size(); ++clicks) {
        const Step step{&play, clicks};
        if (step.before().numbers.empty() || step.before().next != Next::click) {
            break;
        }
        steps.push_back(step);
        if (step.ends_too_soon()) {
            break;
        }
    }
    return steps;
}

void Clicker::learn_habits()
{
    Play first = play(1);
    while (!first.screens.empty() && first.screens.front().next == Next::typing &&
           habits_.typed_replies < most_typed_replies) {
        ++habits_.typed_replies;
        trouble_.reset();
        first = play(1);
    }
    if (!first.screens.empty() && first.screens.front().numbers.size() > 2) {
        start_ = near_a_corner; // the game may have begun, so keep away from its numbers
    }
    if (!first.has_board() && !trouble_) {
        habits_.start_clicks = 2;
        habits_.start_clicks = play(1).has_board() ? 2 : 1;
    }
    std::vector<Play> deals;
    for (Seed seed = 1; seed <= 4; ++seed) {
        deals.push_back(play(seed));
    }
    if (std::all_of(deals.begin(), deals.end(), std::mem_fn(&Play::has_board))) {
        habits_.counters = counters_in(deals);
    }
}

Script Clicker::script_for(std::span<const Input> inputs, Seed seed) const
{
    Script script{seed, std::vector<Reply>(habits_.typed_replies, {.text = "1"})};
    for (const Input& input : inputs) {
        script.replies.push_back({.click = input.point(), .seconds = input.seconds});
    }
    return script;
}

Play Clicker::read(const Record& record, std::span<const Input> inputs, Seed seed) const
{
    Play play{
        seed, {inputs.begin(), inputs.end()}, screens_of(record, habits_), habits_.start_clicks};
    play.notes = record.notes;
    for (const Event& event : record.events) {
        if (const auto* opened = event.as<Opened>()) {
            const bool is_another = !play.window_line || opened->size != play.window.size ||
                                    opened->title != play.window.title;
            play.window_line = is_another ? event.line : *play.window_line;
            play.window = *opened;
        }
    }
    return play;
}

Play Clicker::play_from_the_start(Seed seed, std::span<const Point> clicks)
{
    std::vector<Input> inputs;
    for (const Point click : clicks) {
        const double seconds =
            seconds_before_the_start + seconds_a_click * static_cast<double>(inputs.size());
        inputs.push_back({.values = {click.x, click.y}, .seconds = seconds});
    }
    const Record record = has_reached_a_limit_ ? Record{.ending = Ending::not_run}
                                               : subject_.run_one(script_for(inputs, seed));
    has_reached_a_limit_ = has_reached_a_limit_ || record.ending == Ending::limit;
    Play played = read(record, inputs, seed);

    const bool is_trouble = record.went_wrong() || record.ending == Ending::unsupported;
    if (is_trouble && (!trouble_ || played.screens.size() < trouble_->play.screens.size())) {
        trouble_ = {played, record.ending, record.problem, record.problem_line};
        trouble_->play.inputs.resize(std::min(inputs.size(), played.screens.size()));
        if (habits_.typed_replies > 0 && played.screens.empty() && record.ending == Ending::error) {
            trouble_->ending = Ending::unsupported; // our answer may have been to blame
            trouble_->problem =
                "it asks a question first, and the answer 1 led to " + record.problem;
        }
    }
    return played;
}

Play Clicker::play(Seed seed, std::span<const Point> clicks)
{
    std::vector<Point> all(habits_.start_clicks, start_);
    all.insert(all.end(), clicks.begin(), clicks.end());
    return play_from_the_start(seed, all);
}

// Clicks every number that is left, smallest first, for as long as that removes any.
Play Clicker::play_to_the_end(const Play& deal)
{
    std::vector<Point> clicks;
    std::vector<SeenNumber> left = deal.dealt().numbers;
    while (true) {
        for (const SeenNumber& number : in_order(left)) {
            clicks.push_back(whole_pixel(number.centre));
        }
        Play game = play(deal.seed, clicks);
        const std::vector<Step> steps = steps_of(game);
        if (steps.size() < clicks.size() || clicks.size() > most_clicks ||
            steps.back().after().numbers.empty() ||
            steps.back().after().numbers.size() >= left.size()) {
            return game;
        }
        left = steps.back().after().numbers;
    }
}

Play Clicker::play_with_wrong_clicks(const Play& deal)
{
    const std::vector<SeenNumber> numbers = in_order(deal.dealt().numbers);
    const Point nothing = empty_space(deal);
    std::vector<Point> clicks;
    for (std::size_t index = 0; index < numbers.size(); ++index) {
        // Nothing; the next number; the largest; the place of one that has gone; or no slip at all.
        const std::array slips{nothing, numbers[std::min(index + 1, numbers.size() - 1)].centre,
                               numbers.back().centre, numbers[index > 0 ? index - 1 : 0].centre};
        const std::size_t turn = (index + deal.seed) % (slips.size() + 2);
        if (turn < slips.size() && slips.at(turn) != numbers[index].centre) {
            clicks.push_back(whole_pixel(slips.at(turn)));
        }
        clicks.push_back(whole_pixel(numbers[index].centre));
    }
    clicks.push_back(nothing); // which closes the window
    return play(deal.seed, clicks);
}

std::optional<Trouble> Clicker::take_trouble()
{
    return std::exchange(trouble_, std::nullopt);
}

} // namespace hitlab::numbers::testing
