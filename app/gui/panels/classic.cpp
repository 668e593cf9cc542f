// The assignment as a student would hand it in: the canvas and its prompts, and nothing else.

#include "core/text/typed_number.h"
#include "gui/actions/keys.h"
#include "gui/panels/panels.h"
#include "gui/widgets/widgets.h"
#include "kit/bad_input.h"

#include <imgui_internal.h>

namespace hitlab::gui {
namespace {

void accept_value(Workbench& bench)
{
    ClassicPrompt& prompt = bench.panels().prompt;
    const std::vector<Parameter>& values = bench.game().actions.front().values;
    try {
        bench.session().aim.values.at(prompt.slot) =
            values[prompt.slot].checked(parse_number(prompt.typed));
        prompt = {(prompt.slot + 1) % values.size()};
        if (prompt.slot == 0) {
            bench.play(bench.session().aim);
        }
    } catch (const BadInput& error) {
        prompt = {prompt.slot, "", error.what()};
    }
}

// The prompt reads the frame's events in order, as a terminal would. It has no focus to lose, and
// fast typing loses nothing between two values.
void read_typing(Workbench& bench)
{
    constexpr std::size_t longest = 24;
    std::string& typed = bench.panels().prompt.typed;
    for (const ImGuiInputEvent& event : ImGui::GetCurrentContext()->InputEventsTrail) {
        const ImGuiKey key =
            event.Type == ImGuiInputEventType_Key && event.Key.Down ? event.Key.Key : ImGuiKey_None;
        const unsigned letter = event.Type == ImGuiInputEventType_Text ? event.Text.Char : 0;
        if (letter >= ' ' && letter <= '~' && typed.size() < longest) {
            typed += static_cast<char>(letter);
        } else if (key == ImGuiKey_Backspace && !typed.empty()) {
            typed.pop_back();
        } else if ((key == ImGuiKey_Enter || key == ImGuiKey_KeypadEnter) && !typed.empty()) {
            accept_value(bench);
        }
    }
    if (ImGui::IsKeyDown(ImGuiKey_Backspace) && !typed.empty()) { // a held key sends no events
        if (ImGui::IsKeyPressed(ImGuiKey_Backspace) &&
            !ImGui::IsKeyPressed(ImGuiKey_Backspace, false)) {
            typed.pop_back();
        }
        bench.wake_at(bench.now() + ImGui::GetIO().KeyRepeatRate);
    }
}

void write_line(double row, const std::string& words, Ink ink)
{
    ImGui::GetForegroundDrawList()->AddText({px(12), px(row)}, colour(ink), words.c_str());
    observe(words);
}

void write_at_the_foot(const std::string& words)
{
    const UseFont font(Font::strong);
    const float width = ImGui::GetIO().DisplaySize.x - px(24);
    const float height = ImGui::CalcTextSize(words.c_str(), nullptr, false, width).y;
    const ImVec2 corner{px(12), ImGui::GetIO().DisplaySize.y - px(52) - height};
    ImGui::GetForegroundDrawList()->AddText(nullptr, 0, corner, colour(Ink::accent), words.c_str(),
                                            nullptr, width);
    observe(words);
}

// A lesson has no card here, so its question stands on the canvas and the keys do the rest.
void follow_the_lesson(Workbench& bench)
{
    const bool is_holding = bench.session().is_holding();
    if (is_holding) {
        write_at_the_foot(bench.session().lesson()->step().ask + "\nPress Enter to see.");
    }
    const bool confirms = ImGui::IsKeyPressed(ImGuiKey_Enter, false) ||
                          ImGui::IsKeyPressed(ImGuiKey_KeypadEnter, false) ||
                          ImGui::IsKeyPressed(ImGuiKey_Space, false);
    if (ImGui::IsKeyPressed(ImGuiKey_PageDown, false) || (is_holding && confirms)) {
        bench.page_forward();
    } else if (ImGui::IsKeyPressed(ImGuiKey_PageUp, false)) {
        bench.page_back();
    }
}

void ask_for_input(Workbench& bench)
{
    const Game& game = bench.game();
    const std::vector<Parameter>& values = game.actions.front().values;
    if (is_played_by(game, Control::sliders) && !values.empty()) {
        read_typing(bench);
        const Parameter& asked = values[bench.panels().prompt.slot];
        const std::string question =
            asked.prompt.empty() ? std::string(asked.label) + ": " : std::string(asked.prompt);
        write_line(24, question + bench.panels().prompt.typed + "_", Ink::text);
        write_line(42, bench.panels().prompt.problem, Ink::bad);
    } else if (!is_played_by(game, Control::click)) {
        handle_game_keys(bench);
        if (!bench.view().finished) {
            write_line(24, std::string(game.prompt), Ink::text);
        }
    }
}

} // namespace

void draw_classic(Workbench& bench)
{
    const ImVec2 display = ImGui::GetIO().DisplaySize;
    draw_canvas(bench, std::max(1.0F, std::min(display.x, display.y)));

    if (!bench.session().is_holding()) {
        ask_for_input(bench);
    }
    if (bench.session().lesson()) {
        follow_the_lesson(bench);
    }
    if (bench.notice) {
        write_line(60, bench.notice->text, Ink::bad);
    }
}

} // namespace hitlab::gui
