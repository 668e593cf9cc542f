// The sliders of a program's own numbers, and its assignment's checks of them.

#include "core/text/names.h"
#include "gui/actions/number_actions.h"
#include "gui/panels/design_panel.h"
#include "gui/panels/program/program.h"
#include "gui/widgets/slider.h"
#include "gui/widgets/widgets.h"
#include "kit/number_text.h"

namespace hitlab::gui {
namespace {

constexpr std::size_t most_unfolded = 8;
constexpr double width_for_two_parts = 390;

using Indices = std::vector<std::size_t>;

struct NumberLists {
    Indices named;
    Indices bare; // that have been changed in the source
    Indices idle;
};

NumberLists number_lists_of(const ProgramSession& session)
{
    NumberLists lists;
    const NumberEdits& numbers = session.numbers();
    for (std::size_t index = 0; index < numbers.all().size(); ++index) {
        const SourceNumber& number = numbers.all()[index];
        if (!number.name.empty()) {
            (session.idle_numbers.has(number) ? lists.idle : lists.named).push_back(index);
        } else if (numbers.was_touched(index)) {
            lists.bare.push_back(index);
        }
    }
    return lists;
}

std::string ordinal(std::size_t count)
{
    constexpr std::array endings{"th", "st", "nd", "rd"};
    const bool is_special = count % 10 < endings.size() && count % 100 / 10 != 1;
    return std::to_string(count) + endings.at(is_special ? count % 10 : 0);
}

// "line 8", or "line 8, 2nd" among others.
std::string where_it_stands(const NumberEdits& numbers, const SourceNumber& number)
{
    const bool is_alone = number.in_line == 0 && !numbers.index_of(number.line, 1);
    return "line " + std::to_string(number.line) +
           (is_alone ? "" : ", " + ordinal(number.in_line + 1));
}

SliderRow row_for(const NumberEdits& numbers, std::size_t index, Range range)
{
    const SourceNumber& number = numbers.all()[index];
    const std::string where = where_it_stands(numbers, number);
    SliderRow row{number.name, printable(number.name)};
    if (number.name.empty()) {
        row = {number.place(), printable(number.label), where};
    }
    row.help =
        row.label + ", " + where + "." +
        (number.must_be_constant ? " C++ needs a constant here, so each value takes a compile."
                                 : "");
    row.knob = row.value = numbers.value_of(index);
    row.range = range;
    if (row.value != number.value) {
        row.reset_help = "Back to the file's " + number.text;
    }
    return row;
}

void draw_number_slider(Workbench& bench, std::size_t index)
{
    ProgramSession& session = bench.program()->session;
    const IdScope id(index);
    const SourceNumber number = session.numbers().all()[index];
    const NumberScale scale = session.scale_of(index);
    const SliderRow row = row_for(session.numbers(), index, scale.range);
    const SliderUse use = slider_row(row, ImGui::GetContentRegionAvail().x);
    if (use.typed) {
        type_a_number(bench, index, *use.typed);
    } else if (use.dragged) {
        session.change_number(
            index, std::clamp(scale.snapped(*use.dragged), scale.range.from, scale.range.to));
    } else if (use.steps != 0) {
        const Range limits = limits_of(number);
        session.change_number(index, std::clamp(scale.snapped(row.value + use.steps * scale.notch),
                                                limits.from, limits.to));
    } else if (use.resets) {
        session.change_number(index, number.value);
        session.forget_number(index);
    }
}

void draw_number_sliders(Workbench& bench, std::span<const std::size_t> indices)
{
    draw_rows_in_view(indices.size(),
                      [&](std::size_t row) { draw_number_slider(bench, indices[row]); });
}

void draw_folded(Workbench& bench, const char* name, const std::string& title,
                 std::span<const std::size_t> indices)
{
    const IdScope id(name);
    if (!indices.empty() && disclosure(title)) {
        draw_number_sliders(bench, indices);
    }
}

void draw_all_sliders(Workbench& bench)
{
    const NumberLists lists = number_lists_of(bench.program()->session);
    const std::span named(lists.named);
    const std::size_t unfolded = named.size() <= most_unfolded + 2 ? named.size() : most_unfolded;
    draw_number_sliders(bench, named.first(unfolded));
    draw_folded(bench, "more", std::to_string(named.size() - unfolded) + " more",
                named.subspan(unfolded));
    draw_number_sliders(bench, lists.bare);
    draw_folded(bench, "idle", std::to_string(lists.idle.size()) + " with no effect seen",
                lists.idle);
    if (lists.bare.empty()) {
        text(named.empty() ? "Drag any number in the Code tab, or click it to type. It then gets a "
                             "slider here."
                           : "Drag any other in the Code tab.",
             Ink::faint, named.empty() ? Font::body : Font::small);
    }
}

// A program may pass in a way of its own, such as by shortening its last step.
void draw_checks_of_the_numbers(ProgramSession& session)
{
    const ProgramTests& tests = session.tests;
    if (tests.measured().settings.empty()) {
        return;
    }
    Checklist list = checklist_for(*session.assignment(), tests.measured(), tests.drivers());
    const bool can_be_played = !list.checks.empty();
    if (tests.have_passed_with(tests.measured().numbers)) {
        std::erase_if(list.checks, [](const CheckResult& each) { return !each.passes; });
        list.cautions.clear();
    }
    section("Checks");
    text(can_be_played ? "Hitlab's own game, with your numbers:"
                       : "Hitlab's own game cannot take these numbers.",
         Ink::faint, Font::small);
    if (const auto fix = draw_checklist(list.checks, list.cautions)) {
        session.change_settings(*fix, Fitting::exactly);
    }
}

} // namespace

bool has_numbers(const OpenProgram& program)
{
    return !program.session.numbers().all().empty();
}

// In a wide tab the checks stand beside the sliders, so that both are in view.
void draw_numbers(Workbench& bench)
{
    ProgramSession& session = bench.program()->session;
    const ImVec2 room = ImGui::GetContentRegionAvail();
    if (session.assignment() == nullptr || session.assignment()->checks.empty()) {
        draw_all_sliders(bench);
    } else if (room.x < px(width_for_two_parts)) {
        draw_all_sliders(bench);
        draw_checks_of_the_numbers(session);
    } else {
        begin_region("sliders", {std::floor(room.x * 0.42F), room.y}, {0, 0});
        draw_all_sliders(bench);
        end_region();
        ImGui::SameLine(0, px(14));
        begin_region("checks", ImGui::GetContentRegionAvail(), {0, 0});
        draw_checks_of_the_numbers(session);
        end_region();
    }
}

} // namespace hitlab::gui
