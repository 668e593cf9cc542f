#include "gui/state/map_model.h"

#include "core/text/input_line.h"
#include "kit/number_text.h"

#include <cmath>

namespace hitlab::gui {
namespace {

// Each cell is a few pixels wide, so a single one can be seen. Even if no two neighbours had the
// same colour, their four vertices each would fit in one draw list.
constexpr double most_columns = 140;
constexpr double most_rows = 100;

MapGrid grid_for(const Parameter& parameter, Range view, double most)
{
    double size = round_step((view.to - view.from) / most);
    if (parameter.kind == Kind::whole || parameter.kind == Kind::pixel) {
        size = std::ceil(size);
    }
    const double first = std::round(view.from / size);
    return {first, size, static_cast<std::size_t>(std::round(view.to / size) - first) + 1};
}

std::optional<std::size_t> index_in(const MapGrid& grid, double value)
{
    const double index = std::round(value / grid.size) - grid.first;
    if (index < 0 || index >= static_cast<double>(grid.count)) {
        return std::nullopt;
    }
    return static_cast<std::size_t>(index);
}

// A cell tries the round number at its centre, unless the game has marked a value inside it.
Axis with_values(Axis axis, const MapGrid& grid, const std::optional<MapView>& suggested)
{
    const Parameter& parameter = *axis.parameter;
    for (std::size_t index = 0; index < grid.count; ++index) {
        axis.values.push_back(
            parameter.held(tidy((grid.first + static_cast<double>(index)) * grid.size)));
    }
    if (suggested) {
        for (const MapAxis& given : {suggested->x, suggested->y}) {
            for (const double mark :
                 given.id == parameter.id ? given.marks : std::vector<double>{}) {
                if (const auto index = index_in(grid, mark)) {
                    axis.values[*index] = parameter.held(mark);
                }
            }
        }
    }
    return axis;
}

Range view_within_limits(const Parameter& parameter, Range view)
{
    const Range limits = limits_of(parameter);
    const Range inside{std::max(view.from, limits.from), std::min(view.to, limits.to)};
    return inside.to - inside.from > 1e-5 ? inside : parameter.handy;
}

void follow_the_game(MapState& state, const std::vector<Axis>& axes)
{
    const auto follow = [&](MapAxisState& axis, const MapAxis& given) {
        for (std::size_t index = 0; index < axes.size(); ++index) {
            if (axes[index].parameter->id == given.id) {
                axis.choice = index;
                axis.view = given.range;
            }
        }
    };
    const auto whole = [&](std::size_t index) {
        return MapAxis{axes[index].parameter->id, axes[index].parameter->handy};
    };
    follow(state.x, state.suggested ? state.suggested->x : whole(0));
    follow(state.y, state.suggested ? state.suggested->y : whole(1));
}

// Gives true if that took a new map.
bool fit_the_view(MapState& state, const Timeline* timeline)
{
    const std::vector<Axis> axes = axes_of(*state.base.scenario.game);
    if (state.follows_the_game) {
        follow_the_game(state, axes);
    }

    const auto fit = [&](MapAxisState& axis, double most_cells) {
        const Parameter& parameter = *axes[axis.choice].parameter;
        axis.view = view_within_limits(parameter, axis.view);
        axis.grid = grid_for(parameter, axis.view, state.is_rough ? most_cells / 2 : most_cells);
        return with_values(axes[axis.choice], axis.grid, state.suggested);
    };
    Axis x = fit(state.x, most_columns);
    Axis y = fit(state.y, most_rows);

    // What stands on an axis does not change the map, so dragging it moves only the marker.
    MapBase base = state.base;
    for (const Axis* axis : {&x, &y}) {
        if (axis->input_slot) {
            base.next.values.at(*axis->input_slot) = 0;
        } else {
            base.scenario.setup.settings.set({axis->parameter->id, axis->parameter->start});
        }
    }
    if (!state.map || base != state.mapped || x != state.map->x() || y != state.map->y()) {
        state.mapped = std::move(base);
        state.map = std::make_unique<OutcomeMap>(state.base, std::move(x), std::move(y), timeline);
        state.cancelled = false;
        return true;
    }
    return false;
}

} // namespace

Range limits_of(const Parameter& parameter)
{
    return parameter.kind == Kind::angle ? Range{-full_turn, 3 * full_turn} : parameter.limits;
}

void choose_axis(MapState& state, const Game& game, MapAxisState& axis, std::size_t choice)
{
    MapAxisState& other = &axis == &state.x ? state.y : state.x;
    if (other.choice == choice) {
        std::swap(axis, other);
    } else if (axis.choice != choice) {
        axis = {choice, axes_of(game)[choice].parameter->handy};
    }
    state.follows_the_game = false;
}

void update_map(MapState& state, const GameSession& session)
{
    if (state.revision != session.timeline().revision() || state.aim != session.aim) {
        state.revision = session.timeline().revision();
        state.aim = session.aim;
        const Scenario run = session.timeline().scenario();
        state.suggested = suggested_view(run, &session.timeline());
        state.base = map_base(run, session.aim, state.suggested);
    }
    fit_the_view(state, &session.timeline());
}

void update_program_map(MapState& state, const Game& game)
{
    state.is_rough = false;
    state.base = {fresh_scenario(game, 1), default_input(game)};
    if (fit_the_view(state, nullptr)) {
        state.inputs.clear();
        for (std::size_t index = 0; index < state.map->size(); ++index) {
            state.inputs.push_back(state.map->input_at(index).value());
        }
    }
}

std::optional<double> value_now(const GameSession& session, const Axis& axis)
{
    if (!axis.input_slot) {
        return session.timeline().setup().settings[*axis.parameter];
    }
    if (is_played_by(session.game(), Control::click) && !session.view().round->verdict().spot) {
        return std::nullopt;
    }
    return axis.parameter->held(session.aim.values.at(*axis.input_slot));
}

std::optional<std::size_t> cell_at(const MapState& state, Point place)
{
    const auto column = index_in(state.x.grid, place.x);
    const auto row = index_in(state.y.grid, place.y);
    if (!column || !row) {
        return std::nullopt;
    }
    return *column * state.y.grid.count + *row;
}

} // namespace hitlab::gui
