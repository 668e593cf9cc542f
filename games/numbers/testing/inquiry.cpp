#include "numbers/testing/inquiry.h"

#include "kit/number_text.h"

namespace hitlab::numbers::testing {

Inquiry::Inquiry(const Game& game, Subject& subject, const Demands& demands)
    : clicker(subject), wanted(game.settings), demanded(demands.settings)
{
    for (const Change& change : demanded) {
        wanted.set(change);
    }
}

bool Inquiry::is_demanded(const Parameter& setting) const
{
    return std::any_of(demanded.begin(), demanded.end(),
                       [&setting](const Change& change) { return change.id == setting.id; });
}

bool Inquiry::has_failed(std::string_view test) const
{
    return std::find(failed.begin(), failed.end(), test) != failed.end();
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

TestResult result_of(const Fault& fault, const Play& play, std::size_t clicks)
{
    TestResult result{.status = fault.status,
                      .explanation = fault.explanation,
                      .expected = fault.expected,
                      .got = fault.got,
                      .inputs = play.inputs,
                      .seed = play.seed,
                      .line = fault.line};
    result.inputs.resize(std::min(clicks, play.inputs.size()));
    return result;
}

TestResult result_of(const Trouble& trouble)
{
    const Play& play = trouble.play;
    const std::size_t clicks = play.inputs.size();
    std::string when = clicks == 0 ? "Before any click" : "After the click that starts the game";
    if (clicks > play.start_clicks) {
        const Screen& before = play.screens[clicks - 1];
        when = before.numbers.empty()
                   ? "At the click after the last number"
                   : "With " + counted(static_cast<double>(before.numbers.size()), "number") +
                         " left and the smallest " + described(before.smallest()) +
                         ", after a click at " + rounded(play.inputs.back().point());
    }
    const std::string where = trouble.line > 0 ? " at line " + std::to_string(trouble.line) : "";
    Fault fault{when + ", it stops" + where + ": " + trouble.problem + ".", "no error",
                trouble.problem, trouble.line};
    if (trouble.ending == Ending::unsupported) {
        fault.status = TestStatus::unclear;
        fault.explanation = when + ", the test stops" + where + ": " + trouble.problem +
                            ". This may be no fault. Try that part by hand.";
    }
    return result_of(fault, play, clicks);
}

TestResult skipped(std::string because)
{
    return {.status = TestStatus::skipped, .explanation = std::move(because)};
}

TestResult skipped_for_no_play(const Inquiry& inquiry)
{
    return skipped(inquiry.all_steps().empty() || inquiry.has_failed("runs")
                       ? "No board could be played."
                       : "No click removes a number.");
}

TestResult earliest_fault(std::span<const Step> steps,
                          const std::function<std::optional<Fault>(const Step&)>& fault_of)
{
    TestResult found;
    for (const Step& step : steps) {
        const bool is_earlier = step.clicks < found.inputs.size();
        if (found.status == TestStatus::fail && !is_earlier) {
            continue;
        }
        const std::optional<Fault> fault = fault_of(step);
        if (fault && (fault->status == TestStatus::fail || found.status == TestStatus::pass)) {
            found = result_of(*fault, *step.play, step.clicks);
        }
    }
    return found;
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

std::string at_line(int line)
{
    return line > 0 ? "line " + std::to_string(line) : "it";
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
