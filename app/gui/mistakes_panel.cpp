#include "core/typed_number.h"
#include "gui/panels.h"
#include "gui/widgets.h"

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
        const bool is_on = bench.timeline().setup().mistake == &mistake;
        const float row = ImGui::GetCursorPosY();
        ImGui::SetCursorPosY(row + px(5));
        if (checkbox(mistake.title, is_on)) {
            bench.timeline().set_mistake(is_on ? nullptr : &mistake);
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
    ImGui::InputTextWithHint("##mystery", "any number", &bench.mystery_number);
    name_widget("mystery number");
    tooltip("The same number gives a whole class the same mystery. Leave it empty for a surprise.");
    ImGui::SameLine();
    if (button("Start a mystery")) {
        bench.attempt([&] {
            Scenario scenario = fresh_scenario(bench.game(), bench.timeline().setup().seed);
            const std::string& typed = bench.mystery_number;
            choose_mystery(scenario,
                           typed.empty() ? random_seed() % 1000 : as_seed(parse_number(typed)));
            bench.load(scenario);
            bench.desk().guess.reset();
        });
    }
    text("Hitlab secretly turns one on. Expose it, then name it.", Ink::faint, Font::small);
}

void draw_suspects(Workbench& bench)
{
    text("One of these is on. Choose inputs and settings that tell them apart, then name it.");
    for (const Mistake& mistake : bench.game().mistakes) {
        const IdScope id(mistake.id);
        label(mistake.title, Ink::text, Font::strong);
        same_line_right(button_width("It is this one"));
        if (button("It is this one", Emphasis::quiet)) {
            const Mistake* actual = bench.timeline().setup().mistake;
            bench.desk().guess = Guess{&mistake, actual};
            bench.timeline().set_mistake(actual);
        }
        name_widget("Name " + std::string(mistake.id));
        explain(mistake);
    }
}

// The first of the run's inputs that the guessed mistake would have judged differently.
std::optional<std::size_t> input_that_rules_out(const Timeline& timeline, const Mistake& named)
{
    Setup setup = timeline.setup();
    setup.mistake = &named;
    const Playback guessed(timeline.game(), setup, timeline.inputs(), 0);
    return first_difference(guessed, timeline.replay()->played);
}

void draw_evidence(Workbench& bench, Guess guess)
{
    const bool is_right = guess.named == guess.actual;
    const Card card(is_right ? Ink::good : Ink::bad);
    const auto input_name = [&bench](std::size_t index) {
        return "input " + std::to_string(index + 1) + " (" +
               short_text(bench.game(), bench.timeline().inputs()[index]) + ")";
    };
    mark(is_right ? Tone::good : Tone::bad);
    text((is_right ? "Yes: " : "No, it was: ") + std::string(guess.actual->title), Ink::text,
         Font::strong);

    const std::optional<std::size_t> parting = bench.timeline().replay()->first_parting;
    text(parting ? "Your " + input_name(*parting) +
                       " exposed it: the right rule judges that one differently."
                 : "None of your inputs exposed it: the right rule judges them all the same way.");
    if (!is_right) {
        const auto ruled_out = input_that_rules_out(bench.timeline(), *guess.named);
        text(ruled_out ? "Your guess would have judged " + input_name(*ruled_out) + " differently."
                       : "Your inputs could not tell it apart from your guess.");
    }
    if (button("See the evidence", Emphasis::primary)) {
        if (parting) {
            bench.seek(*parting + 1);
        } else {
            bench.load(example_of(bench.game(), *guess.actual));
        }
        bench.panel = Panel::why;
    }
    ImGui::SameLine();
    if (button("Done")) {
        bench.timeline().set_mistake(nullptr);
        bench.desk().guess.reset();
    }
}

} // namespace

void draw_mistakes(Workbench& bench)
{
    if (bench.game().mistakes.empty()) {
        text("This game has no mistakes to switch on.", Ink::faint);
    } else if (bench.timeline().mystery()) {
        draw_suspects(bench);
    } else {
        const std::optional<Guess> guess = bench.desk().guess;
        if (guess && guess->actual == bench.timeline().setup().mistake) {
            draw_evidence(bench, *guess);
        }
        draw_switches(bench);
        draw_mystery_start(bench);
    }
}

} // namespace hitlab::gui
