#include "gui/panels/program/program.h"
#include "gui/panels/tabs/map_plot.h"
#include "gui/widgets/widgets.h"
#include "kit/number_text.h"

namespace hitlab::gui {

void draw_program_map(Workbench& bench)
{
    ProgramSession& session = bench.program()->session;
    MapState& state = bench.program()->map;
    if (session.tests.testing() != Testing::done) {
        text("The map comes when the tests have run.", Ink::faint);
        return;
    }
    const Game& game = *session.assignment();
    update_program_map(state, game);
    const std::span<const std::size_t> findings = session.tests.survey(state.inputs);
    const double share =
        static_cast<double>(findings.size()) / static_cast<double>(state.inputs.size());
    label("What your program does with each input" +
              (share < 1 ? " (" + rounded(100 * share, 0) + "% tried)" : ""),
          Ink::faint, Font::small);
    draw_reset_view(state);

    MapPicture picture{shades_of(game.assignment->findings), {findings.begin(), findings.end()}};
    picture.describe = [&](std::size_t cell) {
        return place_of(*state.map, cell) + picture.shades[picture.cells[cell]].name;
    };
    const auto aimed = [&](const Axis& axis) {
        return axis.parameter->held(session.aim.values.at(axis.input_slot.value_or(0)));
    };
    picture.now = {aimed(state.map->x()), aimed(state.map->y())};
    if (const auto clicked = draw_map_picture(state, picture)) {
        bench.play_the_program(state.inputs[*clicked]);
    }
}

} // namespace hitlab::gui
