#include "gui/panels/panels.h"
#include "gui/widgets/widgets.h"

namespace hitlab::gui {
namespace {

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
    const bool is_held = bench.session().is_holding();
    const bool is_last = place.is_last();
    ImGui::BeginDisabled(place.index == 0);
    if (button("Back")) {
        bench.page_back();
    }
    ImGui::EndDisabled();
    ImGui::SameLine();
    ImGui::BeginDisabled(is_last && !is_held);
    if (button(is_held ? "Reveal" : "Next", Emphasis::primary, button_width("Reveal"))) {
        bench.page_forward();
    }
    ImGui::EndDisabled();
    tooltip("Page Down goes on, and Page Up goes back");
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

} // namespace

void draw_lesson_step(Workbench& bench)
{
    if (!bench.session().lesson()) {
        draw_waiting_lesson(bench);
        return;
    }
    const IdScope id("lesson");
    const Card card(Ink::accent);
    const LessonPlace place = *bench.session().lesson();
    const Step& step = place.step();
    const std::string count =
        std::to_string(place.index + 1) + "/" + std::to_string(place.lesson->steps.size());
    const bool buttons_on_top = ImGui::GetContentRegionAvail().x > px(400);
    const float buttons =
        button_width("Back") + button_width("Reveal") + px(16) +
        (bench.session().has_left_the_step() ? button_width("Reset step") + px(8) : 0);
    const float corner =
        size_of(count).x + ImGui::GetFrameHeight() + (buttons_on_top ? buttons : 0);

    ImGui::PushTextWrapPos(ImGui::GetContentRegionAvail().x - corner);
    ImGui::AlignTextToFramePadding();
    text(place.lesson->title_of(place.index), Ink::accent, Font::strong);
    ImGui::PopTextWrapPos();
    same_line_right(corner);
    if (buttons_on_top) {
        if (bench.session().has_left_the_step()) {
            draw_reset_button(bench);
            ImGui::SameLine();
        }
        draw_step_buttons(bench);
        ImGui::SameLine();
    }
    label(count, Ink::faint);
    ImGui::SameLine(0, 0);
    const bool closed = icon_button("End the lesson", Icon::cross, "End the lesson");

    text(step.say);
    text(step.ask, Ink::text, Font::strong);
    if (!buttons_on_top) {
        draw_step_buttons(bench);
        if (bench.session().has_left_the_step()) {
            same_line_if_it_fits(button_width("Reset step"));
            draw_reset_button(bench);
        }
    }
    if (closed) {
        bench.end_lesson();
    }
}

} // namespace hitlab::gui
