// The verdict, the tabs and the notices, and whatever the layout has no other room for.

#include "gui/panels/panels.h"
#include "gui/panels/tabs/tabs.h"
#include "gui/widgets/widgets.h"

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

    std::vector<const char*> titles;
    std::optional<std::size_t> open;
    for (const Tab& each : tabs) {
        open = is_open(each) ? titles.size() : open;
        titles.push_back(each.title);
    }
    if (const std::optional<std::size_t> clicked = tab_bar(titles, open)) {
        open = closable && clicked == open ? std::nullopt : clicked;
        bench.panel = open ? std::optional(tabs[*open].panel) : std::nullopt;
    }
    return open ? &tabs[*open] : nullptr;
}

void draw_tab(Workbench& bench, const Tab& open)
{
    const View view = bench.view();
    const std::optional<LessonPlace>& lesson = bench.session().lesson();
    const bool is_untouched =
        bench.timeline().inputs().empty() && !lesson && !view.mystery && view.mistake == nullptr;
    // With no input to hold back, a step may open the very tab that its question is about.
    const bool is_asked_about = view.is_asking && !view.held && lesson->step().panel == open.panel;
    if (view.is_asking && open.spoils == Spoils::answers && !is_asked_about) {
        text("Predict first. This tab would give the answer away.", Ink::faint);
    } else if (open.panel == Panel::why && is_untouched) {
        draw_welcome(bench);
    } else {
        open.draw(bench);
    }
}

// With a lesson in this column too there is no room for everything, so the step's needs decide.
void draw_what_the_step_needs(Workbench& bench, const GameLayout& layout)
{
    const bool has_the_controls = layout.controls_width == 0;
    const bool has_sliders = has_the_controls && !bench.session().lesson()->step().sliders.empty();
    const bool is_studying = bench.panel == Panel::map || bench.panel == Panel::trials ||
                             bench.panel == Panel::tests || bench.timeline().inputs().empty();
    const bool is_asking = bench.session().is_asking() && bench.session().is_holding();
    if (has_the_controls) {
        draw_lesson_sliders(bench);
    }
    if (!layout.verdict_under_canvas && !is_asking &&
        (!has_sliders || !is_studying || bench.session().is_holding())) {
        draw_verdict(bench, px(layout.verdict_height));
    }
    if (has_the_controls && !is_asking && (!bench.panel || bench.mode != Mode::presenter)) {
        draw_play_controls(bench);
    }
}

} // namespace

void draw_side_column(Workbench& bench, const GameLayout& layout, ImVec2 size)
{
    const bool has_the_controls = layout.controls_width == 0;
    begin_region("side", size, {px(14), px(10)});
    draw_lesson_step(bench); // which may also end the lesson
    if (bench.session().lesson()) {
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
    bench.frame.hovered_code = {};
    draw_above_the_notice(bench, open != nullptr ? open->title : "closed", [&] {
        if (open != nullptr) {
            draw_tab(bench, *open);
        }
    });
    end_region();
}

} // namespace hitlab::gui
