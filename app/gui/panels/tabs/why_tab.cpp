#include "gui/panels/tabs/rule_lines.h"
#include "gui/panels/tabs/tabs.h"
#include "gui/widgets/widgets.h"

#include <limits>

namespace hitlab::gui {
namespace {

constexpr double widest_code = 640;
constexpr double room_for_words_first = 400;

Language language_shown(const Workbench& bench)
{
    const Game& game = bench.game();
    if (python_rules_of(game) == nullptr) {
        return Language::cpp;
    }
    return bench.preferences.why_language.value_or(
        game.assignment != nullptr ? game.assignment->language : Language::python);
}

// At the right end of the line that has just been written.
void draw_language_switch(Workbench& bench)
{
    if (python_rules_of(bench.game()) == nullptr) {
        return;
    }
    const auto offer = [&bench](std::string_view name, Language language) {
        const bool is_shown = language == language_shown(bench);
        if (button(name, is_shown ? Emphasis::selected : Emphasis::quiet)) {
            bench.preferences.why_language = language;
        }
    };
    const float width = button_width("Python") + button_width("C++");
    same_line_if_it_fits(width);
    align_right(width);
    offer("Python", Language::python);
    ImGui::SameLine(0, 0);
    offer("C++", Language::cpp);
}

// Down to the foot of the tab, however far it has been scrolled.
float height_left()
{
    return ImGui::GetWindowHeight() - ImGui::GetCursorPosY() - ImGui::GetStyle().WindowPadding.y;
}

void show_code(Workbench& bench, const std::vector<CodeLine>& lines, float height)
{
    const float width = std::min(ImGui::GetContentRegionAvail().x, px(widest_code));
    const FittedCode code = fit_code(lines, width, height);
    const std::string_view hovered = draw_code(code.lines, code.style).pointed_at;
    if (!hovered.empty()) {
        bench.frame.hovered_code = hovered;
    }
}

void draw_comparison(Workbench& bench, const Comparison& pair, Readings wrong, Readings right)
{
    const auto draw_key = [](std::string_view words, Tone tone) {
        const float side = ImGui::GetFrameHeight();
        const ImVec2 corner = ImGui::GetCursorScreenPos();
        draw_icon(tone == Tone::bad ? Icon::cross : Icon::tick,
                  {corner.x + px(11), corner.y + side / 2}, px(8), colour(ink_of(tone)));
        ImGui::Dummy({px(21), side});
        ImGui::SameLine(0, 0);
        label(words, ink_of(tone), Font::small);
    };
    draw_key("With the mistake", Tone::bad);
    ImGui::SameLine();
    draw_key("The right rule", Tone::good);
    draw_language_switch(bench);
    show_code(bench, lines_of_pair(pair, language_shown(bench), wrong, right), height_left());
    name_widget("wrong and right");
}

// Gives whether it is to be turned off. That must wait, because it replaces the readings.
bool draw_explanation(Workbench& bench, const Mistake& mistake)
{
    if (bench.session().lesson()) {
        return false; // a lesson has words of its own
    }
    const float width = button_width("Turn it off");
    ImGui::PushTextWrapPos(ImGui::GetContentRegionAvail().x - width);
    text(mistake.explanation, Ink::ghost, Font::small);
    ImGui::PopTextWrapPos();
    same_line_right(width);
    return button("Turn it off", Emphasis::quiet);
}

// Only the deciding function is open at first: together they would be a solution to hand in.
void draw_functions(Workbench& bench, Readings readings, std::string_view shown_already)
{
    bool is_first = shown_already.empty();
    for (const Listing* function : functions_run(bench.panels().functions(), readings)) {
        if (function->name == shown_already) {
            continue;
        }
        const IdScope id(function->name);
        const auto lines = [&] {
            return lines_of_rule(*function, language_shown(bench), readings);
        };
        if (std::exchange(is_first, false)) {
            label("Point at a line to see it on the canvas.", Ink::faint, Font::small);
            draw_language_switch(bench);
            show_code(bench, lines(), height_left());
        } else if (disclosure("Also ran: " + std::string(function->name))) {
            show_code(bench, lines(), std::numeric_limits<float>::max());
        }
    }
}

// Where room is short, the code comes before the words about it.
void draw_mistake(Workbench& bench, const View& view, Readings readings)
{
    const bool has_room = ImGui::GetWindowHeight() >= px(room_for_words_first);
    const Mistake& mistake = *view.mistake;
    const std::optional<Comparison> pair =
        compare(bench.game(), bench.panels().functions(), mistake);

    bool is_turned_off = has_room && draw_explanation(bench, mistake);
    if (pair) {
        draw_comparison(bench, *pair, readings,
                        view.right_answer ? view.right_answer->readings : Readings{});
    }
    is_turned_off = is_turned_off || (!has_room && draw_explanation(bench, mistake));
    draw_functions(bench, readings, pair ? pair->wrong->name : "");
    if (is_turned_off) {
        bench.session().set_mistake(nullptr);
    }
}

void start_at_the_top_of_a_new_function(Workbench& bench, const View& view, Readings readings)
{
    const std::vector<const Listing*> run = functions_run(bench.panels().functions(), readings);
    if (run.empty()) {
        return;
    }
    int& shown = *ImGui::GetStateStorage()->GetIntRef(ImGui::GetID("function shown"));
    const IdScope mistake(view.mistake != nullptr ? view.mistake->id : "none");
    const auto function = static_cast<int>(ImGui::GetID(run.front()));
    if (std::exchange(shown, function) != function) {
        ImGui::SetScrollY(0);
    }
}

} // namespace

void draw_why(Workbench& bench)
{
    const View view = bench.view();
    if (view.mystery) {
        text("The code stays hidden until you name the mystery mistake.", Ink::faint);
        if (button("Name it")) {
            bench.panel = Panel::mistakes;
        }
        return;
    }
    if (view.held) {
        text("Predict first. The code and its values come with the verdict.", Ink::faint);
        return;
    }

    const Readings readings = view.answer ? view.answer->readings : Readings{};
    start_at_the_top_of_a_new_function(bench, view, readings);
    if (view.mistake != nullptr) {
        draw_mistake(bench, view, readings);
    } else if (view.answer && readings.empty()) {
        text("Make a move. The code that judges it will appear here, with its live values.",
             Ink::faint);
    } else {
        draw_functions(bench, readings, "");
    }
}

} // namespace hitlab::gui
