#include "gui/monkey.h"

#include "catalog.h"
#include "core/files/sources.h"
#include "core/model/open_assignment.h"
#include "core/programs/examples.h"
#include "gui/actions/file_actions.h"
#include "kit/bad_input.h"

#include <imgui_internal.h>

#include <cmath>

namespace hitlab::tests {
namespace {

const std::vector<std::string> nonsense{
    "nan",  "1e999", "-1e308", "1000",         "0", "0.1", "9,5", "1,000",
    "%s%n", "##",    "",       "\u00E9\u4E2D", "7", "-",   "240", std::string(300, '9')};
const std::vector<ImGuiKey> keys{
    ImGuiKey_Enter,     ImGuiKey_Space,     ImGuiKey_Escape,     ImGuiKey_Tab,
    ImGuiKey_Backspace, ImGuiKey_LeftArrow, ImGuiKey_RightArrow, ImGuiKey_UpArrow,
    ImGuiKey_DownArrow, ImGuiKey_PageUp,    ImGuiKey_PageDown,   ImGuiKey_Home,
    ImGuiKey_End,       ImGuiKey_Comma,     ImGuiKey_Period,     ImGuiKey_F,
    ImGuiKey_F1,        ImGuiKey_F5,        ImGuiKey_Escape,     ImGuiKey_B,
    ImGuiKey_PageDown,  ImGuiKey_A};
const std::vector<ImGuiKey> with_ctrl{
    ImGuiKey_Z,     ImGuiKey_Z,     ImGuiKey_Y,     ImGuiKey_R, ImGuiKey_N, ImGuiKey_C, ImGuiKey_V,
    ImGuiKey_1,     ImGuiKey_2,     ImGuiKey_3,     ImGuiKey_D, ImGuiKey_G, ImGuiKey_P, ImGuiKey_0,
    ImGuiKey_Equal, ImGuiKey_Minus, ImGuiKey_Enter, ImGuiKey_S, ImGuiKey_O, ImGuiKey_T};

// The monkey's time is cut into spells. Each game has one with its lesson, then one with its Tests
// tab or an example program, and then one with its draft. A program costs as much as thousands of
// events, so after the first three a draft has only some of its turns.
constexpr unsigned long events_in_a_spell = 200;
constexpr unsigned long events_with_a_class = 50; // it soon wanders off to a game
constexpr unsigned long spells_for_a_game = 3;
constexpr unsigned long turns_between_drafts = 10;

bool has_queued_input()
{
    return !ImGui::GetCurrentContext()->InputEventsQueue.empty();
}

// A copy, since the monkey saves the numbers that it drags.
Path draft_file_of(const Game& game, const Scratch& scratch)
{
    const auto draft = std::ranges::find(game.drafts, game.assignment->draft, &EmbeddedFile::name);
    return path_of(scratch.write(draft->name, draft->bytes));
}

std::string what_is_on_screen(const Driver& app)
{
    const gui::Workbench& bench = app.bench;
    std::string words =
        std::string(bench.game().id) + " with " + std::to_string(app.input_count()) + " inputs";
    for (const PanelName& panel : panel_names) {
        words += panel.panel == bench.panel ? ", tab " + std::string(panel.id) : "";
    }
    words += bench.program() != nullptr ? ", " + bench.program()->session.name() : "";
    words += bench.mode == Mode::presenter ? ", presenting" : "";
    return words + ". It read: " + app.text.substr(0, 1000);
}

} // namespace

Monkey::Monkey(unsigned long seed) : random_(seed)
{
    // As on a slow computer, much is still under way when the next event comes.
    app.bench.longest_wait_for_files = std::chrono::milliseconds(0);
    app.bench.job_slice = std::chrono::microseconds(150);
}

void Monkey::act()
{
    const int roll = random_.below(100);
    if (has_a_class_ && events_ % events_with_a_class == 0) {
        begin_a_spell_with_the_class();
    } else if (events_ % events_in_a_spell == 0) {
        begin_a_spell();
    } else if (roll < 10 && app.bench.session().is_asking()) {
        answer_the_question();
    } else if (roll < 95) {
        use_the_mouse_or_the_keys();
    } else if (roll < 98) {
        set_an_extreme();
    } else {
        const bool usual = random_.below(3) > 0;
        ImGui::GetIO().DisplaySize = {usual ? 1280 : number(1, 2600),
                                      usual ? 720 : number(1, 1500)};
    }
    draw_a_frame();
    if (has_queued_input()) {
        draw_a_frame();
    }
    ++events_;
}

void Monkey::use_the_mouse_or_the_keys()
{
    ImGuiIO& io = ImGui::GetIO();
    const int roll = random_.below(95);
    if (roll < 40) {
        Driver::queue_click(any_widget());
    } else if (roll < 52) {
        const ImVec2 place = random_.below(2) == 0 ? any_widget() : anywhere();
        io.AddMousePosEvent(place.x, place.y);
    } else if (roll < 60) {
        io.AddMouseButtonEvent(random_.below(8) == 0 ? random_.below(3) : 0, random_.below(2) == 0);
    } else if (roll < 64) {
        io.AddMouseWheelEvent(0, static_cast<float>(random_.between(-20, 20)));
    } else if (roll < 80) {
        Driver::queue_press(any_of(keys));
    } else if (roll < 88) {
        Driver::queue_press(any_of(with_ctrl), ImGuiMod_Ctrl);
    } else {
        io.AddInputCharactersUTF8(any_of(nonsense).c_str());
        Driver::queue_press(ImGuiKey_Enter);
    }
}

float Monkey::number(double from, double to)
{
    return std::floor(static_cast<float>(random_.decimal(from, to)));
}

ImVec2 Monkey::anywhere()
{
    const ImVec2 size = ImGui::GetIO().DisplaySize;
    return {number(-50, size.x + 50), number(-50, size.y + 50)};
}

ImVec2 Monkey::any_widget()
{
    std::erase_if(app.widgets, [this](const auto& widget) { // an example, or a recent program
        return !may_run_programs_ && is_source_code(path_of(widget.first));
    });
    if (app.widgets.empty()) {
        return anywhere();
    }
    const auto chosen =
        std::next(app.widgets.begin(), random_.below(static_cast<int>(app.widgets.size())));
    const float across = number(0, 100) / 100;
    return chosen->second.at(across, number(0, 100) / 100);
}

void Monkey::set_an_extreme()
{
    const Parameter& setting = any_of(app.bench.game().settings);
    const double value = random_.below(2) == 0 ? setting.limits.from : setting.limits.to;
    app.bench.change(std::array{Change{setting.id, value}});
}

void Monkey::answer_the_question()
{
    const std::vector<std::string>& choices = app.bench.session().lesson()->step().choices;
    app.bench.answer(any_of(choices.empty() ? nonsense : choices));
}

void Monkey::begin_a_spell()
{
    start_afresh();
    const unsigned long spell = events_ / events_in_a_spell;
    const unsigned long turn = spell / spells_for_a_game;
    const Game& game = all_games()[turn % all_games().size()];
    gui::Workbench& bench = app.bench;
    bench.switch_to(game);
    may_run_programs_ = spell % spells_for_a_game == 2 && game.assignment != nullptr &&
                        (turn < all_games().size() || turn % turns_between_drafts == 0);
    if (may_run_programs_) {
        bench.open_program(open_program(draft_file_of(game, scratch_), all_games()));
        // Waiting for some of the results, or for all, lets events meet every stage of testing.
        for (int frames = turn < all_games().size() ? 100 : random_.below(20); frames > 0;
             --frames) {
            draw_a_frame();
            bench.wait_for_a_worker();
        }
    } else if (spell % spells_for_a_game == 1 && turn % all_games().size() == 1) {
        const std::vector<ExampleProgram> examples = example_programs();
        may_run_programs_ = true;
        bench.open_program(program_of(any_of(examples), all_games()));
    } else if (spell % spells_for_a_game == 1) {
        bench.panel = Panel::tests;
    } else if (spell % spells_for_a_game == 0 && has_a_built_in_lesson(game)) {
        const Document lesson = open_source(std::string(game.id) + "-lesson", all_games());
        bench.open(lesson,
                   static_cast<std::size_t>(random_.below(static_cast<int>(lesson.steps.size()))));
        for (std::size_t step = 0; events_ == 0 && !bench.session().is_asking(); ++step) {
            bench.go_to_step(step); // so that even a short run answers a question
        }
        if (events_ == 0) {
            answer_the_question();
        }
    }
}

void Monkey::keep_to_a_class()
{
    has_a_class_ = may_run_programs_ = true;
    std::filesystem::create_directory(scratch_.path("class"));
    const std::string model = read_file(HITLAB_FIXTURES "/models/polygon.py");
    scratch_.write("class/ada.py", model);
    scratch_.write("class/alan.py", model + "%s ##");
    scratch_.write("class/grace.py",
                   "import turtle\nturtle.forward(float(input()) * float(input()))\n");
}

// In turn: the assignment alone, the wall, a program from the wall, a program of one's own, and
// an assignment for a game.
void Monkey::begin_a_spell_with_the_class()
{
    start_afresh();
    gui::Workbench& bench = app.bench;
    const unsigned long spell = events_ / events_with_a_class % 5;
    if (spell == 4) {
        bench.show_assignment(
            assignment_from("game = 'numbers'\nsettings.count = 3\nassignment.window_width = 300",
                            "lab.toml", all_games()));
        return;
    }
    bench.show_assignment(open_assignment("polygon-assignment", all_games()));
    if (spell > 0) {
        gui::open_path(bench, scratch_.path(spell < 3 ? "class" : "class/grace.py"));
        bench.finish_work_on_files();
    }
    for (int frames = random_.below(40); frames > 0; --frames) {
        draw_a_frame();
        bench.wait_for_a_worker();
    }
    if (spell == 2 && !bench.open_class()->wall.groups().empty()) {
        bench.open_card(bench.open_class()->wall.groups().front().cards.front());
    }
}

// Or a dialog, a tiny window or an open program could take up the whole of the next spell.
void Monkey::start_afresh()
{
    ImGui::GetIO().DisplaySize = {1280, 720};
    ImGui::GetIO().AddMouseButtonEvent(ImGuiMouseButton_Left, false);
    Driver::queue_press(ImGuiKey_Escape);
    while (has_queued_input()) {
        draw_a_frame();
    }
    app.bench.finish_work_on_files(); // what ends late could open something else
    app.bench.close_program();
    app.bench.close_assignment();
    app.bench.close_class();
    app.bench.is_blanked = false;
    app.bench.mode = Mode::workbench; // a presenter's answers are not kept
}

// Whatever is typed or picked, a save goes to the suggested name in the monkey's folder. So only a
// draft is ever written to a program's file.
void Monkey::confine_the_file_dialog()
{
    std::optional<gui::FileDialog>& dialog = app.bench.dialogs.file;
    app.bench.dialogs.folder = scratch_.folder();
    if (dialog && !is_confined_) {
        dialog->use = [this, asked = *dialog](const Path& chosen) {
            const bool saves = asked.access == gui::Access::save;
            const Path path = scratch_.folder() / (saves ? path_of(asked.name) : chosen.filename());
            const bool runs_it = is_source_code(path) || (!saves && asked.lists("any.py"));
            if (runs_it && (!may_run_programs_ || app.bench.game().assignment == nullptr)) {
                throw BadInput("The monkey runs no program in this spell.");
            }
            asked.use(runs_it && !saves ? draft_file_of(app.bench.game(), scratch_) : path);
        };
    }
    is_confined_ = dialog.has_value();
}

void Monkey::draw_a_frame()
{
    confine_the_file_dialog();
    const auto start = std::chrono::steady_clock::now();
    app.frame(random_.below(10) == 0 ? 1 : 0.02);
    const std::chrono::duration<double, std::milli> taken =
        std::chrono::steady_clock::now() - start;
    if (taken.count() > slowest.milliseconds) {
        slowest = {taken.count(),
                   "event " + std::to_string(events_) + ", " + what_is_on_screen(app)};
    }
}

} // namespace hitlab::tests
