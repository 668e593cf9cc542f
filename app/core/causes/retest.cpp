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

// A setting may still move to the value that the assignment gives it.
bool moves_the_world(const TestReport& before, const TestReport& after)
{
    const auto is_same = [](double one, double other) { return std::abs(one - other) < 1e-6; };
    const Demands old{before.world.settings};
    return std::ranges::any_of(after.world.settings, [&](Change now) {
        const auto setting = std::ranges::find(after.game->settings, now.id, &Parameter::id);
        return setting != after.game->settings.end() &&
               !is_same(now.value, old.value_of(now.id).value_or(now.value)) &&
               !is_same(now.value, after.demands.value_of(now.id).value_or(setting->start));
    });
}

// A move renumbers the lines, and a new text rightly takes the place of an old one.
bool silences_a_line(const SmallChange& change, const WatchedProgram& before, WatchedProgram& after)
{
    bool has_a_silent_line = false;
    for (const auto& [line, script] : before.lines_that_acted) {
        if (!after.lines_that_acted.contains(line)) {
            after.run_one(script); // its own tests may not have tried that input
        }
        has_a_silent_line = has_a_silent_line || (line > 0 && line != change.line &&
                                                  !after.lines_that_acted.contains(line));
    }
    const auto is_never_said = [&](const std::pair<std::string, int>& text) {
        const auto same = after.texts.lower_bound({text.first, 0});
        return text.second != change.line &&
               (same == after.texts.end() || same->first != text.first);
    };
    const bool may_hide_a_text = change.slip != Slip::text && change.slip != Slip::punctuation &&
                                 change.slip != Slip::name && change.slip != Slip::call;
    return (change.slip != Slip::order && has_a_silent_line) ||
           (may_hide_a_text && std::ranges::any_of(before.texts, is_never_said));
}

} // namespace hitlab
