#include "core/sources.h"
#include "gui/file_actions.h"
#include "gui/panels.h"
#include "gui/widgets.h"

namespace hitlab::gui {
namespace {

std::string title_of(const Lesson& lesson, std::size_t index)
{
    const std::string& title = lesson.document.steps[index].title;
    return title.empty() ? "Step " + std::to_string(index + 1) : title;
}

void draw_contents(Workbench& bench)
{
    const Lesson& lesson = *bench.lesson;
    text(lesson.document.title, Ink::text, Font::heading);
    ImGuiListClipper clipper;
    clipper.Begin(static_cast<int>(lesson.document.steps.size()));
    while (clipper.Step()) {
        for (int row = clipper.DisplayStart; row < clipper.DisplayEnd; ++row) {
            const auto index = static_cast<std::size_t>(row);
            const IdScope id(index);
            if (row_button(std::to_string(index + 1) + ".  " + title_of(lesson, index),
                           index == lesson.step)) {
                bench.go_to_step(index);
            }
        }
    }
    gap(2);
    ImGui::Separator();
}

void draw_reset_button(Workbench& bench)
{
    if (button("Reset step", Emphasis::quiet)) {
        bench.go_to_step(bench.lesson->step);
    }
    tooltip("Come back to this step as it was before your experiment");
}

void draw_step_buttons(Workbench& bench)
{
    const Lesson& lesson = *bench.lesson;
    const bool is_held = bench.held_input() != nullptr;
    const bool is_last = lesson.step + 1 == lesson.document.steps.size();
    ImGui::BeginDisabled(lesson.step == 0);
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

} // namespace

void draw_lessons(Workbench& bench)
{
    if (bench.lesson) {
        draw_contents(bench);
    }
    text("A lesson takes you through a game step by step. You can leave any step to experiment.",
         Ink::faint);
    for (const BuiltInLesson& lesson : built_in_lessons(bench.games)) {
        const IdScope id(lesson.id);
        label(lesson.game->title, Ink::text, Font::strong);
        same_line_right(button_width("Start the lesson"));
        if (button("Start the lesson",
                   lesson.game == &bench.game() ? Emphasis::primary : Emphasis::plain)) {
            bench.attempt([&] { bench.open(parse_document(lesson.text, bench.games)); });
        }
        name_widget(lesson.id);
    }
    gap(2);
    if (button("Open a lesson file...")) {
        ask_to_open(bench);
    }
}

void draw_lesson_step(Workbench& bench)
{
    if (!bench.lesson) {
        return;
    }
    const IdScope id("lesson");
    const Card card(Ink::accent);
    const Lesson& lesson = *bench.lesson;
    const Step& step = lesson.current();
    const std::string count =
        std::to_string(lesson.step + 1) + "/" + std::to_string(lesson.document.steps.size());
    const bool buttons_on_top = ImGui::GetContentRegionAvail().x > px(400);
    const float buttons = button_width("Back") + button_width("Reveal") + px(16) +
                          (bench.has_left_the_step() ? button_width("Reset step") + px(8) : 0);
    const float corner =
        size_of(count).x + ImGui::GetFrameHeight() + (buttons_on_top ? buttons : 0);

    ImGui::PushTextWrapPos(ImGui::GetContentRegionAvail().x - corner);
    ImGui::AlignTextToFramePadding();
    text(title_of(lesson, lesson.step), Ink::accent, Font::strong);
    ImGui::PopTextWrapPos();
    same_line_right(corner);
    if (buttons_on_top) {
        if (bench.has_left_the_step()) {
            draw_reset_button(bench);
            ImGui::SameLine();
        }
        draw_step_buttons(bench);
        ImGui::SameLine();
    }
    label(count, Ink::faint);
    ImGui::SameLine(0, 0);
    const bool closed = icon_button("End the lesson", Icon::cross, "End the lesson");

    if (step.scenario.game == &bench.game()) {
        text(step.say);
        text(step.ask, Ink::text, Font::strong);
    } else {
        text("This step is waiting in " + std::string(step.scenario.game->title) + ".", Ink::faint);
    }
    if (!buttons_on_top) {
        draw_step_buttons(bench);
        if (bench.has_left_the_step()) {
            same_line_if_it_fits(button_width("Reset step"));
            draw_reset_button(bench);
        }
    }
    if (closed) {
        bench.lesson.reset();
    }
}

} // namespace hitlab::gui
