// A student's own source, with the comparisons and the variables of one moment.

#include "gui/actions/file_actions.h"
#include "gui/panels/program/program.h"
#include "gui/widgets/widgets.h"
#include "kit/number_text.h"

#include <utility>

namespace hitlab::gui {
namespace {

constexpr int lines_round_the_focus = 1000;
constexpr std::size_t most_chips_on_a_line = 4;
constexpr double width_for_two_columns = 620;
constexpr double variables_width = 220;
constexpr double variables_height = 104;
constexpr double presented_variables_height = 62;

// The moment that the tab is about: that of the shape under the pointer, or else the timeline's.
struct CodeFocus {
    int line = 0;
    Ink ink = Ink::accent;
    const Event* traced = nullptr; // it has the variables and the calls
    std::span<const Evaluation> comparisons;
    bool is_pointed_at = false;
    int line_that_spoke = 0; // if `line` is the cause of a red
};

const TestResult* failure_on_the_canvas(const OpenProgram& program)
{
    const TestResult* failure = nullptr;
    for (const TestResult& result : program.session.tests.report().results) {
        if (result.status == TestStatus::fail && is_on_the_canvas(result, program) &&
            (failure == nullptr || result.test.id == program.rows.chosen)) {
            failure = &result;
        }
    }
    return failure;
}

CodeFocus focus_of(const OpenProgram& program)
{
    if (program.has_left_the_last_click() && program.pointing->shape) {
        const Event& drew = *program.pointing->shape->first;
        return {drew.line, Ink::accent, drew.state ? &drew : nullptr,
                drew.state ? std::span(drew.state->comparisons) : std::span<const Evaluation>(),
                true};
    }
    const RunSoFar& so_far = program.so_far();
    const RunState& state = program.session.live.state();
    CodeFocus focus{so_far.step ? so_far.step->line : 0, Ink::accent, so_far.traced.get(),
                    so_far.comparisons};
    if (!program.session.live.playback().is_at_the_end()) {
        return focus;
    }
    const TestResult* failure = failure_on_the_canvas(program);
    const TestCause* cause =
        failure != nullptr ? program.session.causes.of(failure->test.id) : nullptr;
    if (cause != nullptr) {
        focus.line = cause->line;
        focus.ink = program.session.shown_change().empty() ? Ink::bad : Ink::good;
        focus.line_that_spoke = failure->line;
    } else if (state.has_a_problem()) {
        focus.line = state.problem_line;
        focus.ink = state.ending == Ending::unsupported ? Ink::measure : Ink::bad;
    } else if (failure != nullptr && failure->line > 0) {
        focus.line = failure->line;
    } else if (state.waits_for_an_input()) {
        focus.line = state.wait->line;
    } else if (program.session.live.is_moving()) { // they would change too fast to be read
        focus.line = 0;
        focus.comparisons = {};
    } else if (!state.wait) { // it has ended, or is at work on a line that is not known
        focus.line = 0;
    }
    return focus;
}

void add_chip(CodeLine* line, const Chip& chip)
{
    if (line != nullptr && line->chips.size() < most_chips_on_a_line &&
        std::ranges::count(line->chips, chip.words, &Chip::words) == 0) {
        line->chips.push_back(chip);
    }
}

void mark_the_focus(std::vector<CodeLine>& lines, const CodeFocus& focus)
{
    if (focus.traced != nullptr && focus.traced->line == focus.line) {
        for (const int call : focus.traced->state->calls) {
            if (CodeLine* line = line_numbered(lines, call)) {
                line->highlight = Ink::faint;
            }
        }
    }
    if (CodeLine* line = line_numbered(lines, focus.line_that_spoke)) {
        line->highlight = Ink::faint;
    }
    if (CodeLine* line = line_numbered(lines, focus.line)) {
        line->highlight = focus.ink;
    }
}

// Once for each line and size, so that the reader can scroll away. When the pointer leaves the
// canvas, the line that it found stays in view. So does a number that has just been changed.
void bring_into_view(const OpenProgram& program, const CodeFocus& focus, std::optional<float> y)
{
    int& shown = *ImGui::GetStateStorage()->GetIntRef(
        ImGui::GetID(focus.is_pointed_at ? "line pointed to" : "line of the step"));
    // ImGui remembers plain numbers, and this one changes if either does.
    const int line_and_size = focus.line + 1000 * static_cast<int>(ImGui::GetWindowHeight());
    if (y && ImGui::GetScrollMaxY() > 0 && std::exchange(shown, line_and_size) != line_and_size) {
        const float from_the_top = *y - ImGui::GetWindowPos().y;
        const bool is_at_a_number = program.number_drag.line != 0 && ImGui::IsWindowHovered();
        if (!is_at_a_number &&
            (from_the_top < 0 || from_the_top > ImGui::GetWindowHeight() - px(40))) {
            ImGui::SetScrollFromPosY(from_the_top, 0.5F);
        }
    }
}

// A short program does not fill the room, so that its variables stand right under it.
void draw_source(Workbench& bench, const CodeFocus& focus, ImVec2 room)
{
    const OpenProgram& program = *bench.program();
    const int first = std::max(1, focus.line - lines_round_the_focus);
    std::vector<CodeLine> lines =
        numbered_lines(program.session.source(), first, first + 2 * lines_round_the_focus);
    mark_the_focus(lines, focus);
    add_comparisons(lines, focus.comparisons);
    const ImVec2 most{std::max(room.x, 1.0F), std::max(room.y, 1.0F)};
    ImGui::SetNextWindowSizeConstraints({most.x, 1}, most);
    ImGui::BeginChild("source", {most.x, 0},
                      ImGuiChildFlags_NavFlattened | ImGuiChildFlags_AutoResizeY);
    if (!lines.empty()) {
        const DrawnCode drawn = draw_own_code(bench, lines);
        bring_into_view(program, focus,
                        program.session.is_dragging() ? std::nullopt : drawn.highlight_y);
    }
    if (const int left_out = program.session.source().line_count() - static_cast<int>(lines.size());
        left_out > 0) {
        text("Left out: " + counted(left_out, "line") + " far from the one at work.", Ink::faint,
             Font::small);
    }
    end_region();
}

// A rounded number comes with its own sign, in place of "=".
std::string after_the_name(const std::string& value)
{
    const std::string about = "\u2248";
    return value.starts_with(about) ? " " + about + " " + value.substr(about.size())
                                    : " = " + value;
}

void draw_variable(const Variable& variable)
{
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    const std::string wrapped = broken_at_spaces(variable.name + after_the_name(variable.value),
                                                 ImGui::GetContentRegionAvail().x);
    const std::size_t first_break = std::min(wrapped.find('\n'), wrapped.size());
    const std::size_t name_end = std::min(variable.name.size(), first_break);
    const std::string_view name = std::string_view(wrapped).substr(0, name_end);
    ImGui::Dummy(size_of(wrapped));
    write_at(corner, name, colour(Ink::text));
    write_at({corner.x + size_of(name).x, corner.y},
             wrapped.substr(name_end, first_break - name_end), colour(Ink::measure));
    write_at(corner, wrapped.substr(first_break), colour(Ink::measure));
}

std::string title_of_the_variables(const CodeFocus& focus)
{
    const int line = focus.traced->line;
    if (line == 0) {
        return "Variables";
    }
    return focus.is_pointed_at ? "When line " + std::to_string(line) + " drew it"
                               : "Variables at line " + std::to_string(line);
}

void draw_variables(const RunSoFar& so_far, const CodeFocus& focus, ImVec2 size)
{
    begin_region("variables", size, {0, 0});
    ImGui::PushStyleVarY(ImGuiStyleVar_ItemSpacing, px(3));
    if (focus.traced != nullptr && !focus.traced->state->variables.empty()) {
        text(title_of_the_variables(focus), Ink::faint, Font::small);
        const bool run_on = size.x > px(variables_width);
        ImGui::PushFont(look().code, usual_code_size - 1);
        for (const Variable& variable : focus.traced->state->variables) {
            if (run_on && &variable != focus.traced->state->variables.data()) {
                ImGui::SameLine(0, px(20));
                if (ImGui::GetContentRegionAvail().x <
                    size_of(variable.name + " = " + variable.value).x) {
                    ImGui::NewLine();
                }
            }
            draw_variable(variable);
        }
        ImGui::PopFont();
        if (so_far.has_recursed && !focus.comparisons.empty()) {
            text("In a recursion, a comparison may show another call's values.", Ink::faint,
                 Font::small);
        }
    }
    ImGui::PopStyleVar();
    end_region();
}

} // namespace

// A comparison that does not hold is no fault, so it is not red.
void add_comparisons(std::vector<CodeLine>& lines, std::span<const Evaluation> comparisons)
{
    for (const Evaluation& each : comparisons) {
        add_chip(line_numbered(lines, each.line), {each.values + (each.result ? "  yes" : "  no"),
                                                   each.result ? Ink::good : Ink::faint});
    }
}

void draw_code_tab(Workbench& bench)
{
    OpenProgram& program = *bench.program();
    const bool presenting = bench.mode == Mode::presenter;
    if (!program.session.program().has_a_file && !presenting) {
        if (button("Save a copy...")) {
            ask_to_save_the_example(bench);
        }
        ImGui::SameLine();
        label("Then change it in your editor, and see each save here.", Ink::faint, Font::small);
    }
    const CodeFocus focus = focus_of(program);
    const ImVec2 room = ImGui::GetContentRegionAvail();
    const bool knows_variables = program.session.program().language() == Language::python;
    if (!knows_variables) {
        draw_source(bench, focus, room);
    } else if (room.x > px(width_for_two_columns)) {
        draw_source(bench, focus, {room.x - px(variables_width + 12), room.y});
        ImGui::SameLine(0, px(12));
        draw_variables(program.so_far(), focus, {px(variables_width), room.y});
    } else {
        const float least = px(presenting ? presented_variables_height : variables_height);
        draw_source(bench, focus, {room.x, room.y - least - px(8)});
        draw_variables(program.so_far(), focus, {room.x, ImGui::GetContentRegionAvail().y - px(1)});
    }
}

} // namespace hitlab::gui
