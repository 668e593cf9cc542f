// A step's text and question inside the lesson's card: the choices, and then how it went.

#include "gui/panels/panels.h"
#include "gui/widgets/widgets.h"

#include <imgui_stdlib.h>

#include <cmath>

namespace hitlab::gui {
namespace {

constexpr std::size_t longest_open_answer = 1000; // bytes

std::string lettered(const Step& step, std::size_t index)
{
    return letter_of(index) + "   " + step.choices[index];
}

// Side by side if they all fit, and in a presenter's largest type: the back row must read them.
std::optional<std::string> draw_choices_to_pick(const Step& step, Mode mode,
                                                std::optional<std::size_t> marked)
{
    const Font font = mode == Mode::presenter ? Font::title : Font::body;
    const UseFont use(font);
    const float room = ImGui::GetContentRegionAvail().x;
    const float spacing = ImGui::GetStyle().ItemSpacing.x;
    float widest = 0;
    for (std::size_t index = 0; index < step.choices.size(); ++index) {
        widest = std::max(widest, button_width(lettered(step, index)));
    }
    const auto fit = static_cast<std::size_t>((room + spacing) / (widest + spacing));
    const std::size_t columns =
        fit >= step.choices.size() ? step.choices.size() : std::clamp<std::size_t>(fit, 1, 2);
    const float width = std::floor((room + spacing) / static_cast<float>(columns) - spacing);

    std::optional<std::string> picked;
    for (std::size_t index = 0; index < step.choices.size(); ++index) {
        const IdScope id(index);
        if (index % columns != 0) {
            ImGui::SameLine();
        }
        if (wide_button(lettered(step, index), width, index == marked)) {
            picked = step.choices[index];
        }
        name_widget(step.choices[index]);
    }
    return picked;
}

std::optional<std::string> draw_answer_box(std::string& typed)
{
    ImGui::SetNextItemWidth(ImGui::GetContentRegionAvail().x - button_width("Answer") - px(8));
    bool is_given = ImGui::InputTextWithHint("##answer", "Your answer", &typed,
                                             ImGuiInputTextFlags_EnterReturnsTrue);
    name_widget("your answer");
    ImGui::SameLine();
    const bool is_empty = typed.find_first_not_of(' ') == std::string::npos;
    ImGui::BeginDisabled(is_empty);
    is_given = button("Answer", Emphasis::primary) || is_given;
    ImGui::EndDisabled();
    if (typed.size() > longest_open_answer) {
        text("An answer is limited to 1,000 letters.", Ink::bad, Font::small);
        return std::nullopt;
    }
    return is_given && !is_empty ? std::optional(typed) : std::nullopt;
}

void draw_feedback(Workbench& bench, const Step& step)
{
    const GivenAnswer* given = bench.given_answer();
    Tone tone = Tone::neutral;
    if (given != nullptr && given->judgement != Judgement::not_judged) {
        tone = given->judgement == Judgement::right ? Tone::good : Tone::bad;
        mark(tone);
    }
    const Feedback words = feedback(given, bench.session().revealed_answer());
    text(words.on_the_given, ink_of(tone), Font::strong);
    text(words.the_answer, Ink::text, Font::strong);
    if (given != nullptr && given->judgement == Judgement::not_judged &&
        !words.the_answer.empty()) {
        text("Hitlab cannot judge free words. Compare the two yourself.", Ink::faint, Font::small);
    }
    text(step.then);
}

} // namespace

void draw_question_and_text(Workbench& bench)
{
    const LessonPlace place = *bench.session().lesson();
    const Step& step = place.step();
    const bool is_asking = bench.session().is_asking();
    const bool has_feedback = !is_asking && (!step.answer.empty() || !step.then.empty() ||
                                             bench.given_answer() != nullptr);

    // In big type there is room for the answer or for what led up to it, but not for both.
    if (!has_feedback || bench.mode != Mode::presenter) {
        text(step.say);
    }
    text(step.ask, Ink::text, is_asking || !has_feedback ? Font::strong : Font::body);

    std::optional<std::string> words;
    if (is_asking && !step.choices.empty()) {
        words = draw_choices_to_pick(step, bench.mode, bench.panels().lesson.marked_choice);
    } else if (is_asking && bench.is_answering()) {
        words = draw_answer_box(bench.panels().lesson.typed);
    } else if (has_feedback && bench.view().answer) { // once the shot has landed
        draw_feedback(bench, step);
    }
    if (words) {
        bench.answer(*words);
    }
}

} // namespace hitlab::gui
