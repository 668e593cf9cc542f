#include "core/names.h"
#include "gui/panels.h"
#include "gui/widgets.h"

namespace hitlab::gui {
namespace {

std::string hints_of(const Report& report)
{
    return joined({report.hints.begin(), report.hints.end()}, ". ") +
           (report.hints.empty() ? "" : ".");
}

void draw_right_verdict(const Moment& played, const Moment& right)
{
    if (played.round->verdict().looks_like(right.round->verdict())) {
        return;
    }
    const bool same_message = played.report.message == right.report.message;
    const std::string words = same_message ? hints_of(right.report) : right.report.message;
    text(words.empty() ? "The right rule gives a different board."
                       : "The right rule says: " + words,
         Ink::ghost);
}

void draw_words(Workbench& bench)
{
    if (const Input* held = bench.held_input()) {
        text("What will happen?", Ink::text, Font::title);
        text("The next input is: " + short_text(bench.game(), *held));
        if (button("Reveal", Emphasis::primary)) {
            bench.step_forward();
        }
        tooltip("Or press Space, or Page Down");
        return;
    }
    if (bench.animation_progress() < 1) {
        text("On its way...", Ink::faint, Font::title);
        return;
    }

    const auto replay = bench.timeline().replay();
    const Moment& now = replay->played.now;
    const Tone tone = now.round->verdict().outcome.tone;
    if (tone != Tone::neutral) {
        const UseFont font(Font::title);
        mark(tone);
    }
    text(now.report.message, ink_of(tone), Font::title);
    text(hints_of(now.report), Ink::text, Font::strong);
    if (bench.timeline().mystery()) {
        text("That is all the mystery program says. Is it right?", Ink::faint);
        return;
    }
    text(now.report.detail);
    for (const Check& check : bench.game().checks) {
        if (now.report.finished && !now.round->passes(check)) {
            text("A check fails: " + plain_name(check.title) + ".", Ink::bad);
            break;
        }
    }
    if (replay->right) {
        draw_right_verdict(now, replay->right->now);
    }
}

} // namespace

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
