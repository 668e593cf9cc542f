#include "core/text/names.h"
#include "gui/panels/panels.h"
#include "gui/widgets/widgets.h"

#include <algorithm>

namespace hitlab::gui {
namespace {

void draw_right_verdict(const View& view)
{
    const Answer& played = *view.answer;
    const Answer& right = *view.right_answer;
    if (played.verdict.looks_like(right.verdict)) {
        return;
    }
    if (played.message != right.message) {
        text("The right rule says: " + std::string(right.message), Ink::ghost);
    } else if (!right.hints.empty() && as_sentences(played.hints) != as_sentences(right.hints)) {
        text("The right rule says: " + as_sentences(right.hints), Ink::ghost);
    } else {
        text("With the right rule, " + joined(differences(played.verdict, right.verdict), " and ") +
                 " would be different.",
             Ink::ghost);
    }
}

void draw_held_input(Workbench& bench, const Input& held)
{
    text("What will happen?", Ink::text, Font::title);
    text("The next input is: " + short_text(bench.game(), held));
    if (bench.session().is_asking()) {
        return; // the lesson's card has the choices
    }
    if (button("Reveal", Emphasis::primary)) {
        bench.session().step_forward();
    }
    tooltip("Or press Space, or Page Down");
}

// A tick says that all is well, so the rules and the settings must both be known to be right.
Tone tone_to_show(const View& view)
{
    const Tone tone = view.scene.tone_of_past();
    const std::vector<CheckResult> checks = view.checks();
    const bool is_in_doubt = std::any_of(checks.begin(), checks.end(),
                                         [](const CheckResult& one) { return !one.passes; });
    return tone == Tone::good && is_in_doubt ? Tone::neutral : tone;
}

void draw_words(Workbench& bench)
{
    const View view = bench.view();
    if (view.held) {
        draw_held_input(bench, *view.held);
        return;
    }
    if (!view.answer) {
        text("On its way...", Ink::faint, Font::title);
        return;
    }

    const Answer& answer = *view.answer;
    const Tone tone = tone_to_show(view);
    if (tone != Tone::neutral) {
        const UseFont font(Font::title);
        mark(tone);
        name_widget(tone == Tone::good ? "verdict tick" : "verdict cross");
    }
    text(answer.message, ink_of(tone), Font::title);
    text(as_sentences(answer.hints), Ink::text, Font::strong);
    if (view.mystery) {
        text(view.played().empty() ? "Play, and see where the mystery program goes wrong."
                                   : "That is all the mystery program says. Is it right?",
             Ink::faint);
        return;
    }
    text(answer.detail);
    for (const CheckResult& result : view.checks()) {
        if (view.finished && !result.passes) {
            text("A check fails: " + plain_name(result.check.title) + ".", Ink::bad);
            break;
        }
    }
    if (view.right_answer) {
        draw_right_verdict(view);
    }
}

} // namespace

std::string as_sentences(std::span<const std::string> hints)
{
    std::string words;
    for (const std::string& hint : hints) { // a student's may have a full stop already
        const bool has_an_end = hint.find_last_of(".!?:") + 1 == hint.size();
        words += (words.empty() ? "" : " ") + hint + (has_an_end ? "" : ".");
    }
    return words;
}

void draw_verdict(Workbench& bench, float height)
{
    const float room = ImGui::GetContentRegionAvail().x;
    const float inset = std::max(px(40), std::min(height, room * 0.45F));
    ImGui::BeginGroup();
    ImGui::PushTextWrapPos(ImGui::GetCursorPosX() + room - inset - px(12));
    ImGui::PushStyleVarY(ImGuiStyleVar_ItemSpacing, px(4));
    draw_words(bench);
    ImGui::PopStyleVar();
    ImGui::PopTextWrapPos();
    ImGui::EndGroup();
    same_line_right(inset);
    draw_magnifier(bench, inset);
}

} // namespace hitlab::gui
