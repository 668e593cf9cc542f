#include "core/testing/signs.h"

#include "core/testing/system_rules.h"
#include "kit/testing/results.h"

namespace hitlab {
namespace {

// In place of a program that would take seconds to do the same again.
class SameEachTime : public Subject {
public:
    explicit SameEachTime(const Record& record) : record_(record) {}

    std::vector<Record> run(std::span<const Script> scripts) override
    {
        return {scripts.size(), record_};
    }

private:
    const Record& record_;
};

} // namespace

bool shows_a_sign(const Program& program, Subject& subject, const Record& first)
{
    const auto look = program.game->assignment->shows_a_sign;
    SameEachTime stuck(first);
    return look == nullptr ||
           look(*program.game, first.ending == Ending::limit ? stuck : subject, program.source);
}

void allow_for_another_exercise(TestReport& report, const Program& program, Subject& subject,
                                const Record& first)
{
    TestResult& runs = report.results.front();
    const bool plays_the_game =
        report.count(TestStatus::pass) > 1 && report.status() != TestStatus::fail;
    const bool cannot_start =
        first.ending == Ending::error && subject.run_one({}).ending == Ending::error;
    if (plays_the_game || cannot_start || shows_a_sign(program, subject, first)) {
        return;
    }
    const bool is_a_copy = program.folder != nullptr; // that will soon be gone
    const std::string to_run =
        "hitlab run " +
        as_argument(name_of(is_a_copy ? program.path.filename() : program.path), "FILE");
    const bool was_cut_short = first.ending == Ending::limit ||
                               first.ending == Ending::unsupported || !first.doubt.empty();
    if ((was_cut_short && runs.status != TestStatus::pass) ||
        (first.ending == Ending::error && runs.status == TestStatus::fail)) {
        runs.explanation += " If it is for another exercise, this runs it with no tests: " + to_run;
    } else {
        const Game& game = *program.game;
        runs = {.test = runs.test,
                .status = TestStatus::fail,
                .explanation = "It shows no sign of being a program for " +
                               std::string(game.title) + ". Such a program " +
                               std::string(game.assignment->signs) + ". If it is one, add --game " +
                               std::string(game.id) +
                               ". If it has an assignment file, name that with --assignment. To "
                               "run it with no tests: " +
                               to_run,
                .expected = "a sign of the assignment",
                .got = "none"};
    }
    for (TestResult& result : std::span(report.results).subspan(1)) {
        result = skipped_for(runs.test, result.test, "");
    }
    report.world = {};
    report.is_another_exercise = true;
}

} // namespace hitlab
