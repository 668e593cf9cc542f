// An assignment before there is a program: what it asks for, and the picture that is expected.

#include "gui/actions/assignment_actions.h"
#include "gui/actions/file_actions.h"
#include "gui/drawing/program_overlays.h"
#include "gui/panels/classes/classes.h"
#include "gui/panels/panels.h"
#include "gui/state/layout.h"
#include "gui/widgets/widgets.h"
#include "kit/number_text.h"
#include "kit/testing/spelling.h"

#include <cmath>

namespace hitlab::gui {
namespace {

constexpr std::size_t most_case_buttons = 5;
constexpr std::size_t most_printed_lines_shown = 40;
constexpr double widest_words = 560;

void draw_expected_picture(WaitingAssignment& waiting, float size)
{
    const Opened& window = waiting.picture->window.value();
    const WindowFit fit(window, size);
    label("The picture that is expected", Ink::faint, Font::small);
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    const ImVec2 first(corner.x + static_cast<float>(fit.offset.x), corner.y);
    const ImVec2 last(first.x + static_cast<float>(fit.size.x),
                      first.y + static_cast<float>(fit.size.y));
    ImGui::Dummy({size, last.y - first.y});
    name_widget("expected picture");
    waiting.painter.paint(waiting.picture, fit.viewport(ImGui::GetIO().DisplayFramebufferScale.x));
    if (const std::optional<PaintedPicture>& painted = waiting.painter.painted()) {
        draw_pixels("canvas", painted->pixels, first, last);
    }
    draw_border(first, last);
    const ImVec2 mouse = ImGui::GetMousePos();
    text(ImGui::IsMouseHoveringRect(first, last)
             ? "The pointer is at " +
                   rounded(place_at(window, {std::round((mouse.x - first.x) / fit.scale),
                                             std::round((mouse.y - first.y) / fit.scale)})) +
                   "."
             : "Its window is " + rounded(window.size.x) + " \u00D7 " + rounded(window.size.y) +
                   " pixels. Point at it to read a place.",
         Ink::faint, Font::small);
}

void draw_what_the_model_does(WaitingAssignment& waiting, const Model& model)
{
    if (const std::optional<std::size_t> chosen = draw_case_buttons(model, waiting.shown_case)) {
        waiting.show_case(*chosen);
    }
    std::vector<std::string_view> lines;
    for (const PrintedLine& line : model.cases[waiting.shown_case].results.printed) {
        if (line.role == Printed::result && lines.size() <= most_printed_lines_shown) {
            lines.emplace_back(lines.size() < most_printed_lines_shown ? std::string_view(line.text)
                                                                       : "...");
        }
    }
    if (!lines.empty()) {
        text("It must print", Ink::faint, Font::small);
        const Card card(Ink::faint);
        text(joined(lines, "\n"), Ink::text, Font::code);
    }
    text("Your program is compared with a model solution." +
             (model.free.empty()
                  ? ""
                  : " You may choose these yourself: " + freedoms_in_words(model.free) + "."),
         Ink::faint);
}

void draw_what_the_file_demands(const AssignmentFile& file)
{
    const Game& game = *file.game;
    std::string lines;
    for (const Change demand : file.demands.settings) {
        lines += "\n" +
                 std::string(std::ranges::find(game.settings, demand.id, &Parameter::id)->label) +
                 ": " + exact(demand.value);
    }
    for (const Term& term : game.assignment->terms) {
        std::string name = with_a_capital(std::string(term.id));
        std::ranges::replace(name, '_', ' ');
        if (file.demands.terms.contains(term.id)) {
            lines += "\n" + name + ": " +
                     (std::holds_alternative<int>(term.original)
                          ? std::to_string(file.demands.number_of(term))
                          : file.demands.text_of(term));
        }
    }
    text("It is the game " + std::string(game.title) +
         (lines.empty() ? "." : ". Where these values differ from that game's own, they count:"));
    if (!lines.empty()) {
        const Card card(Ink::faint);
        text(lines.substr(1));
    }
    text(lines.find("{}") != std::string::npos
             ? "{} stands for a figure that your program works out."
             : "",
         Ink::faint);
}

void offer_to_play(Workbench& bench, const AssignmentFile& file)
{
    if (button(file.demands.settings.empty() ? "Play the game" : "Play it with these settings")) {
        bench.attempt([&] {
            Scenario run = fresh_scenario(*file.game, random_seed());
            run.setup.settings =
                with_changes(*file.game, run.setup.settings, file.demands.settings);
            bench.switch_to(*file.game);
            bench.replace_run([&] { bench.load(run); });
        });
    }
    tooltip("See how it goes, and why. The assignment stays open.");
    if (!file.demands.terms.empty()) {
        text("Hitlab's game keeps the original's window, words and checks. Your program must "
             "follow the list above.",
             Ink::faint, Font::small);
    }
}

void draw_ways_to_begin(Workbench& bench, const SharedAssignment& assignment)
{
    gap(4);
    if (button("Open my program...", Emphasis::primary)) {
        ask_for_a_program(bench);
    }
    same_line_if_it_fits(button_width("Start a new program..."));
    if (button("Start a new program...")) {
        ask_to_start_a_program(bench);
    }
    if (bench.can_test_the_program_for(assignment) &&
        button("Test " + bench.program()->session.name())) {
        bench.close_assignment();
        bench.open_assignment(assignment);
    }
    text("Or drop your program on this window. Hitlab tests it each time that you save.",
         Ink::faint, Font::small);
}

} // namespace

std::optional<std::size_t> draw_case_buttons(const Model& model, std::optional<std::size_t> current)
{
    if (model.cases.size() == 1 && model.cases.front().inputs.empty()) {
        return std::nullopt;
    }
    std::vector<std::string> names;
    names.reserve(model.cases.size() + 1);
    for (const ModelCase& one : model.cases) {
        names.push_back(shortened(case_in_words(one), px(200)));
    }
    label("Inputs", Ink::faint);
    if (names.size() > most_case_buttons) {
        ImGui::SameLine();
        names.resize(names.size() + (current ? 0 : 1), "Choose a case");
        const auto chosen = choice("case", names, current.value_or(names.size() - 1), px(240));
        return chosen == model.cases.size() ? std::nullopt : chosen;
    }
    std::optional<std::size_t> chosen;
    for (std::size_t index = 0; index < names.size(); ++index) {
        const IdScope id(index);
        same_line_if_it_fits(button_width(names[index]));
        chosen = button(names[index], index == current ? Emphasis::selected : Emphasis::plain)
                     ? index
                     : chosen;
        tooltip(names[index].ends_with("...") ? case_in_words(model.cases[index]) : "");
    }
    return chosen;
}

void draw_assignment_page(Workbench& bench)
{
    WaitingAssignment& waiting = *bench.waiting_assignment();
    const SharedAssignment assignment = waiting.assignment; // a button may close it
    const ImVec2 room = ImGui::GetContentRegionAvail();
    const float picture =
        waiting.picture->window
            ? std::floor(
                  std::max(px(50), std::min({px(canvas_size_for_a_program(window_in_points())),
                                             room.y - px(90), room.x / 2})))
            : 0;
    const float between = picture > 0 ? px(32) : 0;
    const float words = std::min(px(widest_words), room.x - picture - between - px(32));
    begin_region("assignment", room,
                 {std::floor((room.x - picture - between - words) / 2),
                  std::clamp((room.y - std::max(picture, px(Canvas::points)) - px(80)) / 3, px(8),
                             px(120))});
    const float height = ImGui::GetContentRegionAvail().y;
    if (picture > 0) {
        begin_region("picture", {picture + 2, height}, {1, 0});
        draw_expected_picture(waiting, picture);
        end_region();
        ImGui::SameLine(0, between - 2);
    }
    begin_region("words", {words, height}, {0, px(4)});
    text(assignment->game().title, Ink::text, Font::title);
    text(assignment->file.task);
    gap(2);
    if (const Model* model = model_of(assignment)) {
        draw_what_the_model_does(waiting, *model);
    } else {
        draw_what_the_file_demands(assignment->file);
        offer_to_play(bench, assignment->file);
    }
    draw_ways_to_begin(bench, assignment);
    {
        const IdScope id("notice");
        draw_notice(bench);
    }
    end_region();
    end_region();
}

} // namespace hitlab::gui
