#include "core/studies/outcome_map.h"

#include "core/run/view.h"
#include "core/text/input_line.h"
#include "kit/bad_input.h"

namespace hitlab {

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

MapBase map_base(const Scenario& scenario, const Input& aim)
{
    MapBase base{scenario, aim};
    const Game& game = *scenario.game;
    if (game.memory == Memory::none && scenario.inputs.size() > 1) {
        base.scenario.inputs = {scenario.inputs.back()};
    }
    if (is_played_by(game, Control::click)) {
        // With only one of x and y on an axis, the other stays where the action is.
        const auto view = telling_view(base);
        base.next = default_input(game);
        if (view) {
            base.next.values = {(view->x.range.from + view->x.range.to) / 2,
                                (view->y.range.from + view->y.range.to) / 2};
        }
        base.next.seconds = last_time(scenario.inputs);
    }
    return base;
}

// From the right rules, so that a mistake shows against the usual view and a mystery stays one.
std::optional<MapView> telling_view(const MapBase& base)
{
    Scenario right = base.scenario;
    right.setup.mistake = nullptr;
    return final_moment(at_latest_board(right)).round->telling_map();
}

OutcomeMap::OutcomeMap(MapBase base, Axis x, Axis y)
    : Job(x.values.size() * y.values.size()), base_(std::move(base)), x_(std::move(x)),
      y_(std::move(y)), adds_input_(x_.input_slot || y_.input_slot), played_{base_.scenario.setup}
{
    // With no run to vary, the aim stands in for one.
    adds_input_ =
        adds_input_ || (base_.scenario.inputs.empty() && !game().actions.front().values.empty());
    if (adds_input_) {
        base_.scenario = at_latest_board(base_.scenario);
    }
    replay(played_);
    if (known_mistake(base_.scenario) != nullptr) {
        replay(right_.emplace(Side{without_mistake(played_.setup)}));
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
    if (!adds_input_) {
        return std::nullopt;
    }
    const Point values = values_at(index);
    Input input = base_.next;
    if (x_.input_slot) {
        input.values[*x_.input_slot] = values.x;
    }
    if (y_.input_slot) {
        input.values[*y_.input_slot] = values.y;
    }
    return input;
}

void OutcomeMap::do_piece(std::size_t index)
{
    Cell& cell = cells_.emplace_back();
    if (!x_.input_slot || !y_.input_slot) {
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

    const std::optional<Input> input = input_at(index);
    const Verdict verdict = judge(played_, input);
    cell.outcome = cell.right_outcome = index_of(verdict.outcome);
    if (right_) {
        const Verdict right = judge(*right_, input);
        cell.right_outcome = index_of(right.outcome);
        cell.differs = !verdict.looks_like(right);
    }
    for (std::size_t check = 0; check < game().checks.size(); ++check) {
        if (!played_.round->passes(game().checks[check])) {
            cell.failed_checks |= static_cast<std::uint16_t>(1U << check);
        }
    }
}

void OutcomeMap::replay(Side& side) const
{
    Trace silent;
    side.round = game().rounds.start(side.setup);
    for (const Input& input : base_.scenario.inputs) {
        side.round->play(input, silent);
    }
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
