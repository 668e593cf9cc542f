#include "numbers/testing/context.h"

#include "kit/number_text.h"

namespace hitlab::numbers::testing {

namespace {

// What the tests judge a screen by. A clock on it may show another time.
bool looks_the_same(const Screen& one, const Screen& other)
{
    const auto says_the_same = [&](Message message) {
        const SeenText* ours = one.saying(message);
        const SeenText* theirs = other.saying(message);
        return ours == nullptr || theirs == nullptr ? ours == theirs : ours->text == theirs->text;
    };
    return one.numbers == other.numbers && one.outside == other.outside && one.next == other.next &&
           std::ranges::all_of(messages, says_the_same);
}

std::string other_answers(const Habits& habits)
{
    std::string words;
    for (const std::vector<Reply>* replies : {&habits.before_the_start, &habits.before_the_deal}) {
        for (const Reply& reply : *replies) {
            words += (words.empty() ? " Its first questions were answered with " : ", then ") +
                     (reply.click != Point{} ? "a click"
                      : reply.text.empty()   ? "the Enter key"
                                             : quote(reply.text));
        }
    }
    return words + (words.empty() ? "" : ".");
}

std::vector<Input> first_inputs(const Play& play, std::size_t clicks)
{
    std::vector<Input> inputs = play.inputs;
    inputs.resize(std::min(clicks, inputs.size()));
    return inputs;
}

} // namespace

TestContext::TestContext(const Game& game, Runs& its_runs, Demands its_demands)
    : runs(its_runs), terms(its_demands), clicker(its_runs, terms), wanted(game.settings),
      demands(std::move(its_demands))
{
    for (const Change& change : demands.settings) {
        wanted.set(change);
    }
}

bool TestContext::is_demanded(const Parameter& setting) const
{
    return demands.value_of(setting.id).has_value();
}

std::string TestContext::why_no_click_counts() const
{
    return error_reported_by.empty() ? "No click removes a number." : "No board could be played.";
}

std::vector<Move> TestContext::all_moves() const
{
    std::vector<Move> all;
    for (const std::vector<Play>* games : {&careful_games, &clumsy_games}) {
        for (const Play& game : *games) {
            const std::vector<Move> moves = moves_of(game);
            all.insert(all.end(), moves.begin(), moves.end());
        }
    }
    return all;
}

Result result_of(const Finding& fault, const Play& play, std::size_t clicks)
{
    const auto check = [habits = play.habits, terms = play.terms, clicks,
                        screen = play.screens.at(clicks)](const Record& replay) {
        std::vector<Screen> screens = screens_of(replay, *habits, *terms);
        if (screens.size() == 1 && screen.numbers.empty()) {
            screens[0].numbers.clear(); // only the deal showed that they are no part of the board
        }
        return screens.size() > clicks && looks_the_same(screens[clicks], screen);
    };
    Finding finding = fault;
    finding.explanation += other_answers(*play.habits);
    return Result::found(finding, {first_inputs(play, clicks), play.seed, check});
}

Result result_of(const Trouble& trouble)
{
    const Play& play = trouble.play;
    const std::size_t clicks = play.inputs.size();
    std::string when = clicks == 0 ? "Before any click" : "After the click that starts the game";
    if (clicks > play.start_clicks()) {
        const Screen& before = play.screens[clicks - 1];
        when = before.numbers.empty()
                   ? "At the click after the last number"
                   : "With " + counted(static_cast<double>(before.numbers.size()), "number") +
                         " left and the smallest " + described(before.smallest()) +
                         ", after a click at " + rounded(play.inputs.back().point());
    }
    Finding finding = trouble_in(trouble.record);
    finding.explanation = when + ", " + finding.explanation + other_answers(*play.habits);
    return Result::found(finding, {play.inputs, play.seed, ends_like(trouble.record)});
}

// The likeliest causes come first.
Result blocked_by_earlier_tasks(const Test& test, std::string why)
{
    const std::vector<Test>& all = assignment().tests;
    std::vector<Test> blockers{test::runs};
    for (const Test& cause : {test::order, test::hit_radius, test::count, test::margin, test::start,
                              test::messages, test::window}) {
        if (std::ranges::find(all, cause.id, &Test::id) <
            std::ranges::find(all, test.id, &Test::id)) {
            blockers.push_back(cause);
        }
    }
    return Result::blocked_by(blockers, std::move(why));
}

std::optional<Result> task_missing_after_the_deal(const TestContext& context,
                                                  const std::string& wanted)
{
    if (context.careful_games.empty() || !context.error_reported_by.empty()) {
        return std::nullopt;
    }
    const Play& game = context.careful_games.front();
    const auto does_nothing = [](const Move& move) {
        return move.gone().empty() && move.after().new_texts.empty();
    };
    if (game.dealt().next == Next::typing ||
        !std::ranges::all_of(context.all_moves(), does_nothing) ||
        game.screens.back().next == Next::click) {
        return std::nullopt;
    }
    return result_of(
        {"Once it has dealt the numbers, it changes nothing more. It must go on to " + wanted + ".",
         wanted, "nothing", game.screens.back().last_line, Finding::Kind::not_there_yet},
        game, game.screens.size() - 1);
}

Result earliest_fault(std::span<const Move> moves,
                      const std::function<std::optional<Finding>(const Move&)>& fault_of)
{
    const Move* shown = nullptr;
    Finding found;
    for (const Move& move : moves) {
        if (shown != nullptr && found.is_a_fault() && move.clicks >= shown->clicks) {
            continue;
        }
        const std::optional<Finding> finding = fault_of(move);
        if (finding && (finding->is_a_fault() || shown == nullptr)) {
            shown = &move;
            found = *finding;
        }
    }
    return shown == nullptr ? Result::passed() : result_of(found, *shown->play, shown->clicks);
}

std::string described(const SeenNumber& number)
{
    return rounded(number.value) + " at " + rounded(number.centre);
}

std::string described(const Move& move)
{
    const SeenNumber& due = move.before().smallest();
    std::string target = "at " + rounded(move.click());
    for (const SeenNumber& number : move.before().numbers) {
        if (whole_pixel(number.centre) == move.click()) {
            target = number == due ? "on it" : "on " + described(number);
        }
    }
    return "The smallest number is " + described(due) + ". After a click " + target + ", ";
}

Board board_of(const Screen& screen, double hit_radius)
{
    constexpr double largest = 1e9;
    Board board{.hit_radius = hit_radius};
    for (const SeenNumber& number : screen.numbers) {
        const int value = static_cast<int>(std::clamp(number.value, -largest, largest));
        board.numbers.push_back({value, number.centre});
    }
    return board;
}

} // namespace hitlab::numbers::testing
