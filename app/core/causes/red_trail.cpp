#include "core/causes/red_trail.h"

#include <utility>

namespace hitlab {
namespace {

constexpr double most_cost_for_an_error = 3;
constexpr double most_cost_before_it_starts = 1;    // each of those may take a compile
constexpr double distance_of_an_odd_opening = -0.6; // nearer than the line that spoke

// Runs for the search skip Python's "Did you mean", so only the test's own result has it.
std::string error_of(const TestResult& red, const Record& record)
{
    return !record.problem.empty() && red.got.starts_with(record.problem) ? red.got
                                                                          : record.problem;
}

} // namespace

bool cannot_start(const Record& record)
{
    return record.ending == Ending::error &&
           std::ranges::all_of(record.events, &Event::as<Stopped>);
}

bool make_ready_to_trace(Runner& runner, const Program& program)
{
    if (program.language() == Language::python) {
        return true;
    }
    runner.take_sources({with_its_lines_traced(program.source)});
    return runner.choose_source(0);
}

RedTrail::RedTrail(const Program& program, const TestResult& its_red, Leads its_leads,
                   Record record)
    : red(its_red), leads(std::move(its_leads)), record_(std::move(record)),
      trace_(program.source, program.language(), record_.lines_run, red.line),
      untried_(small_changes(program.source, program.language(),
                             {leads, error_of(red, record_), record_.problem_line}))
{
    // An error is mended on its own line, and not by deleting that line.
    if (red.line_to_change > 0 || cannot_start(record_)) {
        const int line = red.line_to_change > 0 ? red.line_to_change : red.line;
        const double largest =
            cannot_start(record_) ? most_cost_before_it_starts : most_cost_for_an_error;
        std::erase_if(untried_, [&](const SmallChange& each) {
            return each.line != line || each.cost > largest ||
                   (each.slip == Slip::extra_line && record_.went_wrong());
        });
    }
    suspect_other_lines();
    for (SmallChange& change : untried_) { // of two that are exchanged, it names the one that ran
        const int last = line_number_at(program.source, change.edits.back().offset);
        const bool is_nearer = trace_.distance_to(last) < trace_.distance_to(change.line);
        if (is_nearer && change.slip != Slip::order && change.slip != Slip::indentation) {
            change.line = last;
        }
    }
    std::ranges::stable_sort(untried_, {}, [this](const SmallChange& each) {
        const bool is_an_exchange = !each.is_on_one_line && each.slip != Slip::order;
        const double distance = trace_.distance_to(each.line);
        // A line that is wrongly indented has often not run, for that very reason.
        return each.cost + (each.slip == Slip::indentation ? std::min(distance, 1.0) : distance) +
               (is_an_exchange ? 0.5 : 0);
    });
    std::ranges::reverse(untried_);
}

// An odd window or target is likelier to be wrong than the code that does not fit it. Where no
// line spoke, the last thing drawn stands in for one.
void RedTrail::suspect_other_lines()
{
    const std::vector<Event>& events = record_.events;
    if (leads.suspects_its_setup) {
        for (auto each = events.begin(); each != events.end() && each->as<Asked>() == nullptr;
             ++each) {
            if (each->as<Opened>() != nullptr || each->as<Drew>() != nullptr) {
                trace_.suspect(each->line, distance_of_an_odd_opening);
            }
        }
    }
    for (const int line : leads.lines) {
        trace_.suspect(line, 0);
    }
    const auto last_drawn =
        std::find_if(events.rbegin(), events.rend(), std::mem_fn(&Event::as<Drew>));
    if (red.line == 0 && leads.lines.empty() && last_drawn != events.rend()) {
        trace_.suspect(last_drawn->line, 0);
    }
}

std::vector<SmallChange> RedTrail::take_the_next(std::size_t most)
{
    std::vector<SmallChange> next;
    const std::size_t wanted = cannot_start(record_) ? 1 : most;
    while (next.size() < wanted && has_more()) {
        next.push_back(std::move(untried_.back()));
        untried_.pop_back();
    }
    return next;
}

std::set<int> RedTrail::lines_run() const
{
    const std::vector<int>& lines = record_.lines_run;
    return record_.went_wrong() ? std::set<int>{} : std::set<int>(lines.begin(), lines.end());
}

// It follows the one variable that held the wrong value, as in "37 twice".
int RedTrail::line_that_made_the_value() const
{
    const std::string value = red.got.substr(0, red.got.find(' '));
    for (const Event& event : record_.events) {
        if (event.line == red.line && event.state && event.text() != nullptr &&
            *event.text() == value) {
            std::vector<Variable> holders = event.state->variables;
            std::erase_if(holders, [&](const Variable& each) {
                return each.value != value && each.value != "'" + value + "'";
            });
            return holders.size() == 1 ? trace_.line_that_made(holders.front().name) : 0;
        }
    }
    return 0;
}

std::optional<TestCause> RedTrail::what_the_trace_shows() const
{
    TestCause cause{red.line_to_change, Slip::error};
    if (cause.line == 0 && leads.culprit == Culprit::value) {
        cause = {line_that_made_the_value(), Slip::value};
    } else if (cause.line == 0 && leads.culprit == Culprit::condition) {
        cause = {trace_.line_that_chose(), Slip::condition};
    }
    return cause.line > 0 ? std::optional(cause) : std::nullopt;
}

} // namespace hitlab
