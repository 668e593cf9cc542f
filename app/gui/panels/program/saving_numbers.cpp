// Says that the numbers differ from the file's, and shows the lines before they are saved.

#include "core/text/names.h"
#include "gui/actions/number_actions.h"
#include "gui/panels/program/program.h"
#include "gui/widgets/widgets.h"
#include "kit/number_text.h"

namespace hitlab::gui {
namespace {

constexpr const char* save_dialog_title = "Save the numbers";

std::string save_button_words(const ProgramSession& session)
{
    return session.program().has_a_file ? "Save to " + shortened(printable(session.name()), px(150))
                                        : "Save a copy";
}

// The lines that have changed numbers, with those marked.
std::vector<CodeLine> lines_with_changes(const SourceCode& source, const ChangedNumbers& changed)
{
    std::vector<CodeLine> lines;
    for (const ChangedNumber& each : changed.all()) {
        if (lines.empty() || lines.back().number != each.number.line) {
            lines.push_back({.tokens = source.line(each.number.line), .number = each.number.line});
        }
        Tokens& tokens = lines.back().tokens;
        for (std::size_t at = 0, in_line = 0; at < tokens.size(); ++at) {
            if (tokens[at].kind == TokenKind::number && in_line++ == each.number.in_line) {
                tokens[at].differs = true;
                if (std::min(each.value, each.number.value) < 0 && at > 0 &&
                    tokens[at - 1].text == "-") {
                    tokens[at - 1].differs = true;
                }
            }
        }
    }
    return lines;
}

void draw_before_and_after(const ProgramSession& session)
{
    const Program& program = session.program();
    const SourceCode in_the_file(session.as_shown(program.source), program.language());
    const SourceCode to_be_saved(session.as_shown(program.source_to_run()), program.language());
    const CodeStyle style{ImGui::GetContentRegionAvail().x};
    section("The file has");
    draw_code(lines_with_changes(in_the_file, program.changed_numbers), style);
    section("It will have");
    const IdScope id("after");
    draw_code(lines_with_changes(to_be_saved, program.changed_numbers), style);
}

} // namespace

void draw_changed_numbers_card(Workbench& bench)
{
    ProgramSession& session = bench.program()->session;
    const std::size_t count = session.program().changed_numbers.all().size();
    if (count == 0) {
        return;
    }
    const IdScope id("changed numbers");
    const Card card(Ink::measure);
    const std::string save = save_button_words(session) + "...";
    label(counted(static_cast<double>(count), "number") + " changed, not saved");
    const float buttons = button_width("Reset all") + button_width(save) + px(4);
    same_line_if_it_fits(buttons);
    align_right(buttons);
    if (button("Reset all", Emphasis::quiet)) {
        reset_all_numbers(bench);
    }
    ImGui::SameLine(0, px(4));
    if (button(save, Emphasis::primary)) {
        ask_to_save_the_numbers(bench);
    }
}

void draw_save_numbers_dialog(Workbench& bench)
{
    const ProgramSession& session = bench.program()->session;
    const std::size_t count = session.program().changed_numbers.all().size();
    if (std::exchange(bench.dialogs.wants_to_save_numbers, false)) {
        ImGui::OpenPopup(save_dialog_title);
    }
    if (!begin_dialog(save_dialog_title,
                      {620, 290 + 36 * static_cast<double>(std::min<std::size_t>(count, 7))})) {
        return;
    }
    const ImVec2 room = ImGui::GetContentRegionAvail();
    begin_region("lines", {room.x, room.y - ImGui::GetFrameHeightWithSpacing()}, {0, 0});
    const Closing closing = bench.dialogs.after_the_numbers;
    if (closing == Closing::nothing) {
        text("Only these numbers change, and Undo takes that back. If your editor has the file "
             "open, let it load the file again.",
             Ink::faint);
    } else {
        text("You have changed numbers that are not in the file. Save them before closing?");
    }
    draw_before_and_after(session);
    end_region();

    const bool by_key = ImGui::IsKeyPressed(ImGuiKey_Enter, false) && !ImGui::IsWindowAppearing() &&
                        !ImGui::GetIO().NavVisible;
    const bool saves = button(save_button_words(session), Emphasis::primary) || by_key;
    ImGui::SameLine();
    const bool drops = closing != Closing::nothing && button("Close without saving");
    ImGui::SameLine();
    if (button("Cancel") || saves || drops || count == 0 ||
        ImGui::IsKeyPressed(ImGuiKey_Escape, false)) {
        ImGui::CloseCurrentPopup();
    }
    ImGui::EndPopup();
    if (saves) {
        take_history_step(bench, HistoryStep::save, closing);
    } else if (drops) {
        close_now(bench, closing);
    }
}

} // namespace hitlab::gui
