#include "gui/actions/commands.h"

#include "core/files/sources.h"
#include "gui/actions/assignment_actions.h"
#include "gui/actions/file_actions.h"
#include "gui/actions/number_actions.h"
#include "kit/number_text.h"

namespace hitlab::gui {
namespace {

bool always(const Workbench& /*bench*/)
{
    return true;
}

ProgramSession& program_of(const Workbench& bench)
{
    return bench.program()->session;
}

std::size_t step_of(const Workbench& bench)
{
    return program_of(bench).live.playback().cursor();
}

bool can_take(const Workbench& bench, HistoryStep step)
{
    return program_of(bench).numbers().can_take(step);
}

bool has_a_lesson(const Workbench& bench)
{
    return bench.session().lesson() || has_a_built_in_lesson(bench.game());
}

bool can_make_a_handout(const Workbench& bench)
{
    return has_a_lesson(bench) && !bench.handout;
}

bool has_inputs(const Workbench& bench)
{
    return !bench.timeline().inputs().empty();
}

bool has_a_past(const Workbench& bench)
{
    return bench.timeline().cursor() > 0;
}

bool has_a_future(const Workbench& bench)
{
    return !bench.timeline().at_end();
}

bool has_a_board(const Workbench& bench)
{
    return !bench.view().board->rows.empty();
}

void zoom_by(Workbench& bench, double per_cent)
{
    double& zoom = bench.preferences.zoom;
    zoom = std::clamp(zoom + per_cent, zoom_limits.from, zoom_limits.to);
    bench.tell("Zoom " + rounded(zoom) + "%");
}

void toggle_theme(Workbench& bench)
{
    Theme& theme = bench.preferences.theme;
    theme = theme == Theme::dark ? Theme::light : Theme::dark;
}

void reset_layout(Workbench& bench)
{
    const Theme theme = bench.preferences.theme;
    bench.preferences = default_preferences();
    bench.preferences.theme = theme;
    bench.panel = Panel::why;
    bench.requests.default_size = true;
}

constexpr ImGuiKeyChord ctrl_shift(ImGuiKey key)
{
    return ctrl(key) | static_cast<int>(ImGuiMod_Shift);
}

constexpr Grouping next = Grouping::next;
constexpr Grouping apart = Grouping::new_group;

// clang-format off
const std::vector<Command> every_command{
    {Menu::file, next,  For::all, "Open my program...", {ctrl(ImGuiKey_T)}, "Ctrl+T",
        ask_for_a_program},
    {Menu::file, next,  For::all, "Close my program", {}, "",
        [](Workbench& bench) { ask_to_close(bench, Closing::program); },
        [](const Workbench& bench) { return bench.program() != nullptr; }},
    {Menu::file, apart, For::all, "Open an assignment...", {}, "", ask_for_an_assignment},
    {Menu::file, next,  For::all, "Close the assignment", {}, "",
        [](Workbench& bench) { bench.close_assignment(); },
        [](const Workbench& bench) { return bench.can_close_an_assignment(); }},
    {Menu::file, next,  For::game, "Save as an assignment...", {}, "", ask_to_save_as_an_assignment,
        [](const Workbench& bench) { return bench.game().assignment != nullptr; }},
    {Menu::file, next,  For::program, "Add as a case...", {}, "", ask_to_add_as_a_case,
        [](const Workbench& bench) { return program_of(bench).program().can_be_played_live(); }},
    {Menu::file, next,  For::all, "Open a class...", {}, "", ask_for_a_class},
    {Menu::file, apart, For::all, "Open a run or a lesson...", {ctrl(ImGuiKey_O)}, "Ctrl+O",
        ask_to_open},
    {Menu::file, next,  For::game, "Save...", {ctrl(ImGuiKey_S)}, "Ctrl+S", ask_to_save},
    {Menu::file, next,  For::game_or_home, "Restore the last runs", {}, "", restore_last_runs,
        [](const Workbench& bench) { return !bench.last_runs.runs.empty(); }},
    {Menu::file, apart, For::game, "Copy the run", {ctrl(ImGuiKey_C)}, "Ctrl+C", copy_run},
    {Menu::file, next,  For::game_or_home, "Paste a run", {ctrl(ImGuiKey_V)}, "Ctrl+V", paste_run},
    {Menu::file, next,  For::game, "Copy the board as Python", {}, "",
        [](Workbench& bench) { copy_board(bench, Language::python); }, has_a_board},
    {Menu::file, next,  For::game, "Copy the board as C++", {}, "",
        [](Workbench& bench) { copy_board(bench, Language::cpp); }, has_a_board},
    {Menu::file, apart, For::game, "Copy as lesson step", {}, "", copy_as_lesson_step},
    {Menu::file, next,  For::game, "New lesson from this one...", {}, "",
        ask_to_save_lesson, has_a_lesson},
    {Menu::file, next,  For::game, "Save handout...", {}, "",
        [](Workbench& bench) { ask_to_save_handout(bench, Edition::students); },
        can_make_a_handout},
    {Menu::file, next,  For::game, "Save answer key...", {}, "",
        [](Workbench& bench) { ask_to_save_handout(bench, Edition::key); }, can_make_a_handout},
    {Menu::file, apart, For::game, "Save picture...", {}, "", ask_to_save_picture},
    {Menu::file, next,  For::game, "Export the history...", {}, "",
        ask_to_export_history, has_a_past},
    {Menu::file, next,  For::game, "Export test cases...", {}, "", ask_to_export_cases},
    {Menu::file, apart, For::program, "Save the numbers...", {ctrl(ImGuiKey_S)}, "Ctrl+S",
        ask_to_save_the_numbers,
        [](const Workbench& bench) { return can_take(bench, HistoryStep::save); }},
    {Menu::file, next,  For::program, "Save picture...", {}, "", ask_to_save_picture},
    {Menu::file, apart, For::all, "Quit", {ctrl(ImGuiKey_Q)}, "Ctrl+Q",
        [](Workbench& bench) { ask_to_close(bench, Closing::window); }},

    {Menu::run, next,  For::game, "Undo", {ctrl(ImGuiKey_Z)}, "Ctrl+Z",
        [](Workbench& bench) { bench.session().undo(); },
        [](const Workbench& bench) { return bench.timeline().can_undo(); }},
    {Menu::run, next,  For::game, "Redo", {ctrl(ImGuiKey_Y), ctrl_shift(ImGuiKey_Z)}, "Ctrl+Y",
        [](Workbench& bench) { bench.session().redo(); },
        [](const Workbench& bench) { return bench.timeline().can_redo(); }},
    {Menu::run, apart, For::game, "Restart", {ctrl(ImGuiKey_R)}, "Ctrl+R",
        [](Workbench& bench) { bench.session().restart(bench.view().seed()); }, has_inputs},
    {Menu::run, next,  For::game, "New board", {ctrl(ImGuiKey_N)}, "Ctrl+N",
        [](Workbench& bench) { bench.session().restart(random_seed()); },
        [](const Workbench& bench) { return bench.game().deal == Deal::random; }},
    {Menu::run, apart, For::game, "Go to the start", {ImGuiKey_Home}, "Home",
        [](Workbench& bench) { bench.session().seek(0); }, has_a_past},
    {Menu::run, next,  For::game, "Step back", {ImGuiKey_Comma}, "Comma",
        [](Workbench& bench) { bench.session().seek(bench.timeline().cursor() - 1); }, has_a_past},
    {Menu::run, next,  For::game, "Step forward", {ImGuiKey_Period}, "Period",
        [](Workbench& bench) { bench.session().step_forward(); }, has_a_future},
    {Menu::run, next,  For::game, "Go to the end", {ImGuiKey_End}, "End",
        [](Workbench& bench) { bench.session().seek(bench.timeline().inputs().size()); },
        has_a_future},
    {Menu::run, next,  For::game, "Play or pause", {ctrl(ImGuiKey_Enter)}, "Ctrl+Enter",
        [](Workbench& bench) { bench.session().toggle_replay(); }, has_inputs},
    {Menu::run, apart, For::game, "Predict first", {ctrl(ImGuiKey_P)}, "Ctrl+P",
        [](Workbench& bench) { bench.predict_first = !bench.predict_first; }, always,
        [](const Workbench& bench) { return bench.predict_first; }},
    {Menu::run, next,  For::game, "Reveal, or next step", {ImGuiKey_PageDown}, "Page Down",
        [](Workbench& bench) { bench.page_forward(); }},
    {Menu::run, next,  For::game, "Previous lesson step", {ImGuiKey_PageUp}, "Page Up",
        [](Workbench& bench) { bench.page_back(); }},

    {Menu::run, next,  For::program, "Undo", {ctrl(ImGuiKey_Z)}, "Ctrl+Z",
        [](Workbench& bench) { take_history_step(bench, HistoryStep::undo); },
        [](const Workbench& bench) { return can_take(bench, HistoryStep::undo); }},
    {Menu::run, next,  For::program, "Redo", {ctrl(ImGuiKey_Y), ctrl_shift(ImGuiKey_Z)}, "Ctrl+Y",
        [](Workbench& bench) { take_history_step(bench, HistoryStep::redo); },
        [](const Workbench& bench) { return can_take(bench, HistoryStep::redo); }},
    {Menu::run, apart, For::program, "Restart", {ctrl(ImGuiKey_R)}, "Ctrl+R",
        [](Workbench& bench) { bench.program()->restart(program_of(bench).seed()); }},
    {Menu::run, next,  For::program, "New seed", {ctrl(ImGuiKey_N)}, "Ctrl+N",
        [](Workbench& bench) { bench.program()->restart(random_seed()); },
        [](const Workbench& bench) { return program_of(bench).depends_on_the_seed(); }},
    {Menu::run, apart, For::program, "Go to the start", {ImGuiKey_Home}, "Home",
        [](Workbench& bench) { program_of(bench).live.seek(0); }},
    {Menu::run, next,  For::program, "Step back", {ImGuiKey_Comma, ImGuiKey_PageUp}, "Comma",
        [](Workbench& bench) { program_of(bench).live.seek(step_of(bench) - 1); },
        [](const Workbench& bench) { return step_of(bench) > 0; }},
    {Menu::run, next,  For::program, "Step forward", {ImGuiKey_Period, ImGuiKey_PageDown}, "Period",
        [](Workbench& bench) { program_of(bench).live.seek(step_of(bench) + 1); }},
    {Menu::run, next,  For::program, "Go to the end", {ImGuiKey_End}, "End",
        [](Workbench& bench) { program_of(bench).live.seek(SIZE_MAX); }},
    {Menu::run, next,  For::program, "Play or pause", {ctrl(ImGuiKey_Enter)}, "Ctrl+Enter",
        [](Workbench& bench) { program_of(bench).live.pause_or_play(); }},

    {Menu::view, next,  For::all, "Presenter mode", {ImGuiKey_F5}, "F5", toggle_presenter, always,
        [](const Workbench& bench) { return bench.mode == Mode::presenter; }},
    {Menu::view, next,  For::all, "Dark theme", {ctrl(ImGuiKey_D)}, "Ctrl+D", toggle_theme, always,
        [](const Workbench& bench) { return bench.preferences.theme == Theme::dark; }},
    {Menu::view, next,  For::game, "Coordinate grid", {ctrl(ImGuiKey_G)}, "Ctrl+G",
        [](Workbench& bench) { bench.panels().toggle(grid_overlay); }, always,
        [](const Workbench& bench) { return bench.panels().shows(grid_overlay); }},
    {Menu::view, next,  For::program, "Coordinate grid", {ctrl(ImGuiKey_G)}, "Ctrl+G",
        [](Workbench& bench) { bench.program()->toggle(grid_overlay); }, always,
        [](const Workbench& bench) { return bench.program()->shows(grid_overlay); }},
    {Menu::view, apart, For::all, "Zoom in",
        {ctrl(ImGuiKey_Equal), ctrl_shift(ImGuiKey_Equal), ctrl(ImGuiKey_KeypadAdd)}, "Ctrl+Plus",
        [](Workbench& bench) { zoom_by(bench, 10); }},
    {Menu::view, next,  For::all, "Zoom out", {ctrl(ImGuiKey_Minus), ctrl(ImGuiKey_KeypadSubtract)},
        "Ctrl+Minus", [](Workbench& bench) { zoom_by(bench, -10); }},
    {Menu::view, next,  For::all, "Actual size", {ctrl(ImGuiKey_0)}, "Ctrl+0",
        [](Workbench& bench) { zoom_by(bench, 100 - bench.preferences.zoom); }},
    {Menu::view, apart, For::all, "Reset layout", {}, "", reset_layout},

    {Menu::help, next,  For::all, "Keys and tips", {ImGuiKey_F1}, "F1",
        [](Workbench& bench) { bench.dialogs.wants_help = true; }},
};
// clang-format on

} // namespace

bool Command::is_for(Page page) const
{
    switch (pages) {
    case For::game:
        return page == Page::game;
    case For::program:
        return page == Page::program;
    case For::game_or_home:
        return page == Page::game || page == Page::home;
    default:
        return true;
    }
}

std::span<const Command> commands()
{
    return every_command;
}

void toggle_presenter(Workbench& bench)
{
    const bool starting = bench.mode != Mode::presenter;
    bench.mode = starting ? Mode::presenter : Mode::workbench;
    bench.notice.reset(); // it may name a file
    if (starting && bench.session().lesson()) {
        bench.panel = bench.session().lesson()->step().panel;
    }
}

} // namespace hitlab::gui
