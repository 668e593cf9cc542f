// The card of a lesson's step, and of its end.

#include "gui/actions/file_actions.h"
#include "gui/panels/panels.h"
#include "gui/widgets/widgets.h"

namespace hitlab::gui {
namespace {

constexpr double width_for_buttons_on_top = 400;
constexpr std::size_t most_steps_in_brief = 500; // the summary has them all

void draw_reset_button(Workbench& bench)
{
    if (button("Reset step", Emphasis::quiet)) {
        bench.go_to_step(bench.session().lesson()->index);
    }
    tooltip("Come back to this step as it was before your experiment");
}

void draw_step_buttons(Workbench& bench)
{
    const LessonPlace place = *bench.session().lesson();
    const bool reveals = bench.session().is_asking() || bench.session().is_holding();
    ImGui::BeginDisabled(place.index == 0);
    if (button("Back")) {
        bench.page_back();
    }
    ImGui::EndDisabled();
    ImGui::SameLine();
    const char* onwards = place.is_last() ? "Finish" : "Next";
    const bool should_answer = bench.session().is_asking() && bench.is_answering();
    if (button(reveals ? "Reveal" : onwards, should_answer ? Emphasis::plain : Emphasis::primary,
               button_width("Reveal"))) {
        bench.page_forward();
    }
    tooltip(should_answer ? "See the answer without giving yours"
                          : "Page Down goes on, and Page Up goes back");
}

void draw_waiting_lesson(Workbench& bench)
{
    for (const GameSession& session : bench.sessions()) {
        if (session.lesson()) {
            const IdScope id("waiting lesson");
            const Card card(Ink::accent);
            text("A lesson is waiting in " + std::string(session.game().title) + ".", Ink::faint);
            if (button("Back to the lesson")) {
                bench.switch_to(session.game());
            }
            return;
        }
    }
}

// Gives true if the lesson is to be closed.
bool draw_lesson_heading(std::string_view title, const std::string& count, float buttons_width,
                         const std::function<void()>& draw_buttons)
{
    const float corner = size_of(count).x + ImGui::GetFrameHeight() + buttons_width;
    ImGui::PushTextWrapPos(ImGui::GetContentRegionAvail().x - corner);
    ImGui::AlignTextToFramePadding();
    text(title, Ink::accent, Font::strong);
    ImGui::PopTextWrapPos();
    same_line_right(corner);
    if (buttons_width > 0) {
        draw_buttons();
        ImGui::SameLine();
    }
    label(count, Ink::faint);
    ImGui::SameLine(0, 0);
    return icon_button("End the lesson", Icon::cross, "End the lesson");
}

void draw_warnings(Workbench& bench)
{
    if (!bench.session().text_matches_the_run()) {
        text(text_no_longer_matches, Ink::measure, Font::small);
    }
    if (const std::string& problem = bench.panels().lesson.problem; !problem.empty()) {
        text(problem + ". This is the last version that could be read.", Ink::bad, Font::small);
    }
}

// A clicker's arrows cannot be told from the keyboard's, so a presenter's always turn the steps.
void explain_the_arrows(const Workbench& bench, const Step& step)
{
    const bool is_for_playing = step.ask.empty() && step.scenario.inputs.empty();
    if (bench.mode == Mode::presenter && is_for_playing &&
        !is_played_by(bench.game(), Control::click)) {
        text("Hold Shift to play with the arrow keys.", Ink::faint, Font::small);
    }
}

bool draw_step(Workbench& bench)
{
    const LessonPlace place = *bench.session().lesson();
    const bool buttons_on_top = ImGui::GetContentRegionAvail().x > px(width_for_buttons_on_top);
    const bool can_reset = bench.session().has_left_the_step();
    const float buttons = button_width("Back") + button_width("Reveal") + px(16) +
                          (can_reset ? button_width("Reset step") + px(8) : 0);
    const std::string count =
        std::to_string(place.index + 1) + "/" + std::to_string(place.lesson->steps.size());
    const bool closed = draw_lesson_heading(place.lesson->title_of(place.index), count,
                                            buttons_on_top ? buttons : 0, [&] {
                                                if (can_reset) {
                                                    draw_reset_button(bench);
                                                    ImGui::SameLine();
                                                }
                                                draw_step_buttons(bench);
                                            });

    draw_question_and_text(bench);
    explain_the_arrows(bench, place.step());
    draw_warnings(bench);
    if (!buttons_on_top) {
        draw_step_buttons(bench);
        if (can_reset) {
            same_line_if_it_fits(button_width("Reset step"));
            draw_reset_button(bench);
        }
    }
    return closed;
}

// It replays each step whose answer is an outcome.
void copy_the_summary(Workbench& bench, const std::shared_ptr<const Document>& lesson)
{
    bench.work_on_files([lesson, progress = bench.progress[lesson->origin]] {
        return
            [summary = summary_of(*lesson, progress)] { ImGui::SetClipboardText(summary.c_str()); };
    });
}

void draw_answers_in_brief(Workbench& bench, const std::shared_ptr<const Document>& lesson)
{
    const LessonProgress& progress = bench.progress[lesson->origin];
    text(score_of(*lesson, progress));
    for (std::size_t index = 0; index < std::min(lesson->steps.size(), most_steps_in_brief);
         ++index) {
        const GivenAnswer* given = progress.answer_to(lesson->steps[index]);
        const std::string title = std::to_string(index + 1) + ". " + lesson->title_of(index);
        const UseFont font(Font::small);
        if (given != nullptr && given->judgement != Judgement::not_judged) {
            mark(given->judgement == Judgement::right ? Tone::good : Tone::bad);
            text(title, Ink::text, Font::small);
        } else if (!lesson->steps[index].ask.empty()) {
            mark(Tone::neutral);
            text(title +
                     (given != nullptr ? " (you said " + given->words + ")" : " (not answered)"),
                 Ink::faint, Font::small);
        }
    }
    if (button("Copy the summary")) {
        copy_the_summary(bench, lesson);
    }
    tooltip("Every question with your answer, as text to paste anywhere");
}

bool draw_lesson_end(Workbench& bench)
{
    const std::shared_ptr<const Document> lesson = bench.session().lesson()->lesson;
    const bool closed = draw_lesson_heading("That was the lesson", "", 0, {});
    const bool has_answers =
        bench.is_answering() && !bench.progress[lesson->origin].answers.empty();
    if (has_answers) {
        draw_answers_in_brief(bench, lesson);
    }
    if (bench.game().assignment != nullptr) {
        text("Now see whether your own program gets it right.");
        if (button("Test my program...", Emphasis::primary)) {
            ask_to_test_a_program(bench);
        }
    }
    if (button("Back")) {
        bench.page_back();
    }
    ImGui::SameLine();
    if (button(has_answers ? "Forget my answers" : "Start again", Emphasis::quiet)) {
        bench.start_lesson_again();
    }
    tooltip("Start the lesson again, with no answers");
    return closed;
}

} // namespace

void draw_lesson_step(Workbench& bench)
{
    if (!bench.session().lesson()) {
        draw_waiting_lesson(bench);
        return;
    }
    const IdScope id("lesson");
    const Card card(Ink::accent);
    if (bench.panels().lesson.is_at_the_end ? draw_lesson_end(bench) : draw_step(bench)) {
        bench.end_lesson();
    }
}

} // namespace hitlab::gui
