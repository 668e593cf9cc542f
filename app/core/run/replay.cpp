#include "core/run/replay.h"

#include "core/text/input_line.h"

namespace hitlab {

std::unique_ptr<Round> round_after(const Game& game, const Setup& setup,
                                   std::span<const Input> inputs)
{
    Trace silent;
    std::unique_ptr<Round> round = game.rounds.start(setup);
    for (const Input& input : inputs) {
        round->play(input, silent);
    }
    return round;
}

Moment::Moment(const Game& game, const Setup& setup)
    : round(game.rounds.start(setup)), report(round->report())
{
}

void Moment::play(const Input& input)
{
    trace = Trace::recording();
    round->play(input, trace);
    report = round->report();
}

Playthrough::Playthrough(const Game& game, const Setup& setup, std::span<const Input> inputs,
                         std::size_t cursor)
    : now(game, setup)
{
    Trace silent;
    transcript.reserve(inputs.size());
    if (cursor > 0) {
        for (const Input& input : inputs.first(cursor - 1)) {
            transcript.push_back(now.round->play(input, silent));
        }
        now.play(inputs[cursor - 1]);
        transcript.push_back(now.round->verdict());
    }
    const std::unique_ptr<Round> future = game.rounds.copy(*now.round);
    for (const Input& input : inputs.subspan(cursor)) {
        transcript.push_back(future->play(input, silent));
    }
}

Replay::Replay(Scenario whole_run, std::size_t inputs_played)
    : scenario(std::move(whole_run)), cursor(inputs_played),
      played(*scenario.game, scenario.setup, scenario.inputs, cursor)
{
    if (scenario.setup.mistake != nullptr) {
        right.emplace(*scenario.game, without_mistake(scenario.setup), scenario.inputs, cursor);
        first_difference = hitlab::first_difference(played.transcript, right->transcript);
    }
}

void Replay::extend(const Input& input)
{
    const auto play = [&input](Playthrough& side) {
        side.now.play(input);
        return side.transcript.emplace_back(side.now.round->verdict());
    };
    const Verdict verdict = play(played);
    if (right && !play(*right).looks_like(verdict) && !first_difference) {
        first_difference = cursor;
    }
    scenario.inputs.push_back(input);
    ++cursor;
}

Setup without_mistake(Setup setup)
{
    setup.mistake = nullptr;
    return setup;
}

Moment final_moment(const Scenario& scenario)
{
    return Playthrough(*scenario.game, scenario.setup, scenario.inputs, scenario.inputs.size()).now;
}

Scenario with_board_dealt(Scenario scenario)
{
    if (!final_moment(scenario).report.any_click_will.empty()) {
        Input click = default_input(*scenario.game);
        click.seconds = last_time(scenario.inputs);
        scenario.inputs.push_back(click);
    }
    return scenario;
}

// A report costs far more than an input, and the board is nearly always among the last few. So this
// looks at the end of the run, and at a longer stretch only if it finds none there.
LatestBoard at_latest_board(Scenario scenario)
{
    constexpr std::size_t growth = 8;
    Trace silent;
    for (std::size_t stretch = growth; !scenario.inputs.empty(); stretch *= growth) {
        const std::size_t length = scenario.inputs.size();
        std::size_t kept = length - std::min(length, stretch);
        const std::unique_ptr<Round> round =
            round_after(*scenario.game, scenario.setup, std::span(scenario.inputs).first(kept));
        std::unique_ptr<Round> found;
        for (std::size_t index = kept; index < length; ++index) {
            round->play(scenario.inputs[index], silent);
            if (round->report().any_click_will.empty()) {
                found = scenario.game->rounds.copy(*round);
                kept = index + 1;
            }
        }
        scenario.inputs.resize(kept);
        if (found) {
            return {std::move(scenario), std::move(found)};
        }
    }
    scenario = with_board_dealt(scenario);
    return {scenario, round_after(*scenario.game, scenario.setup, scenario.inputs)};
}

} // namespace hitlab
