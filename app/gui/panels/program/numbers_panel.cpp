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

SliderRow row_for(const NumberEdits& numbers, std::size_t index, Range range)
{
    const SourceNumber& number = numbers.all()[index];
    const std::string line = "line " + std::to_string(number.line);
    const std::string word = number.nearby_word.empty() ? "Number" : printable(number.nearby_word);
    SliderRow row{number.place(), word, line,
                  "On " + line + ", column " + std::to_string(number.column) + "."};
    if (!number.name.empty()) {
        row = {number.name, printable(number.name), "",
               printable(number.name) + ", on " + line + "."};
    }
    row.help +=
        number.must_be_constant ? " C++ needs a constant here, so each value takes a compile." : "";
    row.knob = row.value = numbers.value_of(index);
    row.range = range;
    if (row.value != number.value || number.name.empty()) {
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

// There may be thousands, so those out of view are only room.
void draw_number_sliders(Workbench& bench, std::span<const std::size_t> indices)
{
    ImGuiListClipper clipper;
    clipper.Begin(static_cast<int>(indices.size()));
    while (clipper.Step()) {
        for (int row = clipper.DisplayStart; row < clipper.DisplayEnd; ++row) {
            draw_number_slider(bench, indices[static_cast<std::size_t>(row)]);
        }
    }
}

void draw_folded(Workbench& bench, const char* name, const std::string& title,
                 std::span<const std::size_t> indices)
{
    const IdScope id(name);
    if (!indices.empty() && disclosure(title)) {
        draw_number_sliders(bench, indices);
    }
}

// A program may pass in a way of its own, such as by shortening its last step.
void draw_checks_of_the_numbers(Workbench& bench)
{
    ProgramSession& session = bench.program()->session;
    const ProgramTests& tests = session.tests;
    if (session.assignment() == nullptr || session.assignment()->checks.empty()) {
        return;
    }
    Checklist list = checklist_for(*session.assignment(), tests.measured(), tests.drivers());
    if (tests.have_passed_with(tests.measured().numbers)) {
        std::erase_if(list.checks, [](const CheckResult& each) { return !each.passes; });
        list.cautions.clear();
    }
    if (!list.checks.empty()) {
        section("Checks");
        text("Hitlab's own game, with your numbers:", Ink::faint, Font::small);
        if (const auto fix = draw_checklist(list.checks, list.cautions)) {
            session.change_settings(*fix, Fitting::exactly);
        }
    }
}

} // namespace

bool has_numbers(const OpenProgram& program)
{
    return !program.session.numbers().all().empty();
}

void draw_numbers(Workbench& bench)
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
    draw_checks_of_the_numbers(bench);
}

} // namespace hitlab::gui
