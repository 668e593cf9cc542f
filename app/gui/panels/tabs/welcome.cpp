// What stands in the Why tab until the first move.

#include "core/files/sources.h"
#include "core/text/input_line.h"
#include "gui/actions/file_actions.h"
#include "gui/panels/tabs/tabs.h"
#include "gui/widgets/widgets.h"

namespace hitlab::gui {
namespace {

bool draw_offer(const char* words, std::string_view help, Emphasis emphasis)
{
    const bool pressed = button(words, emphasis, button_width("Test my program..."));
    ImGui::SameLine(0, px(12));
    ImGui::SetCursorPosY(ImGui::GetCursorPosY() - px(3));
    text(help, Ink::faint, Font::small);
    gap(2);
    return pressed;
}

} // namespace

void draw_welcome(Workbench& bench)
{
    const Game& game = bench.game();
    const IdScope id("welcome");
    text("The assignment", Ink::text, Font::heading);
    text(game.task.empty() ? game.how_to_play : game.task);
    if (bench.view().settings() != Settings(game.settings)) {
        text("The settings on screen differ from the original assignment's.", Ink::faint,
             Font::small);
    }
    gap(4);
    if (draw_offer("Play",
                   "Make a first move. The code that judges it appears here, with its values.",
                   Emphasis::primary)) {
        bench.play(is_played_by(game, Control::sliders) ? bench.session().aim
                                                        : default_input(game));
    }
    for (const BuiltInLesson& lesson : built_in_lessons(bench.games())) {
        const std::size_t kept = bench.kept_step(lesson.id);
        const std::string help =
            kept > 0 ? "Go on from step " + std::to_string(kept + 1) + ". Your answers are kept."
                     : "Predict what happens, step by step, and see if you were right.";
        if (lesson.game == &game && draw_offer("Take the lesson", help, Emphasis::plain)) {
            bench.attempt([&] { bench.open(open_source(lesson.id, bench.games())); });
        }
    }
    if (game.assignment != nullptr &&
        draw_offer("Test my program...",
                   "Or drop its file on this window. You see each failure on the canvas.",
                   Emphasis::plain)) {
        ask_to_test_a_program(bench);
    }
}

} // namespace hitlab::gui
