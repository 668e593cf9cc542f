#include "core/testing/testing.h"

#include "core/testing/result_order.h"
#include "core/testing/signs.h"
#include "kit/testing/results.h"

namespace hitlab {
namespace {

class KeepsItsFirstRun : public Subject {
public:
    explicit KeepsItsFirstRun(Subject& subject) : subject_(subject) {}

    std::vector<Record> run(std::span<const Script> scripts) override
    {
        std::vector<Record> records = subject_.run(scripts);
        if (!first && !records.empty()) {
            first = records.front();
        }
        return records;
    }

    double share_of_time_used() const override { return subject_.share_of_time_used(); }

    std::optional<Record> first;

private:
    Subject& subject_;
};

TestReport report_of(const Game& game, Tester& tester)
{
    TestReport report{std::string(game.id), &game};
    run_every_test(*game.assignment, tester,
                   [&report](TestResult result) { add_result(report, std::move(result)); });
    report.world = tester.world();
    return report;
}

TestReport test_with_settings(const Game& game, const Setup& setup)
{
    Demands demands;
    for (const Parameter& setting : game.settings) {
        demands.settings.push_back({setting.id, setup.settings[setting]});
    }
    OwnRules rules(game, setup);
    TestReport report = report_of(game, *game.assignment->tester(game, rules, demands));
    report.own_rules = setup;
    return report;
}

} // namespace

std::size_t TestReport::count(TestStatus status) const
{
    return static_cast<std::size_t>(std::ranges::count(results, status, &TestResult::status));
}

TestStatus TestReport::status() const
{
    if (count(TestStatus::fail) > 0) {
        return TestStatus::fail;
    }
    return count(TestStatus::pass) == results.size() ? TestStatus::pass : TestStatus::unclear;
}

TestReport test_program(const Program& program, const Demands& demands, const CancelFlag& cancel,
                        const AfterTheTests& then)
{
    const std::unique_ptr<Runner> runner = runner_for(program, cancel);
    KeepsItsFirstRun subject(*runner);
    const Game& game = *program.game;
    const std::unique_ptr<Tester> tester = game.assignment->tester(game, subject, demands);
    TestReport report = report_of(game, *tester);
    report.own_assignment = program.own_assignment;
    report.name = name_of(program.path);
    report.demands = demands;
    report.work = runner->work_done();
    report.assigned = program.assigned;
    report.changed_numbers = program.changed_numbers;
    if (program.assigned == Assigned::by_its_signs && subject.first) {
        runner->renew_time();
        allow_for_another_exercise(report, program, *runner, *subject.first);
    }
    if (then) {
        then(report, *tester, *runner);
    }
    return report;
}

TestReport untested_report(std::string name, const Game& game, const std::string& why)
{
    TestReport report{std::move(name), &game};
    const std::span<const Test> tests = game.assignment->tests;
    report.results.push_back({tests.front(), TestStatus::unclear, why});
    for (const Test& each : tests.subspan(1)) {
        report.results.push_back(skipped_for(tests.front(), each, ""));
    }
    return report;
}

bool needs_a_look(const TestResult& result)
{
    return result.status == TestStatus::fail || result.status == TestStatus::unclear;
}

bool may_show_changes(const SharedAssignment& assignment)
{
    return !assignment || assignment->file.shows_changes;
}

TestReport test_own_rules(const Game& game, const Setup& setup)
{
    TestReport report = test_with_settings(game, setup);
    if (setup.mistake == nullptr || report.status() == TestStatus::fail) {
        return report;
    }
    TestReport example = test_with_settings(game, example_of(game, *setup.mistake).setup);
    example.used_the_example = true;
    return example.status() == TestStatus::fail ? example : report;
}

Scenario scenario_of(const TestReport& report, const TestResult& result)
{
    Scenario scenario = fresh_scenario(*report.game, result.seed);
    scenario.inputs = result.inputs;
    scenario.setup = report.own_rules.value_or(scenario.setup);
    scenario.setup.seed = result.seed;
    return scenario;
}

} // namespace hitlab
