#include "core/causes/screener.h"

#include "core/causes/retest.h"
#include "kit/number_text.h"

namespace hitlab {
namespace {

// Two runs with the same summary look the same to any test.
std::string summary_of_a_run(const Record& record)
{
    std::string summary = record.problem;
    for (const Event& event : record.events) {
        summary +=
            std::to_string(event.what.index()) + (event.text() != nullptr ? *event.text() : "");
        if (const auto* drew = event.as<Drew>()) {
            const Shape& shape = drew->shape;
            for (const Point point : shape.points) {
                summary += rounded(point);
            }
            summary += rounded(shape.size) + shape.colour + shape.fill + rounded(shape.style.width);
        } else if (const auto* erased = event.as<Erased>()) {
            summary += " " + std::to_string(erased->id.value_or(0));
        } else if (const auto* opened = event.as<Opened>()) {
            summary += opened->title + opened->background + rounded(opened->top_left) +
                       rounded(opened->bottom_right);
        }
    }
    return summary;
}

} // namespace

Screener::Screener(const TestReport& report, Tester& tester, Subject& subject)
    : tester_(tester), subject_(subject), passed_(tests_with(TestStatus::pass, report))
{
    for (const TestResult& result : report.results) {
        order_.push_back(result.test.id);
        if (result.status == TestStatus::fail) {
            reds_[result.test.id] = first_play_of({result.inputs, result.seed});
        }
    }
    for (const Sample& sample : tester.samples()) {
        others_.push_back(first_play_of(sample));
    }
}

Screener::KnownPlay Screener::first_play_of(const Sample& sample)
{
    const Script script = tester_.script_for(sample.inputs, sample.seed);
    const Record record = subject_.run_one(script);
    return {sample, script, tester_.tests_failed_by(sample, record), summary_of_a_run(record)};
}

// Mending one fault may uncover another that the program has too, but only in a later test.
bool Screener::is_worse(const TestIds& failed, const KnownPlay& play, std::string_view red) const
{
    return std::ranges::any_of(failed, [&](std::string_view test) {
        return !play.failed.contains(test) &&
               (passed_.contains(test) ||
                std::ranges::find(order_, test) <= std::ranges::find(order_, red));
    });
}

Screening Screener::screen(std::string_view red)
{
    const KnownPlay& own = reds_.at(red);
    const Record record = subject_.run_one(own.script);
    if (record.went_wrong() || summary_of_a_run(record) == own.summary) {
        return {};
    }
    if (!own.failed.contains(red)) {
        return {Prospect::cannot_be_told};
    }
    const TestIds own_faults = tester_.tests_failed_by(own.sample, record);
    if (own_faults.contains(red) || is_worse(own_faults, own, red)) {
        return {Prospect::is_different};
    }
    Screening screening{Prospect::mends_the_input};
    for (auto play = others_.begin(); play != others_.end(); ++play) {
        const TestIds failed =
            tester_.tests_failed_by(play->sample, subject_.run_one(play->script));
        if (is_worse(failed, *play, red)) {
            std::rotate(others_.begin(), play, play + 1);
            return {Prospect::is_different};
        }
        screening.faults += failed.count(red);
        screening.all_faults += failed.size();
    }
    return screening;
}

void Screener::learn_from(const TestReport& of_a_change, std::string_view red)
{
    for (const TestResult& result : of_a_change.results) {
        if (result.status == TestStatus::fail &&
            (passed_.contains(result.test.id) || result.test.id == red ||
             result.test.id == order_.front())) {
            learnt_.push_back({{result.inputs, result.seed},
                               tester_.script_for(result.inputs, result.seed),
                               {result.test.id}});
        }
    }
}

bool Screener::fails_what_was_learnt(std::string_view red)
{
    return std::any_of(learnt_.rbegin(), learnt_.rend(), [&](const KnownPlay& play) {
        const std::string_view test = *play.failed.begin();
        return (test == red || !reds_.contains(test)) &&
               tester_.tests_failed_by(play.sample, subject_.run_one(play.script)).contains(test);
    });
}

} // namespace hitlab
