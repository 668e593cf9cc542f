#include "gui/actions/program_keys.h"

#include "core/text/key_names.h"
#include "core/text/names.h"
#include "gui/actions/commands.h"
#include "gui/actions/keys.h"

#include <imgui_internal.h>

namespace hitlab::gui {
namespace {

constexpr std::size_t longest_answer = 1000; // bytes

// Tk's names for the keys that type nothing.
constexpr std::array<std::pair<ImGuiKey, const char*>, 14> keys_that_type_nothing{{
    {ImGuiKey_UpArrow, "Up"},
    {ImGuiKey_DownArrow, "Down"},
    {ImGuiKey_LeftArrow, "Left"},
    {ImGuiKey_RightArrow, "Right"},
    {ImGuiKey_Enter, "Return"},
    {ImGuiKey_KeypadEnter, "Return"},
    {ImGuiKey_Escape, "Escape"},
    {ImGuiKey_Backspace, "BackSpace"},
    {ImGuiKey_Tab, "Tab"},
    {ImGuiKey_Delete, "Delete"},
    {ImGuiKey_Home, "Home"},
    {ImGuiKey_End, "End"},
    {ImGuiKey_PageUp, "Prior"},
    {ImGuiKey_PageDown, "Next"},
}};

const ImVector<ImGuiInputEvent>& events_of_the_frame()
{
    return ImGui::GetCurrentContext()->InputEventsTrail;
}

std::string letter_typed_in(const ImGuiInputEvent& event)
{
    std::array<char, 5> bytes{};
    ImTextCharToUtf8(bytes.data(), event.Text.Char);
    return event.Text.Char >= ' ' ? bytes.data() : "";
}

bool is_enter(const ImGuiInputEvent& event)
{
    return event.Type == ImGuiInputEventType_Key && event.Key.Down &&
           (event.Key.Key == ImGuiKey_Enter || event.Key.Key == ImGuiKey_KeypadEnter);
}

void lift(OpenProgram& program, int key)
{
    if (const auto held = program.keys_held.extract(key)) {
        program.session.give({.act = Act::lift, .name = held.mapped()});
    }
}

// A key that is held down repeats as on X11: it is let go, and pressed again.
void press(OpenProgram& program, int key, const std::string& name, const std::string& letter = {})
{
    lift(program, key);
    program.keys_held[key] = name;
    program.session.give({.act = Act::press, .name = name, .text = letter});
}

// A letter comes after its key, and only the letter tells what the keyboard's layout made of it.
void give_keys(OpenProgram& program)
{
    for (const ImGuiInputEvent& event : events_of_the_frame()) {
        if (event.Type == ImGuiInputEventType_Text && !letter_typed_in(event).empty()) {
            press(program, program.last_key_down, key_that_types(letter_typed_in(event)),
                  letter_typed_in(event));
        } else if (event.Type == ImGuiInputEventType_Key && event.Key.Down) {
            program.last_key_down = event.Key.Key;
        } else if (event.Type == ImGuiInputEventType_Key) {
            lift(program, event.Key.Key);
        }
    }
    for (const auto& [key, name] : keys_that_type_nothing) {
        if (ImGui::IsKeyPressed(key)) {
            press(program, key, name);
        }
        ImGui::SetKeyOwner(key, ImGui::GetID("keys")); // so that it moves no focus
    }
    ImGui::SetNavCursorVisible(false); // or Space and Enter would also press a button
}

void type(std::string& typed, std::string_view words)
{
    if (typed.size() + words.size() <= longest_answer) {
        typed += words;
    }
}

void erase_the_last_letter(std::string& typed)
{
    const char* end = typed.data() + typed.size();
    typed.resize(static_cast<std::size_t>(ImTextFindPreviousUtf8Codepoint(typed.data(), end) -
                                          typed.data()));
}

// Enter by itself plays the game's aim, until somebody has begun to answer by hand.
bool enter_plays_the_aim(const OpenProgram& program)
{
    const Game* game = program.session.assignment();
    return game != nullptr && is_played_by(*game, Control::sliders) && program.typed.empty() &&
           !(program.asks_for_text() && program.session.has_been_played_by_hand());
}

void type_at_the_console(OpenProgram& program)
{
    for (const ImGuiInputEvent& event : events_of_the_frame()) {
        if (event.Type == ImGuiInputEventType_Text) {
            type(program.typed, letter_typed_in(event));
            ImGui::SetNavCursorVisible(false);
        } else if (is_enter(event) && !ImGui::GetIO().NavVisible && !enter_plays_the_aim(program)) {
            program.session.give({.text = std::exchange(program.typed, {})});
        }
    }
    if (ImGui::IsKeyPressed(ImGuiKey_Backspace)) {
        erase_the_last_letter(program.typed);
    }
}

void play_the_game(Workbench& bench, const Game& game)
{
    OpenProgram& program = *bench.program();
    for (const ImGuiInputEvent& event : events_of_the_frame()) {
        if (event.Type != ImGuiInputEventType_Key || !event.Key.Down) {
            continue;
        }
        if (const std::optional<std::size_t> action = action_of_the_arrow(game, event.Key.Key)) {
            bench.play_the_program({*action});
        } else if (is_enter(event) && !ImGui::GetIO().NavVisible && enter_plays_the_aim(program)) {
            bench.play_the_program(program.session.aim);
        }
    }
    nudge_the_aim(game, program.session.aim);
}

} // namespace

bool program_takes_keys(const OpenProgram& program)
{
    const LivePlay& live = program.session.live;
    return live.takes_inputs() && !program.asks_for_text() &&
           live.state().has_listened_for(Heard::key) && !ImGui::GetIO().NavVisible;
}

void handle_program_keys(Workbench& bench)
{
    OpenProgram& program = *bench.program();
    const ImGuiIO& io = ImGui::GetIO();
    if (program.asks_for_text() && ImGui::IsKeyChordPressed(ctrl(ImGuiKey_V))) {
        const char* pasted = ImGui::GetClipboardText();
        const std::string_view words = pasted != nullptr ? pasted : "";
        type(program.typed, printable(words.substr(0, words.find_first_of("\r\n"))));
    }
    if ((io.KeyCtrl && !io.KeyAlt) || io.KeySuper) { // both together are AltGr, which types
        release_held_keys(program);
    } else if (program_takes_keys(program)) {
        give_keys(program);
    } else {
        if (const Game* game = program.session.assignment()) {
            play_the_game(bench, *game);
        }
        if (program.asks_for_text()) {
            type_at_the_console(program);
        }
    }
}

void release_held_keys(OpenProgram& program)
{
    while (!program.keys_held.empty()) {
        lift(program, program.keys_held.begin()->first);
    }
}

} // namespace hitlab::gui
