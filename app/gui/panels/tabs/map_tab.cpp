#include "gui/panels/tabs/map_plot.h"
#include "gui/panels/tabs/tabs.h"
#include "gui/widgets/widgets.h"

namespace hitlab::gui {
namespace {

Colouring colouring_of(const View& view, const MapState& state)
{
    if (view.mistake != nullptr) {
        return Colouring::difference;
    }
    return !view.game().checks.empty() && state.by_checks ? Colouring::checks : Colouring::outcome;
}

void draw_choices(MapState& state, const Game& game)
{
    std::vector<std::string> names;
    for (const Axis& axis : axes_of(game)) {
        names.emplace_back(axis.parameter->label);
    }
    const float spare = ImGui::GetContentRegionAvail().x - button_width("Reset view") - px(44);
    const float width = std::min(spare / 2, px(150));
    if (const auto chosen = choice("x axis", names, state.x.choice, width)) {
        choose_axis(state, game, state.x, *chosen);
    }
    ImGui::SameLine();
    label("by", Ink::faint);
    ImGui::SameLine();
    if (const auto chosen = choice("y axis", names, state.y.choice, width)) {
        choose_axis(state, game, state.y, *chosen);
    }
    draw_reset_view(state);
}

std::string reading_of(const OutcomeMap& map, std::size_t index)
{
    const Cell cell = map.cells()[index];
    std::string words = place_of(map, index) + std::string(map.outcome_name(cell.outcome));
    if (cell.differs) {
        words += cell.right_outcome == cell.outcome
                     ? "\nThe right rule has the same outcome, but the rest differs"
                     : "\nIt should be: " + std::string(map.outcome_name(cell.right_outcome));
    }
    for (std::size_t check = 0; check < map.game().checks.size(); ++check) {
        words += (cell.fails(check) ? "\nFails: " : "\nPasses: ") +
                 std::string(map.game().checks[check].title);
    }
    return words;
}

// The map may be of an earlier moment, or of the first board before it is dealt.
void try_cell(Workbench& bench, const OutcomeMap& map, std::size_t index)
{
    bench.change(map.settings_at(index));
    const std::optional<Input> input = map.input_at(index);
    if (!input || map.cells()[index].outcome == Cell::invalid) {
        return;
    }
    const Scenario at_the_board = at_latest_board(bench.timeline().scenario()).scenario;
    if (at_the_board.inputs.size() > bench.timeline().cursor()) {
        bench.play(at_the_board.inputs.back());
    } else {
        bench.session().seek(at_the_board.inputs.size());
    }
    bench.play(*input);
}

} // namespace

void draw_map(Workbench& bench)
{
    MapState& state = bench.panels().map;
    const GameSession& session = bench.session();
    const View view = bench.view();
    if (axes_of(bench.game()).size() < 2) {
        text("A map needs two settings or input values, and this game has fewer.", Ink::faint);
        return;
    }
    if (view.held) {
        text("Predict first. The map would give the answer away.", Ink::faint);
        return;
    }
    const IdScope id(bench.game().id);
    draw_choices(state, bench.game());
    if (view.mistake != nullptr && bench.game().actions.front().values.empty() &&
        view.played().empty()) {
        text("Make some moves first: the map replays them with and without the mistake.",
             Ink::ghost, Font::small);
    } else if (view.mistake == nullptr && !bench.game().checks.empty() &&
               checkbox("Colour by the checks, not the outcome", state.by_checks)) {
        state.by_checks = !state.by_checks;
    }
    if (!view.any_click_will.empty()) {
        text(view.played().empty() ? "This is the board that the first click will deal."
                                   : "This is the last board, just before it was cleared.",
             Ink::faint, Font::small);
    }
    state.is_rough = ImGui::IsAnyItemActive() && ImGui::IsMouseDragging(ImGuiMouseButton_Left) &&
                     (state.is_rough || (state.map && !state.map->finished()));
    update_map(state, session);
    work_on(bench, *state.map, state.cancelled);

    const MapColours colours(bench.game(), colouring_of(view, state));
    MapPicture picture{
        colours.shades(), {}, [&](std::size_t cell) { return reading_of(*state.map, cell); }};
    picture.cells.reserve(state.map->cells().size());
    for (const Cell cell : state.map->cells()) {
        picture.cells.push_back(colours.shade_of(cell));
    }
    const std::optional<double> x = value_now(session, state.map->x());
    const std::optional<double> y = value_now(session, state.map->y());
    picture.now = x && y ? std::optional(Point{*x, *y}) : std::nullopt;
    if (is_played_by(bench.game(), Control::click) && state.map->y().input_slot == 1U) {
        picture.y_axis = view.round->coordinates().y_axis;
    }
    if (const auto clicked = draw_map_picture(state, picture)) {
        try_cell(bench, *state.map, *clicked);
    }
}

} // namespace hitlab::gui
