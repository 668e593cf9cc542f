#include "core/run/timeline.h"

#include "core/text/size_limits.h"
#include "kit/bad_input.h"

#include <algorithm>

namespace hitlab {
namespace {

constexpr std::size_t most_undo_steps = 2 * most_inputs;

bool deals_again(const Game& game, const Settings& before, const Settings& after)
{
    return std::any_of(game.settings.begin(), game.settings.end(), [&](const Parameter& setting) {
        return setting.effect == Effect::deals_again && before[setting] != after[setting];
    });
}

} // namespace

Timeline::Timeline(const Scenario& scenario) : game_(scenario.game), now_(state_of(scenario)) {}

Scenario Timeline::scenario() const
{
    return {game_, now_.setup, {played().begin(), played().end()}, now_.mystery};
}

Scenario Timeline::whole_scenario() const
{
    return {game_, now_.setup, {inputs().begin(), inputs().end()}, now_.mystery};
}

std::shared_ptr<const Replay> Timeline::replay() const
{
    if (!replay_) {
        replay_ = std::make_shared<Replay>(whole_scenario(), now_.cursor);
    }
    return replay_;
}

void Timeline::play(const Input& input)
{
    if (now_.cursor >= most_inputs) {
        throw BadInput(std::string(too_many_inputs) + "; restart to go on");
    }
    // A replay that nobody is looking at grows by one input, so a long run costs no more a move.
    std::shared_ptr<Replay> replay = at_end() && replay_.use_count() == 1 ? replay_ : nullptr;
    State next = now_.inputs->size() == now_.cursor ? now_ : state_of(scenario());
    next.inputs->push_back(input);
    next.length = next.cursor = next.inputs->size();
    edit(std::move(next));
    if (replay) {
        replay->extend(input);
        replay_ = std::move(replay);
    }
}

Effect Timeline::change(std::span<const Change> changes)
{
    State next = now_;
    next.setup.settings = with_changes(*game_, now_.setup.settings, changes);
    if (next.setup == now_.setup) {
        return Effect::replays;
    }
    const bool is_new_round = deals_again(*game_, now_.setup.settings, next.setup.settings);
    if (is_new_round) {
        // A board that was showing gives way to the new one at once, so the slider feels live.
        const Scenario fresh{game_, next.setup, {}, now_.mystery};
        next = state_of(now_.cursor > 0 ? with_board_dealt(fresh) : fresh);
    }
    if (dragging_) {
        show(std::move(next));
    } else {
        edit(std::move(next));
    }
    dragging_ = true;
    return is_new_round ? Effect::deals_again : Effect::replays;
}

void Timeline::set_mistake(const Mistake* mistake)
{
    State next = now_;
    next.setup.mistake = mistake;
    next.mystery.reset();
    if (mistake != now_.setup.mistake || now_.mystery) {
        edit(std::move(next));
    }
}

void Timeline::restart(Seed seed)
{
    load({game_, {now_.setup.settings, now_.setup.mistake, seed}, {}, now_.mystery});
}

void Timeline::load(const Scenario& scenario)
{
    if (scenario == whole_scenario()) {
        seek(now_.length);
    } else {
        edit(state_of(scenario));
    }
}

void Timeline::seek(std::size_t cursor)
{
    State next = now_;
    next.cursor = std::min(cursor, now_.length);
    if (next.cursor != now_.cursor) {
        show(std::move(next));
    }
}

Timeline::State Timeline::state_of(const Scenario& scenario)
{
    return {scenario.setup, scenario.mystery, std::make_shared<std::vector<Input>>(scenario.inputs),
            scenario.inputs.size(), scenario.inputs.size()};
}

void Timeline::edit(State next)
{
    if (undo_.size() == most_undo_steps) {
        undo_.pop_front();
    }
    undo_.push_back(now_);
    redo_.clear();
    dragging_ = false;
    show(std::move(next));
}

void Timeline::show(State next)
{
    now_ = std::move(next);
    replay_.reset();
    ++revision_;
}

void Timeline::travel(std::deque<State>& from, std::deque<State>& to)
{
    if (!from.empty()) {
        to.push_back(now_);
        show(std::move(from.back()));
        from.pop_back();
        dragging_ = false;
    }
}

} // namespace hitlab
