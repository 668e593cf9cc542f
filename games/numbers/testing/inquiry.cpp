#include "numbers/testing/inquiry.h"

#include "kit/number_text.h"

namespace hitlab::numbers::testing {

namespace {

// What the tests judge a screen by. A clock on it may show another time.
bool looks_the_same(const Screen& one, const Screen& other)
{
    const auto says_the_same = [&](Message message) {
        const Writing* ours = one.saying(message);
        const Writing* theirs = other.saying(message);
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

Inquiry::Inquiry(const Game& game, Runs& its_runs, Demands its_demands)
    : runs(its_runs), terms(its_demands), clicker(its_runs, terms), wanted(game.settings),
      demands(std::move(its_demands))
{
    for (const Change& change : demands.settings) {
        wanted.set(change);
    }
}

bool Inquiry::is_demanded(const Parameter& setting) const
{
    return demands.value_of(setting.id).has_value();
}

std::string Inquiry::why_no_click_counts() const
{
    return troubled.empty() ? "No click removes a number." : "No board could be played.";
}

std::vector<Step> Inquiry::all_steps() const
{
    std::vector<Step> all;
    for (const std::vector<Play>* games : {&careful_games, &clumsy_games}) {
        for (const Play& game : *games) {
            const std::vector<Step> steps = steps_of(game);
            all.insert(all.end(), steps.begin(), steps.end());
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

// The nearest comes first, since it is the likeliest cause.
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

std::optional<Result> task_missing_after_the_deal(const Inquiry& inquiry, const std::string& wanted)
{
    if (inquiry.careful_games.empty() || !inquiry.troubled.empty()) {
        return std::nullopt;
    }
    const Play& game = inquiry.careful_games.front();
    const auto does_nothing = [](const Step& step) {
        return step.gone().empty() && step.after().written.empty();
    };
    if (game.dealt().next == Next::typing ||
        !std::ranges::all_of(inquiry.all_steps(), does_nothing) ||
        game.screens.back().next == Next::click) {
        return std::nullopt;
    }
    return result_of(
        {"Once it has dealt the numbers, it changes nothing more. It must go on to " + wanted + ".",
         wanted, "nothing", game.screens.back().last_line, Finding::Kind::not_there_yet},
        game, game.screens.size() - 1);
}

Result earliest_fault(std::span<const Step> steps,
                      const std::function<std::optional<Finding>(const Step&)>& fault_of)
{
    const Step* shown = nullptr;
    Finding found;
    for (const Step& step : steps) {
        if (shown != nullptr && found.is_a_fault() && step.clicks >= shown->clicks) {
            continue;
        }
        const std::optional<Finding> finding = fault_of(step);
        if (finding && (finding->is_a_fault() || shown == nullptr)) {
            shown = &step;
            found = *finding;
        }
    }
    return shown == nullptr ? Result::passed() : result_of(found, *shown->play, shown->clicks);
}

std::string described(const SeenNumber& number)
{
    return rounded(number.value) + " at " + rounded(number.centre);
}

std::string described(const Step& step)
{
    const SeenNumber& due = step.before().smallest();
    std::string target = "at " + rounded(step.click());
    for (const SeenNumber& number : step.before().numbers) {
        if (whole_pixel(number.centre) == step.click()) {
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

Rules rules_with(std::string_view mistake)
{
    return std::any_cast<Rules>(mistake_named(mistake).rules);
}

} // namespace hitlab::numbers::testing
