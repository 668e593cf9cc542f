#include "core/studies/outcome_map.h"

#include "core/run/view.h"
#include "core/text/input_line.h"
#include "kit/bad_input.h"

namespace hitlab {
namespace {

Scenario without_irrelevant_inputs(Scenario scenario)
{
    if (scenario.game->memory == Memory::none && scenario.inputs.size() > 1) {
        scenario.inputs = {scenario.inputs.back()};
    }
    return scenario;
}

bool has_a_board(const Playthrough& playthrough)
{
    return playthrough.now.report.any_click_will.empty();
}

} // namespace

std::vector<Axis> axes_of(const Game& game)
{
    std::vector<Axis> axes;
    for (const Parameter& value : game.actions.front().values) {
        axes.push_back({&value, axes.size()});
    }
    for (const Parameter& setting : game.settings) {
        axes.push_back({&setting});
    }
    return axes;
}

// The right rules choose it, so that it neither moves with a mistake nor gives a mystery away.
std::optional<MapView> suggested_view(const Scenario& scenario, const Timeline* timeline)
{
    if (timeline != nullptr) {
        const std::shared_ptr<const Replay> replay = timeline->replay();
        const Playthrough& under_the_right_rules = replay->right ? *replay->right : replay->played;
        if (has_a_board(under_the_right_rules)) {
            return under_the_right_rules.now.round->telling_map();
        }
    }
    Scenario right = without_irrelevant_inputs(scenario);
    right.setup.mistake = nullptr;
    return at_latest_board(std::move(right)).round->telling_map();
}

MapBase map_base(const Scenario& scenario, const Input& aim, const std::optional<MapView>& telling)
{
    MapBase base{without_irrelevant_inputs(scenario), aim};
    if (is_played_by(*scenario.game, Control::click)) {
        // With only one of x and y on an axis, the other stays where the action is.
        base.next = default_input(*scenario.game);
        if (telling) {
            base.next.values = {(telling->x.range.from + telling->x.range.to) / 2,
                                (telling->y.range.from + telling->y.range.to) / 2};
        }
        base.next.seconds = last_time(scenario.inputs);
    }
    return base;
}

OutcomeMap::OutcomeMap(MapBase base, Axis x, Axis y, const Timeline* timeline)
    : Job(x.values.size() * y.values.size()), base_(std::move(base)), x_(std::move(x)),
      y_(std::move(y)), played_{base_.scenario.setup}
{
    // With no run to vary, the aim stands in for one.
    if (x_.input_slot || y_.input_slot ||
        (base_.scenario.inputs.empty() && !game().actions.front().values.empty())) {
        input_ = base_.next;
    }
    if (known_mistake(base_.scenario) != nullptr) {
        right_.emplace(Side{without_mistake(played_.setup)});
    }
    const std::shared_ptr<const Replay> replayed =
        timeline != nullptr ? timeline->replay() : nullptr;
    if (replayed != nullptr && has_a_board(replayed->played)) {
        played_.round = game().rounds.copy(*replayed->played.now.round);
        if (right_) {
            right_->round = game().rounds.copy(*replayed->right.value().now.round);
        }
    } else if (input_) {
        LatestBoard latest = at_latest_board(std::move(base_.scenario));
        base_.scenario = std::move(latest.scenario);
        played_.round = std::move(latest.round);
        if (right_ && !varies_settings()) { // or else each cell replays the run for itself
            replay(*right_);
        }
    }
    cells_.reserve(size());
}

std::string_view OutcomeMap::outcome_name(std::uint8_t outcome) const
{
    return outcome == Cell::invalid ? "invalid" : game().outcomes[outcome].id;
}

Point OutcomeMap::values_at(std::size_t index) const
{
    return {x_.values[index / y_.values.size()], y_.values[index % y_.values.size()]};
}

std::vector<Change> OutcomeMap::settings_at(std::size_t index) const
{
    const Point values = values_at(index);
    std::vector<Change> changes;
    if (!x_.input_slot) {
        changes.push_back({x_.parameter->id, values.x});
    }
    if (!y_.input_slot) {
        changes.push_back({y_.parameter->id, values.y});
    }
    return changes;
}

std::optional<Input> OutcomeMap::input_at(std::size_t index) const
{
    std::optional<Input> input = input_;
    move_to_cell(input, index);
    return input;
}

// In place, since copying an input costs as much as judging it.
void OutcomeMap::move_to_cell(std::optional<Input>& input, std::size_t index) const
{
    const Point values = values_at(index);
    if (x_.input_slot) {
        input->values[*x_.input_slot] = values.x;
    }
    if (y_.input_slot) {
        input->values[*y_.input_slot] = values.y;
    }
}

void OutcomeMap::do_piece(std::size_t index)
{
    Cell& cell = cells_.emplace_back();
    if (varies_settings()) {
        try {
            played_.setup.settings =
                with_changes(game(), played_.setup.settings, settings_at(index));
        } catch (const BadInput&) {
            return;
        }
        replay(played_);
        if (right_) {
            right_->setup.settings = played_.setup.settings;
            replay(*right_);
        }
    }

    move_to_cell(input_, index);
    if (right_) {
        const Verdict verdict = judge(played_, input_);
        const Verdict right = judge(*right_, input_);
        cell = {index_of(verdict.outcome), index_of(right.outcome), !verdict.looks_like(right)};
    } else {
        cell.outcome = cell.right_outcome = index_of(outcome_of(input_));
    }
    for (std::size_t check = 0; check < game().checks.size(); ++check) {
        if (!played_.round->passes(game().checks[check])) {
            cell.failed_checks |= static_cast<std::uint16_t>(1U << check);
        }
    }
}

void OutcomeMap::replay(Side& side) const
{
    side.round = round_after(game(), side.setup, base_.scenario.inputs);
}

Outcome OutcomeMap::outcome_of(const std::optional<Input>& input)
{
    const std::optional<Outcome> quick = input ? played_.round->outcome_if(*input) : std::nullopt;
    return quick ? *quick : judge(played_, input).outcome;
}

Verdict OutcomeMap::judge(Side& side, const std::optional<Input>& input) const
{
    Trace silent;
    if (!input) {
        return side.round->verdict();
    }
    if (game().memory == Memory::none) {
        return side.round->play(*input, silent);
    }
    return game().rounds.copy(*side.round)->play(*input, silent);
}

std::uint8_t OutcomeMap::index_of(Outcome outcome) const
{
    const std::vector<Outcome>& outcomes = game().outcomes;
    const auto found = std::find(outcomes.begin(), outcomes.end(), outcome);
    return found == outcomes.end() ? Cell::invalid
                                   : static_cast<std::uint8_t>(found - outcomes.begin());
}

} // namespace hitlab
