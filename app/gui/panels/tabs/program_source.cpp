#include "gui/panels/tabs/program_source.h"

#include "gui/widgets/code_view.h"
#include "gui/widgets/widgets.h"

namespace hitlab::gui {
namespace {

constexpr int lines_round_in_why = 200;
constexpr int lines_above_in_tests = 4;
constexpr std::size_t most_chips_on_a_line = 4;

std::span<const Event> events_of_the_last_input(const Showing& showing)
{
    const std::vector<Event>& events = showing.record.events;
    const std::span<const Event> first = showing.record.after_replies(showing.first_reply);
    return first.empty()
               ? first
               : std::span(events).subspan(static_cast<std::size_t>(first.data() - events.data()));
}

const char* what_it_did(const Event& event)
{
    const auto* drew = event.as<Drew>();
    if (event.as<Said>() != nullptr) {
        return "said this";
    }
    if (drew != nullptr && drew->shape.form == Form::text) {
        return "wrote this";
    }
    if (drew != nullptr) {
        return drew->shape.colour == "none" ? "moved" : "drew";
    }
    return event.as<Erased>() != nullptr ? "erased" : nullptr;
}

void add_chip(std::vector<CodeLine>& lines, int number, const Chip& chip)
{
    if (lines.empty() || number < lines.front().number || number > lines.back().number) {
        return;
    }
    std::vector<Chip>& chips = lines[static_cast<std::size_t>(number - lines.front().number)].chips;
    if (chips.size() < most_chips_on_a_line &&
        std::none_of(chips.begin(), chips.end(),
                     [&](const Chip& each) { return each.words == chip.words; })) {
        chips.push_back(chip);
    }
}

void add_what_happened(std::vector<CodeLine>& lines, const Showing& showing)
{
    for (const Evaluation& each : showing.record.evaluations) {
        if (each.after_replies >= showing.first_reply) {
            add_chip(lines, each.line, comparison_chip(each.values, each.result));
        }
    }
    for (const Event& event : events_of_the_last_input(showing)) {
        if (const char* words = what_it_did(event)) {
            add_chip(lines, event.line, {words, Ink::accent});
        }
    }
    if (showing.record.went_wrong()) {
        add_chip(lines, showing.record.problem_line, {"stopped here", Ink::bad});
    }
}

std::vector<CodeLine> numbered_lines(const SourceCode& source, int first, int last, int at_fault)
{
    std::vector<CodeLine> lines;
    for (int number = std::max(1, first); number <= std::min(last, source.line_count()); ++number) {
        lines.push_back({.tokens = source.line(number), .number = number});
        if (number == at_fault) {
            lines.back().highlight = Ink::bad;
        }
    }
    return lines;
}

int line_at_fault(const ProgramSession& program, std::string_view chosen, const View& view)
{
    int line = 0;
    for (const TestResult& result : program.report().results) {
        if (result.status == TestStatus::fail && is_on_the_canvas(result, view) &&
            (line == 0 || result.test.id == chosen)) {
            line = result.line;
        }
    }
    const bool went_wrong = view.showing != nullptr && view.showing->record.went_wrong();
    return line == 0 && went_wrong ? view.showing->record.problem_line : line;
}

int line_that_acted_last(const Showing& showing)
{
    int line = 0;
    for (const Event& event : events_of_the_last_input(showing)) {
        line = what_it_did(event) != nullptr && event.line > 0 ? event.line : line;
    }
    return line;
}

// Once for each line, so that the reader can scroll away.
void bring_into_view(int line, std::optional<float> y)
{
    int& shown = *ImGui::GetStateStorage()->GetIntRef(ImGui::GetID("line shown"));
    if (y && ImGui::GetScrollMaxY() > 0 && std::exchange(shown, line) != line) {
        ImGui::SetScrollFromPosY(*y - ImGui::GetWindowPos().y, 0.6F);
    }
}

} // namespace

bool is_on_the_canvas(const TestResult& result, const View& view)
{
    return view.seed() == result.seed && std::ranges::equal(view.played(), result.inputs);
}

void draw_whole_program(Workbench& bench)
{
    const ProgramSession& program = *bench.program();
    const View view = bench.session().view_at_rest();
    const int at_fault = line_at_fault(program, bench.panels().tests.chosen, view);
    const int focus =
        at_fault == 0 && view.showing != nullptr ? line_that_acted_last(*view.showing) : at_fault;

    std::vector<CodeLine> lines = numbered_lines(program.source(), focus - lines_round_in_why,
                                                 focus + lines_round_in_why, at_fault);
    for (CodeLine& line : lines) {
        line.highlight = line.number == focus && at_fault == 0 ? Ink::accent : line.highlight;
    }
    if (view.showing != nullptr) {
        add_what_happened(lines, *view.showing);
    }
    text(program.name() + (view.played().empty() ? "" : ", and what it did with the last input"),
         Ink::faint, Font::small);
    begin_region("source", ImGui::GetContentRegionAvail(), {0, 0});
    bring_into_view(focus, draw_code(lines, {ImGui::GetContentRegionAvail().x}).highlight_y);
    end_region();
}

void draw_lines_round(const ProgramSession& program, const TestResult& result, const View& view)
{
    std::vector<CodeLine> lines = numbered_lines(
        program.source(), result.line - lines_above_in_tests, result.line, result.line);
    lines.erase(lines.begin(), std::find_if(lines.begin(), lines.end(), [](const CodeLine& line) {
                    return !line.tokens.empty();
                }));
    if (view.showing != nullptr && is_on_the_canvas(result, view)) {
        add_what_happened(lines, *view.showing);
    }
    if (!lines.empty()) {
        draw_code(lines, {ImGui::GetContentRegionAvail().x});
    }
}

} // namespace hitlab::gui
