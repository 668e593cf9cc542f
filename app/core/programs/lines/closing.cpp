#include "core/programs/lines/closing.h"

#include "kit/testing/spelling.h"

namespace hitlab {
namespace {

constexpr int most_closing_inputs = 2; // a click, and then Enter
constexpr int most_reports_while_closing = 200;

bool may_only_close(const Asked& question)
{
    return !is_typed(question) || question.prompt.empty() || is_about_closing(question.prompt);
}

} // namespace

bool is_about_closing(std::string_view text)
{
    return !has_a_digit(text) &&
           (has_any_phrase(text, {"press enter", "press return", "hit enter", "any key"}) ||
            (has_any_phrase(text, {"click", "press", "enter"}) &&
             has_any_phrase(text, {"close", "quit", "exit", "to end", "finish"})));
}

const Asked* open_question_of(const Record& record)
{
    const auto last = std::find_if_not(record.events.rbegin(), record.events.rend(),
                                       std::mem_fn(&Event::as<Stopped>));
    return record.ending == Ending::waiting && last != record.events.rend() ? last->as<Asked>()
                                                                            : nullptr;
}

bool is_typed(const Asked& question)
{
    return question.wants != Wants::click && question.wants != Wants::key;
}

// The click moves with the seed, so that a model which uses its place is refused.
void add_what_it_prints_on_closing(LiveRun& run, Seed seed, Record& record)
{
    const Asked* question = open_question_of(record);
    if (record.ending != Ending::waiting || (question != nullptr && !may_only_close(*question))) {
        return;
    }
    const auto pixel = static_cast<double>(seed % 100);
    for (int input = 0; input < most_closing_inputs; ++input) {
        run.give({.act = Act::reply, .seconds = run.state().seconds, .pixel = {pixel, pixel}},
                 Early::is_kept);
    }
    std::vector<Event> printed;
    for (int report = 0; report < most_reports_while_closing && run.go_on(HUGE_VAL); ++report) {
        for (const SharedEvent& event : run.take_news().events) {
            const auto* asked = event->as<Asked>();
            if (event->as<Drew>() != nullptr || (asked != nullptr && !may_only_close(*asked))) {
                return;
            }
            if (event->as<Said>() != nullptr) {
                printed.push_back(*event);
            }
        }
    }
    if (run.state().ending == Ending::finished) {
        const auto place = question != nullptr
                               ? std::ranges::find(record.events, question, &Event::as<Asked>)
                               : record.events.end();
        record.events.insert(place, printed.begin(), printed.end());
    }
}

} // namespace hitlab
