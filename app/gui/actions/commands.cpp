#include "gui/actions/commands.h"

#include "core/files/sources.h"
#include "gui/actions/file_actions.h"
#include "kit/number_text.h"

namespace hitlab::gui {
namespace {

constexpr ImGuiKeyChord ctrl(ImGuiKey key)
{
    return static_cast<int>(ImGuiMod_Ctrl) | static_cast<int>(key);
}

bool always(const Workbench& /*bench*/)
{
    return true;
}

// A scenario holds no program, so what is saved would not be what is on screen.
bool shows_our_rules(const Workbench& bench)
{
    return bench.program() == nullptr;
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

constexpr Place next = Place::next;
constexpr Place group = Place::new_group;

// clang-format off
const std::vector<Command> every_command{
    {Menu::file, next,  "Test my program...", ctrl(ImGuiKey_T), "Ctrl+T", ask_to_test},
    {Menu::file, next,  "Close my program", 0, "", [](Workbench& bench) { bench.close_program(); },
        [](const Workbench& bench) { return bench.program() != nullptr; }},
    {Menu::file, group, "Open...", ctrl(ImGuiKey_O), "Ctrl+O", ask_to_open},
    {Menu::file, next,  "Save...", ctrl(ImGuiKey_S), "Ctrl+S", ask_to_save, shows_our_rules},
    {Menu::file, next,  "Restore the last runs", 0, "", restore_last_runs,
        [](const Workbench& bench) { return !bench.last_runs.runs.empty(); }},
    {Menu::file, group, "Copy the run", ctrl(ImGuiKey_C), "Ctrl+C", copy_run, shows_our_rules},
    {Menu::file, next,  "Paste a run", ctrl(ImGuiKey_V), "Ctrl+V", paste_run},
    {Menu::file, next,  "Copy the board as Python", 0, "",
        [](Workbench& bench) { copy_board(bench, Language::python); }, has_a_board},
    {Menu::file, next,  "Copy the board as C++", 0, "",
        [](Workbench& bench) { copy_board(bench, Language::cpp); }, has_a_board},
    {Menu::file, group, "Copy as lesson step", 0, "", copy_as_lesson_step, shows_our_rules},
    {Menu::file, next,  "New lesson from this one...", 0, "", ask_to_save_lesson, has_a_lesson},
    {Menu::file, next,  "Save handout...", 0, "",
        [](Workbench& bench) { ask_to_save_handout(bench, Edition::students); },
        can_make_a_handout},
    {Menu::file, next,  "Save answer key...", 0, "",
        [](Workbench& bench) { ask_to_save_handout(bench, Edition::key); }, can_make_a_handout},
    {Menu::file, group, "Save picture...", 0, "", ask_to_save_picture},
    {Menu::file, next,  "Export the history...", 0, "", ask_to_export_history,
        [](const Workbench& bench) { return has_a_past(bench) && shows_our_rules(bench); }},
    {Menu::file, next,  "Export test cases...", 0, "", ask_to_export_cases, shows_our_rules},
    {Menu::file, group, "Quit", ctrl(ImGuiKey_Q), "Ctrl+Q",
        [](Workbench& bench) { bench.requests.quit = true; }},

    {Menu::run, next,  "Undo", ctrl(ImGuiKey_Z), "Ctrl+Z",
        [](Workbench& bench) { bench.session().undo(); },
        [](const Workbench& bench) { return bench.timeline().can_undo(); }},
    {Menu::run, next,  "Redo", ctrl(ImGuiKey_Y), "Ctrl+Y",
        [](Workbench& bench) { bench.session().redo(); },
        [](const Workbench& bench) { return bench.timeline().can_redo(); }},
    {Menu::run, group, "Restart", ctrl(ImGuiKey_R), "Ctrl+R",
        [](Workbench& bench) { bench.session().restart(bench.view().seed()); }, has_inputs},
    {Menu::run, next,  "New board", ctrl(ImGuiKey_N), "Ctrl+N",
        [](Workbench& bench) { bench.session().restart(random_seed()); },
        [](const Workbench& bench) { return bench.game().deal == Deal::random; }},
    {Menu::run, group, "Go to the start", ImGuiKey_Home, "Home",
        [](Workbench& bench) { bench.session().seek(0); }, has_a_past},
    {Menu::run, next,  "Step back", ImGuiKey_Comma, "Comma",
        [](Workbench& bench) { bench.session().seek(bench.timeline().cursor() - 1); }, has_a_past},
    {Menu::run, next,  "Step forward", ImGuiKey_Period, "Period",
        [](Workbench& bench) { bench.session().step_forward(); }, has_a_future},
    {Menu::run, next,  "Go to the end", ImGuiKey_End, "End",
        [](Workbench& bench) { bench.session().seek(bench.timeline().inputs().size()); },
        has_a_future},
    {Menu::run, next,  "Replay or pause", ctrl(ImGuiKey_Enter), "Ctrl+Enter",
        [](Workbench& bench) { bench.session().toggle_replay(); }, has_inputs},
    {Menu::run, group, "Predict first", ctrl(ImGuiKey_P), "Ctrl+P",
        [](Workbench& bench) { bench.predict_first = !bench.predict_first; }, always,
        [](const Workbench& bench) { return bench.predict_first; }},
    {Menu::run, next,  "Reveal, or next step", ImGuiKey_PageDown, "Page Down",
        [](Workbench& bench) { bench.page_forward(); }},
    {Menu::run, next,  "Previous lesson step", ImGuiKey_PageUp, "Page Up",
        [](Workbench& bench) { bench.page_back(); }},

    {Menu::view, next,  "Presenter mode", ImGuiKey_F5, "F5", toggle_presenter, always,
        [](const Workbench& bench) { return bench.mode == Mode::presenter; }},
    {Menu::view, next,  "Dark theme", ctrl(ImGuiKey_D), "Ctrl+D", toggle_theme, always,
        [](const Workbench& bench) { return bench.preferences.theme == Theme::dark; }},
    {Menu::view, next,  "Coordinate grid", ctrl(ImGuiKey_G), "Ctrl+G",
        [](Workbench& bench) { bench.panels().toggle(grid_overlay); }, always,
        [](const Workbench& bench) { return bench.panels().shows(grid_overlay); }},
    {Menu::view, group, "Zoom in", ctrl(ImGuiKey_Equal), "Ctrl+Plus",
        [](Workbench& bench) { zoom_by(bench, 10); }},
    {Menu::view, next,  "Zoom out", ctrl(ImGuiKey_Minus), "Ctrl+Minus",
        [](Workbench& bench) { zoom_by(bench, -10); }},
    {Menu::view, next,  "Actual size", ctrl(ImGuiKey_0), "Ctrl+0",
        [](Workbench& bench) { zoom_by(bench, 100 - bench.preferences.zoom); }},
    {Menu::view, group, "Reset layout", 0, "", reset_layout},

    {Menu::help, next,  "Keys and tips", ImGuiKey_F1, "F1",
        [](Workbench& bench) { bench.dialogs.wants_help = true; }},
};
// clang-format on

} // namespace

std::span<const Command> commands()
{
    return every_command;
}

void toggle_presenter(Workbench& bench)
{
    const bool starting = bench.mode != Mode::presenter;
    bench.mode = starting ? Mode::presenter : Mode::workbench;
    if (starting && bench.session().lesson()) {
        bench.panel = bench.session().lesson()->step().panel;
    }
}

void zoom_by(Workbench& bench, double per_cent)
{
    double& zoom = bench.preferences.zoom;
    zoom = std::clamp(zoom + per_cent, zoom_limits.from, zoom_limits.to);
    bench.tell("Zoom " + rounded(zoom) + "%");
}

} // namespace hitlab::gui
