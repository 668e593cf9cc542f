#include "core/run/timeline.h"

#include "core/text/size_limits.h"
#include "kit/bad_input.h"

#include <algorithm>
#include <utility>

namespace hitlab {
namespace {

constexpr std::size_t most_undo_steps = 2 * most_inputs;
constexpr std::size_t most_inputs_kept = 50 * most_inputs; // 24 MB

bool deals_again(const Game& game, const Settings& before, const Settings& after)
{
    return std::any_of(game.settings.begin(), game.settings.end(), [&](const Parameter& setting) {
        return setting.effect == Effect::deals_again && before[setting] != after[setting];
    });
}

} // namespace

Timeline::Timeline(const Scenario& scenario)
    : game_(scenario.game), setup_(scenario.setup), mystery_(scenario.mystery),
      inputs_(scenario.inputs), cursor_(inputs_.size())
{
}

Scenario Timeline::scenario() const
{
    return {game_, setup_, {played().begin(), played().end()}, mystery_};
}

Scenario Timeline::whole_scenario() const
{
    return {game_, setup_, inputs_, mystery_};
}

std::shared_ptr<const Replay> Timeline::replay() const
{
    if (!replay_) {
        replay_ = std::make_shared<Replay>(whole_scenario(), cursor_);
    }
    return replay_;
}

void Timeline::play(Input input)
{
    if (cursor_ >= most_inputs) {
        throw BadInput(std::string(too_many_inputs) + "; restart to go on");
    }
    // A replay that nobody is looking at grows by one input, so a long run costs no more a move.
    std::shared_ptr<Replay> replay = at_end() && replay_.use_count() == 1 ? replay_ : nullptr;
    edit({setup_, mystery_, cursor_ + 1, cursor_, {input}});
    if (replay) {
        replay->extend(input);
        replay_ = std::move(replay);
    }
}

Effect Timeline::change(std::span<const Change> changes)
{
    State next = with_setup(setup_);
    next.setup.settings = with_changes(*game_, setup_.settings, changes);
    if (next.setup == setup_) {
        return Effect::replays;
    }
    const bool is_new_round = deals_again(*game_, setup_.settings, next.setup.settings);
    if (is_new_round) {
        // A board that was showing gives way to the new one at once, so the slider feels live.
        const Scenario fresh{game_, next.setup, {}, mystery_};
        next = state_of(cursor_ > 0 ? with_board_dealt(fresh) : fresh);
    }
    if (dragging_) {
        extend_last_edit(std::move(next));
    } else {
        edit(std::move(next));
    }
    dragging_ = true;
    return is_new_round ? Effect::deals_again : Effect::replays;
}

void Timeline::set_mistake(const Mistake* mistake)
{
    State next = with_setup({setup_.settings, mistake, setup_.seed});
    next.mystery.reset();
    if (mistake != setup_.mistake || mystery_) {
        edit(std::move(next));
    }
}

void Timeline::restart(Seed seed)
{
    load({game_, {setup_.settings, setup_.mistake, seed}, {}, mystery_});
}

void Timeline::load(const Scenario& scenario)
{
    if (scenario == whole_scenario()) {
        seek(inputs_.size());
    } else {
        edit(state_of(scenario));
    }
}

void Timeline::seek(std::size_t cursor)
{
    const std::size_t wanted = std::min(cursor, inputs_.size());
    if (std::exchange(cursor_, wanted) != wanted) {
        note_a_change();
    }
}

Timeline::State Timeline::with_setup(const Setup& setup) const
{
    return {setup, mystery_, cursor_, inputs_.size()};
}

Timeline::State Timeline::state_of(const Scenario& scenario) const
{
    const std::vector<Input>& wanted = scenario.inputs;
    const auto parting =
        std::mismatch(wanted.begin(), wanted.end(), inputs_.begin(), inputs_.end()).first;
    const auto shared = static_cast<std::size_t>(parting - wanted.begin());
    return {scenario.setup, scenario.mystery, wanted.size(), shared, {parting, wanted.end()}};
}

Timeline::State Timeline::go_to(State next)
{
    const std::span<const Input> dropped = inputs().subspan(next.shared);
    State back{std::exchange(setup_, std::move(next.setup)),
               std::exchange(mystery_, next.mystery),
               std::exchange(cursor_, next.cursor),
               next.shared,
               {dropped.begin(), dropped.end()}};
    inputs_.resize(next.shared);
    inputs_.insert(inputs_.end(), next.rest.begin(), next.rest.end());
    note_a_change();
    return back;
}

void Timeline::edit(State next)
{
    for (; !redo_.empty(); redo_.pop_back()) {
        inputs_kept_ -= redo_.back().rest.size();
    }
    undo_.push_back(go_to(std::move(next)));
    inputs_kept_ += undo_.back().rest.size();
    for (; undo_.size() > most_undo_steps || inputs_kept_ > most_inputs_kept; undo_.pop_front()) {
        inputs_kept_ -= undo_.front().rest.size();
    }
    dragging_ = false;
}

// The last undo step shares inputs with the run. It needs its own copy of any that are dropped now.
void Timeline::extend_last_edit(State next)
{
    State back = go_to(std::move(next));
    State& before = undo_.back();
    if (back.shared < before.shared) {
        back.rest.resize(before.shared - back.shared);
        before.rest.insert(before.rest.begin(), back.rest.begin(), back.rest.end());
        before.shared = back.shared;
        inputs_kept_ += back.rest.size();
    }
}

void Timeline::travel(std::deque<State>& from, std::deque<State>& to)
{
    if (!from.empty()) {
        inputs_kept_ -= from.back().rest.size();
        to.push_back(go_to(std::move(from.back())));
        inputs_kept_ += to.back().rest.size();
        from.pop_back();
        dragging_ = false;
    }
}

void Timeline::note_a_change()
{
    replay_.reset();
    ++revision_;
}

} // namespace hitlab
