#include "core/replay.h"

#include "core/input_line.h"

namespace hitlab {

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

Playback::Playback(const Game& game, const Setup& setup, std::span<const Input> inputs,
                   std::size_t cursor)
    : now(game, setup)
{
    Trace silent;
    verdicts.reserve(inputs.size());
    if (cursor > 0) {
        for (const Input& input : inputs.first(cursor - 1)) {
            verdicts.push_back(now.round->play(input, silent));
        }
        now.play(inputs[cursor - 1]);
        verdicts.push_back(now.round->verdict());
    }
    const std::unique_ptr<Round> future = game.rounds.copy(*now.round);
    for (const Input& input : inputs.subspan(cursor)) {
        verdicts.push_back(future->play(input, silent));
    }
}

std::optional<std::size_t> first_difference(const Playback& one, const Playback& other)
{
    for (std::size_t index = 0; index < one.verdicts.size(); ++index) {
        if (!one.verdicts[index].looks_like(other.verdicts[index])) {
            return index;
        }
    }
    return std::nullopt;
}

Replay::Replay(const Game& game, const Setup& setup, std::span<const Input> inputs,
               std::size_t cursor)
    : played(game, setup, inputs, cursor)
{
    if (setup.mistake == nullptr) {
        return;
    }
    right.emplace(game, without_mistake(setup), inputs, cursor);
    first_parting = first_difference(played, *right);
}

Setup without_mistake(Setup setup)
{
    setup.mistake = nullptr;
    return setup;
}

Moment final_moment(const Scenario& scenario)
{
    return Playback(*scenario.game, scenario.setup, scenario.inputs, scenario.inputs.size()).now;
}

Scenario with_board_dealt(Scenario scenario)
{
    constexpr int most_clicks = 2; // one to leave a finished round, one to start the next
    Moment moment = final_moment(scenario);
    Input click = default_input(*scenario.game);
    click.seconds = last_time(scenario.inputs);
    for (int clicks = 0; clicks < most_clicks && !moment.report.any_click_will.empty(); ++clicks) {
        scenario.inputs.push_back(click);
        moment.play(click);
    }
    return scenario;
}

} // namespace hitlab
