#include "core/causes/cause_search.h"

#include "core/causes/dodges.h"
#include "core/causes/red_trail.h"
#include "core/causes/retest.h"
#include "core/causes/screener.h"

#include <list>
#include <utility>

namespace hitlab {
namespace {

constexpr std::size_t longest_source = 20'000; // bytes
constexpr int most_lines = 600;
constexpr double cost_of_a_common_slip = 2;

// Work is counted in runs.
struct Budget {
    std::size_t batch = 0;       // changes
    std::size_t for_retests = 0; // after each batch
    std::size_t for_tries = 0;   // all of them, with those retests
};

// It grows with the work that the tests took. A program that stops at once still gets a minimum.
Budget budget_for(const TestReport& report, Language language)
{
    if (language == Language::python) {
        return {.batch = 24,
                .for_retests = 220,
                .for_tries = std::max<std::size_t>(1800, report.work * 7 / 3)};
    }
    return {.batch = 72,
            .for_retests = 800,
            .for_tries = std::max<std::size_t>(14'400, report.work * 24)};
}

Program without_dragged_numbers(Program program)
{
    program.source = program.source_to_run();
    program.changed_numbers = {};
    return program;
}

bool waits_for_another_red(std::string_view test, const TestReport& report)
{
    return std::ranges::any_of(report.results, [&](const TestResult& result) {
        return result.test.id == test &&
               tests_with(TestStatus::fail, report).contains(result.blocked_by);
    });
}

struct Tried {
    SmallChange change;
    Screening screening;
    std::size_t index = 0; // in its batch
};

struct OpenRed {
    RedTrail trail;
    std::optional<SmallChange> last_resort; // it mends this red, but a skipped test then fails
    bool is_found = false;

    std::string_view id() const { return trail.red.test.id; }
};

class CauseSearch {
public:
    CauseSearch(const Program& program, const TestReport& report, const CancelFlag& cancel,
                const TakeCause& take)
        : program_(without_dragged_numbers(program)), report_(report), cancel_(cancel), take_(take),
          budget_(budget_for(report, program.language())), runner_(runner_for(program_, cancel)),
          subject_(*runner_, Effort::few_runs, Haste::for_a_changed_program),
          first_(first_retest()), screener_(report, *first_.tester, subject_), original_(subject_)
    {
    }

    void search()
    {
        trace_the_reds();
        for (bool has_tried = true; has_tried;) { // the reds take turns
            has_tried = false;
            for (OpenRed& red : reds_) {
                if (!red.is_found && red.trail.has_more() && work_done() < budget_.for_tries) {
                    try_a_batch(red);
                    has_tried = true;
                }
            }
        }
        for (OpenRed& red : reds_) {
            if (!red.is_found && red.last_resort) {
                confirm(*red.last_resort, red);
            }
            const std::optional<TestCause> traced = red.trail.what_the_trace_shows();
            if (!red.is_found && traced) {
                take_(red.trail.red.test, *traced);
            }
        }
    }

private:
    std::size_t work_done() const { return runner_->work_done(); }

    // Haste would take a program's long delay loop for an endless one.
    Retest first_retest()
    {
        const TestResult& runs = report_.results.front();
        Retest first = retest(subject_, report_,
                              runs.status == TestStatus::pass ? TestIds{runs.test.id} : TestIds{});
        if (first.was_given_up) {
            subject_.haste = Haste::none;
            first = retest(subject_, report_, {});
        }
        return first;
    }

    void trace_the_reds()
    {
        const auto played = [this](const TestResult& red, Tracing tracing) {
            Script script = screener_.script_of(red.test.id);
            script.tracing = tracing;
            return subject_.run_one(script);
        };
        std::vector<std::pair<const TestResult*, Record>> records;
        for (const TestResult& result : report_.results) {
            if (result.status == TestStatus::fail) {
                records.emplace_back(&result, played(result, Tracing::off));
            }
        }
        const bool has_lines =
            !cannot_start(records.front().second) && make_ready_to_trace(*runner_, program_);
        for (const auto& [red, record] : records) {
            reds_.push_back({RedTrail(program_, *red, first_.tester->leads_for(red->test),
                                      has_lines ? played(*red, Tracing::of_lines) : record)});
        }
    }

    // The most promising come first. A few plays can miss a mend, so one other gets a chance too.
    std::vector<Tried> screened_batch(OpenRed& red)
    {
        const std::vector<SmallChange> batch = red.trail.take_the_next(budget_.batch);
        std::vector<std::string> sources;
        sources.reserve(batch.size());
        for (const SmallChange& change : batch) {
            sources.push_back(with_edits(program_.source, change.edits));
        }
        runner_->take_sources(sources);
        std::vector<Tried> promising;
        bool has_another = false;
        // A batch may overrun the budget by a quarter. A large drawing's would take far more.
        const std::size_t too_much = budget_.for_tries + budget_.for_tries / 4;
        for (std::size_t index = 0; index < batch.size() && work_done() < too_much; ++index) {
            const Tried tried{
                batch[index],
                runner_->choose_source(index) ? screener_.screen(red.id()) : Screening{}, index};
            const Prospect prospect = tried.screening.prospect;
            if ((prospect > Prospect::is_different && tried.screening.faults == 0) ||
                (prospect == Prospect::is_different && !std::exchange(has_another, true))) {
                promising.push_back(tried);
            }
        }
        std::ranges::stable_sort(promising, {}, [](const Tried& each) {
            return std::tuple(-static_cast<int>(each.screening.prospect), each.screening.all_faults,
                              !each.change.is_on_one_line);
        });
        return promising;
    }

    void try_a_batch(OpenRed& red)
    {
        const std::vector<Tried> promising = screened_batch(red);
        const std::size_t enough = work_done() + budget_.for_retests;
        for (const Tried& tried : promising) {
            if (!red.is_found && work_done() < enough && runner_->choose_source(tried.index) &&
                !screener_.fails_what_was_learnt(red.id())) {
                look_closer(tried, red);
            }
        }
    }

    static bool is_sound(const Retest& after, const TestReport& before, const OpenRed& red)
    {
        return !after.was_given_up &&
               (red.trail.leads.may_change_settings || !moves_the_world(before, after.report));
    }

    void look_closer(const Tried& tried, OpenRed& red)
    {
        TestIds passed = tests_with(TestStatus::pass, report_);
        std::erase_if(passed, [this](std::string_view test) { return !first_.passes(test); });
        const Retest quick = retest(subject_, report_, passed, red.id());
        screener_.learn_from(quick.report, red.id());
        const bool shows_a_new_red = !std::ranges::includes(
            tests_with(TestStatus::fail, report_), tests_with(TestStatus::fail, quick.report));
        if (!is_sound(quick, first_.report, red)) {
            return;
        }
        if (waits_for_another_red(red.id(), quick.report) &&
            tried.screening.prospect == Prospect::mends_the_input &&
            tried.change.cost <= cost_of_a_common_slip && !shows_a_new_red) {
            red.is_found = true; // no change could do more while another test fails
            take_(red.trail.red.test, {tried.change.line, tried.change.slip});
        } else if (quick.passes(red.id()) && !shows_a_new_red) {
            confirm(tried.change, red);
        } else if (quick.passes(red.id()) && tried.change.cost <= cost_of_a_common_slip &&
                   !red.last_resort) {
            red.last_resort = tried.change;
        }
    }

    // The changed program gets a process and a compile of its own, as it would from the student.
    void confirm(const SmallChange& change, const OpenRed& tried_for)
    {
        if (full_tests_++ > reds_.size() + 1) {
            return;
        }
        Program changed = program_;
        changed.source = with_edits(program_.source, change.edits);
        const std::unique_ptr<Runner> runner = runner_for(changed, cancel_);
        WatchedProgram subject(*runner, Effort::all_runs, Haste::none);
        const Retest full = retest(subject, report_, tests_with(TestStatus::pass, report_));
        screener_.learn_from(full.report, tried_for.id());
        if (!is_sound(full, report_, tried_for)) {
            return;
        }
        subject.catch_up_with(original_);
        if (silences_a_line(change, original_, subject) ||
            leaves_a_line_dead(change, tried_for.trail.lines_run(), changed, *runner, subject)) {
            return;
        }
        for (OpenRed& each : reds_) {
            const TestResult& red = each.trail.red;
            if (!each.is_found && full.passes(each.id()) && is_sound(full, report_, each)) {
                TestCause cause{change.line, change.slip};
                if (change.is_on_one_line) {
                    cause.mend = {std::string(line_of(changed.source, change.line)), changed.source,
                                  full.tester->inputs_for(red.inputs, red.seed)};
                }
                each.is_found = true;
                take_(red.test, cause);
            }
        }
    }

    const Program program_;
    const TestReport& report_;
    const CancelFlag& cancel_;
    const TakeCause& take_;
    Budget budget_;
    std::unique_ptr<Runner> runner_;
    WatchedProgram subject_;
    Retest first_; // of the program itself, with few runs
    Screener screener_;
    const WatchedProgram original_; // what the unchanged program was seen to do
    std::list<OpenRed> reds_;
    std::size_t full_tests_ = 0;
};

} // namespace

void find_causes(const Program& program, const TestReport& report, const CancelFlag& cancel,
                 const TakeCause& take)
{
    if (report.status() != TestStatus::fail || report.is_another_exercise ||
        program.source.size() > longest_source ||
        line_number_at(program.source, program.source.size()) > most_lines ||
        !program.can_be_played_live()) {
        return;
    }
    try {
        CauseSearch(program, report, cancel, take).search();
    } catch (const std::exception&) {
        return; // such as OutOfTime. The results stand without any cause.
    }
}

Causes causes_of(const Program& program, const TestReport& report, const CancelFlag& cancel)
{
    Causes causes;
    find_causes(program, report, cancel,
                [&causes](const Test& test, const TestCause& cause) { causes[test.id] = cause; });
    return causes;
}

} // namespace hitlab
