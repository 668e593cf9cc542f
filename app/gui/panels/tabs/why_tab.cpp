#include "gui/panels/tabs/program_source.h"
#include "gui/panels/tabs/rule_lines.h"
#include "gui/panels/tabs/tabs.h"
#include "gui/widgets/widgets.h"

namespace hitlab::gui {
namespace {

constexpr double two_columns_width = 760;
constexpr double room_for_two = 400;
constexpr int most_lines_apart = 4; // more lines than this make no sense out of their function

// Big type leaves a presenter room for the conditions, but not for the code round them.
Extent fullest_extent(const Workbench& bench, Readings readings)
{
    const bool is_brief =
        bench.mode == Mode::presenter && ImGui::GetWindowHeight() < px(room_for_two);
    return is_brief && !readings.empty() ? Extent::essentials : Extent::whole;
}

void show_function(Workbench& bench, const Listing& listing, Readings readings, CodeStyle style,
                   Extent extent)
{
    const IdScope id(listing.file);
    const std::string_view hovered =
        draw_code(lines_of_rule(listing, readings, extent), style).pointed_at;
    if (!hovered.empty()) {
        bench.frame.hovered_code = hovered;
    }
}

void draw_comparison(Workbench& bench, const Comparison& pair, Readings wrong, Readings right)
{
    const float room = ImGui::GetContentRegionAvail().x;
    const bool beside = room > px(two_columns_width);
    const float width = beside ? (room - px(12)) / 2 : room;
    const auto draw_version = [&](const char* title, const Listing& listing, Readings readings,
                                  Tone tone, Extent extent) {
        const IdScope id(title);
        ImGui::BeginGroup();
        mark(tone);
        text(title, ink_of(tone), Font::strong);
        show_function(bench, listing, readings, {width, ink_of(tone)}, extent);
        ImGui::EndGroup();
    };

    // One above the other, the two share the height, so the second repeats less of the first.
    const bool is_cramped = ImGui::GetWindowHeight() < px(room_for_two);
    draw_version("With the mistake", pair.wrong, wrong, Tone::bad, fullest_extent(bench, wrong));
    if (beside) {
        ImGui::SameLine(0, px(12));
        draw_version("The right rule", pair.right, right, Tone::good, Extent::whole);
    } else if (is_cramped && std::count_if(pair.right.lines.begin(), pair.right.lines.end(),
                                           differs) > most_lines_apart) {
        draw_version("The right rule", pair.right, right, Tone::good, fullest_extent(bench, right));
    } else if (is_cramped) {
        draw_version("The right rule, where it differs", pair.right, right, Tone::good,
                     Extent::differences);
    } else {
        draw_version("The right rule", pair.right, right, Tone::good, Extent::few_values);
    }
}

void draw_mistake_heading(Workbench& bench, const Mistake& mistake)
{
    const float width = button_width("Turn it off");
    ImGui::PushTextWrapPos(ImGui::GetContentRegionAvail().x - width);
    text(mistake.explanation, Ink::ghost, Font::small);
    ImGui::PopTextWrapPos();
    same_line_right(width);
    if (button("Turn it off", Emphasis::quiet)) {
        bench.session().set_mistake(nullptr);
    }
}

// Only the deciding function is open at first: together they would be a solution to hand in.
void draw_functions(Workbench& bench, Readings readings, std::string_view shown_already)
{
    const float width = std::min(ImGui::GetContentRegionAvail().x, px(two_columns_width));
    bool is_first = shown_already.empty();
    for (const Listing* function : functions_run(bench.panels().functions, readings)) {
        if (function->name == shown_already) {
            continue;
        }
        const IdScope id(function->name);
        if (std::exchange(is_first, false)) {
            text(std::string(function->name) + " decided. Point at a line to see it on the canvas.",
                 Ink::faint, Font::small);
            show_function(bench, *function, readings, {width}, fullest_extent(bench, readings));
            continue;
        }
        if (disclosure("Also ran: " + std::string(function->name))) {
            show_function(bench, *function, readings, {width}, Extent::whole);
        }
    }
}

void start_at_the_top_of_a_new_function(const Workbench& bench, const View& view, Readings readings)
{
    const std::vector<const Listing*> run = functions_run(bench.panels().functions, readings);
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

    if (bench.program() != nullptr) {
        draw_whole_program(bench);
        return;
    }

    const Readings readings = view.answer ? view.answer->readings : Readings{};
    start_at_the_top_of_a_new_function(bench, view, readings);
    std::optional<Comparison> pair;
    if (const Mistake* mistake = view.mistake) {
        pair = compare(bench.game(), bench.panels().functions, *mistake);
        if (!bench.session().lesson()) { // a lesson has words of its own
            draw_mistake_heading(bench, *mistake);
        }
    }
    if (pair) {
        draw_comparison(bench, *pair, readings,
                        view.right_answer ? view.right_answer->readings : Readings{});
    } else if (view.answer && readings.empty()) {
        text("Make a move. The code that judges it will appear here, with its live values.",
             Ink::faint);
    }
    draw_functions(bench, readings, pair ? pair->wrong.name : "");
    if (!readings.empty() && bench.mode != Mode::presenter) {
        text("WATCH, NOTE and trace only report to this panel, so read past them. tidy() rounds to "
             "nine decimals.",
             Ink::faint, Font::small);
    }
}

} // namespace hitlab::gui
