#include "numbers/testing/plays.h"

#include <utility>

namespace hitlab::numbers::testing {
namespace {

// Far enough apart to tell from which moment a program counts.
constexpr double seconds_before_the_start = 7;
constexpr double seconds_a_click = 2;
constexpr double longest_countdown = 10;
constexpr double seconds_of_a_slow_game = 75;

constexpr std::size_t most_clicks = 300;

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

bool Move::ends_too_soon() const
{
    const bool is_over =
        after().next == Next::end || after().next == Next::nothing ||
        (after().saying(Message::clear) != nullptr && before().saying(Message::clear) == nullptr &&
         after().saying(Message::good) == nullptr && after().saying(Message::oops) == nullptr);
    return is_over && (before().numbers.size() > 1 || !after().numbers.empty());
}

// The numbers may appear one by one. A loop that polls is ready long before it gets its click.
Range moments_of_the_deal(const Play& play)
{
    const Screen& dealt = play.dealt();
    const double click = play.inputs.at(play.start_clicks() - 1).seconds;
    Range moments{HUGE_VAL, dealt.polls ? click : dealt.seconds};
    for (const SeenNumber& number : dealt.numbers) {
        moments = {std::min(moments.from, number.seconds.from),
                   std::max(moments.to, number.seconds.to)};
    }
    if (const SeenText* instruction = dealt.saying(Message::instruction)) {
        moments.to = std::max(moments.to, instruction->seconds);
    }
    return moments;
}

std::vector<Move> moves_of(const Play& play)
{
    std::vector<Move> moves;
    for (std::size_t clicks = play.start_clicks() + 1; clicks < play.screens.size(); ++clicks) {
        const Move move{&play, clicks};
        if (move.before().numbers.empty() || move.before().next != Next::click) {
            break;
        }
        moves.push_back(move);
        if (move.ends_too_soon()) {
            break;
        }
    }
    return moves;
}

Script Clicker::script_for(std::span<const Input> inputs, Seed seed) const
{
    Script script{.seed = seed, .replies = habits.before_the_start, .polling = habits.polling};
    for (const Input& input : inputs) {
        script.replies.push_back({.click = input.point(), .seconds = input.seconds});
        if (&input == &inputs.front()) {
            // A loop that polls would take an earlier answer for a click.
            const double patience = habits.polling == Polling::in_real_time ? longest_countdown : 0;
            for (const Reply& answer : habits.before_the_deal) {
                script.replies.push_back(
                    {.text = answer.text, .seconds = input.seconds + patience});
            }
        }
    }
    return script;
}

Play Clicker::read(const Record& record, std::span<const Input> inputs, Seed seed) const
{
    Play play{
        seed, {inputs.begin(), inputs.end()}, screens_of(record, habits, terms), &habits, &terms};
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

Record Clicker::run(const Script& script)
{
    Record record =
        has_reached_a_limit_ ? Record{.ending = Ending::not_run} : subject_.run_one(script);
    if (record.ending == Ending::limit) {
        has_reached_a_limit_ = true;
    }
    return record;
}

Play Clicker::play_inputs(Seed seed, std::span<const Input> inputs)
{
    Record record = run(script_for(inputs, seed));
    Play played = read(record, inputs, seed);
    // It took a click of ours for a typed answer, which may have been no sensible one.
    const bool was_misled = std::ranges::count(played.screens, Next::typing, &Screen::next) > 0;
    const bool is_trouble =
        (record.went_wrong() || record.ending == Ending::unsupported) && !was_misled;
    if (is_trouble && (!trouble_ || played.screens.size() < trouble_->play.screens.size())) {
        record.events.clear();
        trouble_ = {played, std::move(record)};
        trouble_->play.inputs.resize(std::min(inputs.size(), played.screens.size()));
    }
    return played;
}

Play Clicker::play_from_the_start(Seed seed, std::span<const Point> clicks)
{
    std::vector<Input> inputs;
    double seconds = seconds_before_the_start + habits.seconds_to_start;
    for (const Point click : clicks) {
        inputs.push_back({.values = {click.x, click.y}, .seconds = seconds});
        seconds += seconds_a_click + (inputs.size() == 1 ? habits.seconds_to_deal : 0);
    }
    return play_inputs(seed, inputs);
}

Play Clicker::play_for_over_a_minute(const Move& last)
{
    std::vector<Input> inputs = last.play->inputs;
    inputs.resize(last.clicks);
    inputs.back().seconds += seconds_of_a_slow_game;
    return play_inputs(last.play->seed, inputs);
}

Play Clicker::play(Seed seed, std::span<const Point> clicks)
{
    std::vector<Point> all(habits.start_clicks, start);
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
        const std::vector<Move> moves = moves_of(game);
        if (moves.empty() || moves.size() < clicks.size() || clicks.size() > most_clicks ||
            moves.back().after().numbers.empty() ||
            moves.back().after().numbers.size() >= left.size()) {
            return game;
        }
        left = moves.back().after().numbers;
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
        if (turn == 2) { // an `if` in place of a `while` lets a second slip in a row count
            clicks.push_back(nothing);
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
