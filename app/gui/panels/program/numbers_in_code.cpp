// Dragging a number where it stands in the source, or clicking it to type.

#include "gui/actions/number_actions.h"
#include "gui/panels/program/program.h"
#include "gui/widgets/slider.h"
#include "gui/widgets/widgets.h"
#include "kit/number_text.h"

namespace hitlab::gui {
namespace {

constexpr double points_of_a_click = 3; // that the pointer may slip

// The value runs along unrounded, so that Shift can be pressed half way without a jump.
void follow_the_drag(OpenProgram& program, std::size_t index)
{
    const NumberEdits& numbers = program.session.numbers();
    const ImGuiIO& io = ImGui::GetIO();
    NumberDrag& drag = program.number_drag;
    if (ImGui::IsItemActivated()) {
        drag = {numbers.value_of(index), program.session.scale_of(index), false,
                numbers.all()[index].line};
        return;
    }
    if (!(ImGui::IsItemActive() || ImGui::IsItemDeactivated()) || io.MouseDelta.x == 0) {
        return;
    }
    const Range limits = limits_of(numbers.all()[index]);
    drag.value += io.MouseDelta.x / px(1) * drag.scale.per_point() * (io.KeyShift ? fine_pace : 1);
    drag.value = std::clamp(drag.value, limits.from, limits.to);
    drag.has_moved =
        drag.has_moved || std::abs(io.MousePos.x - io.MouseClickedPos[0].x) > px(points_of_a_click);
    if (drag.has_moved) {
        program.session.change_number(index, drag.scale.snapped(drag.value));
    }
}

void draw_typing_field(Workbench& bench, std::size_t index, const DrawnNumber& drawn)
{
    ImGui::SetNextWindowPos({drawn.first.x - px(10), drawn.first.y - px(6)});
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {px(2), px(2)});
    const bool is_open = ImGui::BeginPopup("typing");
    ImGui::PopStyleVar();
    if (!is_open) {
        return;
    }
    if (ImGui::IsWindowAppearing()) {
        ImGui::SetKeyboardFocusHere();
    }
    const std::string shown = exact(bench.program()->session.numbers().value_of(index));
    const auto typed = text_field("number", shown, std::max(px(90), size_of(shown).x + px(24)));
    if (ImGui::IsItemDeactivated()) {
        ImGui::CloseCurrentPopup();
    }
    ImGui::EndPopup();
    if (typed) {
        type_a_number(bench, index, *typed);
    }
}

void mark_as_draggable(const DrawnNumber& drawn, bool is_changed)
{
    ImDrawList& list = *ImGui::GetWindowDrawList();
    const bool is_in_use = ImGui::IsItemHovered() || ImGui::IsItemActive();
    if (is_changed || is_in_use) {
        list.AddRectFilled({drawn.first.x - px(2), drawn.first.y},
                           {drawn.last.x + px(2), drawn.last.y},
                           colour(Ink::accent, is_in_use ? 0.25 : 0.16), px(3));
    } else {
        list.AddRectFilled({drawn.first.x, drawn.last.y - px(1)}, drawn.last,
                           colour(Ink::measure, 0.4));
    }
    if (is_in_use) {
        ImGui::SetMouseCursor(ImGuiMouseCursor_ResizeEW);
    }
}

void use_a_number(Workbench& bench, std::size_t index, DrawnNumber drawn)
{
    OpenProgram& program = *bench.program();
    const SourceNumber number = program.session.numbers().all()[index];
    const bool is_changed = program.session.program().changed_numbers.has(number);
    drawn.first.x -= program.session.numbers().value_of(index) < 0 ? drawn.minus_width : 0;
    const IdScope id(index);
    const float margin = px(3); // a single digit is hard to hit
    ImGui::SetCursorScreenPos({drawn.first.x - margin, drawn.first.y});
    const bool is_released = ImGui::InvisibleButton(
        "number", {drawn.last.x - drawn.first.x + 2 * margin, drawn.last.y - drawn.first.y});
    name_widget("number at " + number.place());
    follow_the_drag(program, index);
    mark_as_draggable(drawn, is_changed);
    tooltip("Drag it sideways, finely with Shift, or click it to type." +
            (is_changed ? " The file has " + number.text + "." : ""));
    if (is_released && !program.number_drag.has_moved) {
        ImGui::OpenPopup("typing");
    }
    draw_typing_field(bench, index, drawn);
}

} // namespace

DrawnCode draw_own_code(Workbench& bench, std::span<const CodeLine> lines)
{
    OpenProgram& program = *bench.program();
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    DrawnCode drawn = draw_code(
        lines, {ImGui::GetContentRegionAvail().x, usual_code_size, program.number_drag.line});
    const ImVec2 size = ImGui::GetItemRectSize();
    bool is_on_a_number = false;
    for (const DrawnNumber& each : drawn.numbers) {
        const auto index = program.session.numbers().index_of(each.line, each.in_line);
        const bool shows_a_copy = !program.session.shown_change().empty();
        if (index && !shows_a_copy) {
            use_a_number(bench, *index, each);
            is_on_a_number = is_on_a_number || ImGui::IsItemHovered();
        }
    }
    // Lighting what a line drew dims the rest, which would hide what a drag has just done.
    int& dragged_line = program.number_drag.line;
    const int line = drawn.line_pointed_at;
    const bool has_moved_on = ImGui::IsMouseClicked(ImGuiMouseButton_Left)
                                  ? !is_on_a_number
                                  : line != 0 && line != dragged_line &&
                                        !ImGui::IsAnyItemActive() &&
                                        ImGui::GetIO().MouseDelta.y != 0;
    dragged_line = has_moved_on ? 0 : dragged_line;
    program.line_pointed_at = is_on_a_number || line == dragged_line ? 0 : line;
    ImGui::SetCursorScreenPos(corner);
    ImGui::Dummy(size);
    return drawn;
}

} // namespace hitlab::gui
