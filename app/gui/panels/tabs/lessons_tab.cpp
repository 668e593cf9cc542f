#include "core/files/sources.h"
#include "gui/actions/file_actions.h"
#include "gui/panels/tabs/tabs.h"
#include "gui/widgets/widgets.h"

namespace hitlab::gui {
namespace {

void draw_contents(Workbench& bench)
{
    const LessonPlace place = *bench.session().lesson();
    text(place.lesson->title, Ink::text, Font::heading);
    draw_rows_in_view(place.lesson->steps.size(), [&](std::size_t index) {
        const IdScope id(index);
        if (row_button(std::to_string(index + 1) + ".  " + place.lesson->title_of(index),
                       index == place.index)) {
            bench.go_to_step(index);
        }
    });
    if (bench.is_answering() && button("Forget my answers", Emphasis::quiet)) {
        bench.start_lesson_again();
    }
    ImGui::Separator();
}

} // namespace

void draw_lessons(Workbench& bench)
{
    if (bench.session().lesson()) {
        draw_contents(bench);
    }
    text("A lesson takes you through a game step by step. You can leave any step to experiment.",
         Ink::faint);
    for (const BuiltInLesson& lesson : built_in_lessons(bench.games())) {
        const IdScope id(lesson.id);
        label(lesson.game->title, Ink::text, Font::strong);
        const std::size_t kept = bench.kept_step(lesson.id);
        const std::string words =
            kept > 0 ? "Go on from step " + std::to_string(kept + 1) : "Start the lesson";
        same_line_right(button_width(words));
        if (button(words, lesson.game == &bench.game() ? Emphasis::primary : Emphasis::plain)) {
            bench.attempt([&] { bench.open(open_source(lesson.id, bench.games())); });
        }
        name_widget(lesson.id);
    }
    gap(2);
    if (button("Open a lesson file...")) {
        ask_to_open(bench);
    }
}

} // namespace hitlab::gui
