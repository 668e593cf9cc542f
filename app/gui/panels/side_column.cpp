#include "gui/panels/side_column.h"

#include "gui/actions/file_actions.h"
#include "gui/panels/panels.h"
#include "gui/panels/tabs/tabs.h"
#include "gui/widgets/widgets.h"

#include <cmath>

namespace hitlab::gui {
namespace {

const Tab* draw_tab_bar(Workbench& bench, std::span<const Tab> tabs)
{
    // A presenter may close the open tab, to show the verdict alone.
    const bool closable = bench.mode == Mode::presenter;
    const auto is_open = [&bench](const Tab& each) { return each.panel == bench.panel; };
    if (!closable && std::none_of(tabs.begin(), tabs.end(), is_open)) {
        bench.panel = Panel::why;
    }

    float spare = ImGui::GetContentRegionAvail().x;
    for (const Tab& each : tabs) {
        spare -= size_of(each.title).x;
    }
    const float padding = std::clamp(spare / static_cast<float>(2 * tabs.size()), px(3), px(14));
    for (const Tab& each : tabs) {
        if (ImGui::GetContentRegionAvail().x < size_of(each.title).x + 2 * std::floor(padding)) {
            ImGui::NewLine();
        }
        if (tab(each.title, is_open(each), std::floor(padding))) {
            bench.panel = closable && is_open(each) ? std::nullopt : std::optional(each.panel);
        }
        ImGui::SameLine(0, 0);
    }
    ImGui::NewLine();
    ImGui::SetCursorPosY(ImGui::GetCursorPosY() - ImGui::GetStyle().ItemSpacing.y);
    ImGui::Separator();

    const auto open = std::find_if(tabs.begin(), tabs.end(), is_open);
    return open == tabs.end() ? nullptr : &*open;
}

void draw_tab(Workbench& bench, const Tab& open)
{
    const View view = bench.view();
    const std::optional<LessonPlace>& lesson = bench.session().lesson();
    const bool is_untouched = bench.timeline().inputs().empty() && !lesson && !view.mystery &&
                              view.mistake == nullptr && !view.shows_a_program();
    // With no input to hold back, a step may open the very tab that its question is about.
    const bool is_asked_about = view.is_asking && !view.held && lesson->step().panel == open.panel;
    if (view.is_asking && open.spoils == Spoils::answers && !is_asked_about) {
        text("Predict first. This tab would give the answer away.", Ink::faint);
    } else if (open.about == About::our_rules && view.shows_a_program()) {
        draw_way_back_to_our_rules(bench);
    } else if (open.panel == Panel::why && is_untouched) {
        draw_welcome(bench);
    } else {
        open.draw(bench);
    }
}

// With a lesson in this column too there is no room for everything, so the step's needs decide.
void draw_what_the_step_needs(Workbench& bench, const Layout& layout)
{
    const bool has_sliders = !bench.session().lesson()->step().sliders.empty();
    const bool is_studying = bench.panel == Panel::map || bench.panel == Panel::trials ||
                             bench.panel == Panel::tests || bench.timeline().inputs().empty();
    const bool is_asking = bench.session().is_asking() && bench.session().is_holding();
    draw_lesson_sliders(bench);
    if (!layout.verdict_under_canvas && !is_asking &&
        (!has_sliders || !is_studying || bench.session().is_holding())) {
        draw_verdict(bench, px(layout.verdict_height));
    }
    if (!is_asking && (!bench.panel || bench.mode != Mode::presenter)) {
        draw_play_controls(bench);
    }
}

void draw_notice(Workbench& bench)
{
    if (bench.notice) {
        const Notice notice = *bench.notice;
        const Card card(notice.tone == Tone::bad ? Ink::bad : Ink::accent);
        const float close = ImGui::GetFrameHeight();
        ImGui::PushTextWrapPos(ImGui::GetContentRegionAvail().x - close);
        ImGui::AlignTextToFramePadding();
        text(notice.text, notice.tone == Tone::bad ? Ink::bad : Ink::text);
        ImGui::PopTextWrapPos();
        same_line_right(close);
        if (icon_button("Dismiss", Icon::cross, "Dismiss")) {
            bench.notice.reset();
        }
    } else if (bench.last_runs.on_offer) {
        const Card card(Ink::accent);
        label("Carry on where you left off?");
        same_line_if_it_fits(button_width("Restore") + button_width("No thanks") + px(8));
        if (button("Restore", Emphasis::primary)) {
            restore_last_runs(bench);
        }
        ImGui::SameLine();
        if (button("No thanks")) {
            bench.last_runs.on_offer = false;
        }
    }
}

} // namespace

void draw_side_column(Workbench& bench, const Layout& layout, ImVec2 size)
{
    const bool has_the_controls = layout.controls_width == 0;
    begin_region("side", size, {px(14), px(10)});
    if (has_the_controls) {
        draw_lesson_step(bench); // which may also end the lesson
    }
    if (has_the_controls && bench.session().lesson()) {
        draw_what_the_step_needs(bench, layout);
    } else {
        if (!layout.verdict_under_canvas) {
            draw_verdict(bench, px(layout.verdict_height));
        }
        if (has_the_controls) {
            draw_play_controls(bench);
        }
    }
    const Tab* open = draw_tab_bar(bench, all_tabs().subspan(has_the_controls ? 0 : 1));

    // A notice takes its room from the tab. Its height is known from the frame before.
    const ImGuiID height_id = ImGui::GetID("notice height");
    const float room = ImGui::GetContentRegionAvail().y;
    const float notice_height = ImGui::GetStateStorage()->GetFloat(height_id);
    bench.frame.hovered_code = {};
    begin_region(open != nullptr ? open->title : "closed",
                 {ImGui::GetContentRegionAvail().x, std::max(px(120), room - notice_height)},
                 {px(2), px(2)});
    if (open != nullptr) {
        draw_tab(bench, *open);
    }
    end_region();

    const float top = ImGui::GetCursorPosY();
    {
        const IdScope id("notice");
        draw_notice(bench);
    }
    ImGui::GetStateStorage()->SetFloat(height_id, ImGui::GetCursorPosY() - top);
    end_region();
}

} // namespace hitlab::gui
