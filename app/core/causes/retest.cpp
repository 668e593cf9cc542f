#include "core/causes/retest.h"

#include "core/testing/result_order.h"
#include "kit/testing/results.h"

namespace hitlab {
namespace {

struct GivenUp {}; // no std::exception, so that no tester takes it for its own

std::string without_numbers(std::string text)
{
    std::erase_if(text, [](char letter) {
        return std::string_view("0123456789.-").find(letter) != std::string_view::npos;
    });
    return text;
}

} // namespace

std::vector<Record> WatchedProgram::run(std::span<const Script> scripts)
{
    std::vector<Record> records;
    if (haste == Haste::none) {
        records = runner_.run(scripts);
    } else {
        std::vector<Script> hasty(scripts.begin(), scripts.end());
        for (Script& script : hasty) {
            script.haste = haste;
        }
        records = runner_.run(hasty);
    }
    scripts_played.insert(scripts_played.end(), scripts.begin(), scripts.end());
    for (std::size_t index = 0; index < records.size(); ++index) {
        for (const Event& event : records[index].events) {
            if (event.text() != nullptr) {
                texts.emplace(without_numbers(*event.text()), event.line);
            }
            if (event.text() != nullptr || event.as<Erased>() != nullptr) {
                lines_that_acted.try_emplace(event.line, scripts[index]);
            }
        }
    }
    return records;
}

void WatchedProgram::catch_up_with(const WatchedProgram& other)
{
    for (const auto& [line, script] : other.lines_that_acted) {
        if (!lines_that_acted.contains(line)) {
            run_one(script);
        }
    }
}

// A tester makes its fewest runs once the time is used.
double WatchedProgram::share_of_time_used() const
{
    return effort_ == Effort::few_runs ? 1 : runner_.share_of_time_used();
}

bool Retest::passes(std::string_view test) const
{
    return tests_with(TestStatus::pass, report).contains(test);
}

Retest retest(Subject& subject, const TestReport& original, const TestIds& passed,
              std::string_view red)
{
    const Game& game = *original.game;
    Retest done{game.assignment->tester(game, subject, original.demands),
                {.game = &game, .demands = original.demands}};
    try {
        run_every_test(*game.assignment, *done.tester, [&](const TestResult& result) {
            add_result(done.report, result);
            if ((result.status != TestStatus::pass && passed.contains(result.test.id)) ||
                (result.status == TestStatus::fail && result.test.id == red)) {
                throw GivenUp();
            }
        });
        done.report.world = done.tester->world();
    } catch (const GivenUp&) {
        done.was_given_up = true;
    }
    return done;
}

TestIds tests_with(TestStatus status, const TestReport& report)
{
    TestIds ids;
    for (const TestResult& result : report.results) {
        if (result.status == status) {
            ids.insert(result.test.id);
        }
    }
    return ids;
}

} // namespace hitlab
