#include "core/text/names.h"
#include "core/text/typed_number.h"
#include "gui/panels/tabs/tabs.h"
#include "gui/widgets/widgets.h"

#include <imgui_stdlib.h>

namespace hitlab::gui {
namespace {

void explain(const Mistake& mistake)
{
    ImGui::SetCursorPosY(ImGui::GetCursorPosY() - px(6));
    text(mistake.explanation, Ink::faint, Font::small);
}

void draw_switches(Workbench& bench)
{
    for (const Mistake& mistake : bench.game().mistakes) {
        const IdScope id(mistake.id);
        const bool is_on = bench.view().mistake == &mistake;
        const float row = ImGui::GetCursorPosY();
        ImGui::SetCursorPosY(row + px(5));
        if (checkbox(mistake.title, is_on)) {
            bench.session().set_mistake(is_on ? nullptr : &mistake);
        }
        tooltip("Replay your own run with this mistake. At the terminal: --mistake " +
                std::string(mistake.id));
        same_line_right(button_width("Show me"));
        ImGui::SetCursorPosY(row);
        if (button("Show me", Emphasis::quiet)) {
            bench.load(example_of(bench.game(), mistake));
            bench.panel = Panel::why;
        }
        name_widget("Show me " + std::string(mistake.id));
        tooltip("Load a run that exposes it. Undo brings yours back.");
        ImGui::Indent();
        explain(mistake);
        ImGui::Unindent();
    }
}

void draw_mystery_start(Workbench& bench)
{
    section("Mystery");
    ImGui::SameLine(0, px(12));
    ImGui::SetNextItemWidth(px(140));
    ImGui::InputTextWithHint("##mystery", "any number", &bench.panels().mystery_number);
    name_widget("mystery number");
    tooltip("The same number gives a whole class the same mystery. Leave it empty for a surprise.");
    ImGui::SameLine();
    if (button("Start a mystery")) {
        bench.attempt([&] {
            const std::string& typed = bench.panels().mystery_number;
            const Seed number = typed.empty() ? random_seed() % 1000 : as_seed(parse_number(typed));
            bench.replace_run([&] { bench.session().start_mystery(number); });
        });
    }
    text("Hitlab secretly turns one on. Expose it, then name it.", Ink::faint, Font::small);
}

std::string input_name(const Workbench& bench, std::size_t index)
{
    const std::span<const Input> inputs = bench.timeline().inputs();
    return "input " + std::to_string(index + 1) +
           (index < inputs.size() ? " (" + short_text(bench.game(), inputs[index]) + ")" : "");
}

std::string guess_count(const Guesses& guesses)
{
    return std::to_string(guesses.named.size()) +
           (guesses.named.size() == 1 ? " guess" : " guesses");
}

void draw_wrong_guess(Workbench& bench, const Guesses& guesses)
{
    const Card card(Ink::bad);
    mark(Tone::bad);
    text("It is not this one: " + std::string(guesses.named.back()->title), Ink::text,
         Font::strong);
    text(guesses.ruled_out_by
             ? "That one would have judged your " +
                   in_quotes(short_text(bench.game(), *guesses.ruled_out_by)) + " differently."
             : "Your inputs could not tell the two apart. Try others.");
    text(guess_count(guesses) + " so far.", Ink::faint);
}

void draw_suspects(Workbench& bench)
{
    const Guesses* guesses = bench.session().guesses();
    if (guesses != nullptr && !guesses->named.empty() && guesses->named.back() != guesses->actual) {
        draw_wrong_guess(bench, *guesses);
    } else {
        text("One of these is on. Choose inputs and settings that tell them apart, then name it.");
    }
    for (const Mistake* suspect : mystery_suspects(bench.game())) {
        const Mistake& mistake = *suspect;
        const IdScope id(mistake.id);
        label(mistake.title, Ink::text, Font::strong);
        same_line_right(button_width("It is this one"));
        if (guesses != nullptr && suspect != guesses->actual &&
            std::ranges::count(guesses->named, suspect) > 0) {
            label("Not this one", Ink::bad);
        } else if (button("It is this one", Emphasis::quiet) && bench.view().mystery) {
            bench.session().guess(mistake);
        }
        name_widget("Name " + std::string(mistake.id));
        explain(mistake);
    }
    if (button("Give up") && bench.view().mystery) {
        bench.session().give_up();
    }
}

void draw_evidence(Workbench& bench, const Guesses& guesses)
{
    const bool is_right = !guesses.named.empty() && guesses.named.back() == guesses.actual;
    const Card card(is_right ? Ink::good : Ink::bad);
    mark(is_right ? Tone::good : Tone::bad);
    text((is_right ? "Yes: " : "It was: ") + std::string(guesses.actual->title), Ink::text,
         Font::strong);
    if (!guesses.named.empty()) {
        text((is_right ? "You took " : "You gave up after ") + guess_count(guesses) + ".");
    }

    const std::optional<std::size_t> difference = bench.view().first_difference;
    text(difference
             ? "Your " + input_name(bench, *difference) +
                   " exposed it: the right rule judges that one differently."
             : "None of your inputs exposed it: the right rule judges them all the same way.");
    if (button("See the evidence", Emphasis::primary)) {
        if (difference) {
            bench.session().seek(*difference + 1);
        } else {
            bench.load(example_of(bench.game(), *guesses.actual));
        }
        bench.panel = Panel::why;
    }
    ImGui::SameLine();
    if (button("Done")) {
        bench.session().set_mistake(nullptr);
    }
}

} // namespace

void draw_mistakes(Workbench& bench)
{
    if (bench.game().mistakes.empty()) {
        text("This game has no mistakes to switch on.", Ink::faint);
    } else if (bench.view().mystery) {
        draw_suspects(bench);
    } else {
        if (const Guesses* guesses = bench.session().guesses()) {
            draw_evidence(bench, *guesses);
        }
        draw_switches(bench);
        draw_mystery_start(bench);
    }
}

} // namespace hitlab::gui
