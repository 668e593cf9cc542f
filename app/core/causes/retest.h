#pragma once

// Tests a changed program, and compares that with how the program itself did.

#include "core/changes/small_changes.h"
#include "core/testing/testing.h"

namespace hitlab {

enum class Effort { few_runs, all_runs };

// Plays through a Runner, and remembers what the program was seen to do.
class WatchedProgram : public Subject {
public:
    WatchedProgram(Runner& runner, Effort effort, Haste its_haste)
        : haste(its_haste), runner_(runner), effort_(effort)
    {
    }

    std::vector<Record> run(std::span<const Script> scripts) override;
    double share_of_time_used() const override;

    // Plays the inputs on which a line acted in `other`, since the tests here may skip them.
    void catch_up_with(const WatchedProgram& other);

    Haste haste; // with none, each script keeps its own
    std::vector<Script> scripts_played;
    std::map<int, Script> lines_that_acted;      // by saying or erasing, and where they first did
    std::set<std::pair<std::string, int>> texts; // without their numbers, each with its line

private:
    Runner& runner_;
    Effort effort_;
};

struct Retest {
    std::unique_ptr<Tester> tester;
    TestReport report;
    bool was_given_up = false; // a test stopped passing, or the red still fails

    bool passes(std::string_view test) const;
};

// `passed` are the tests that must still pass, and `red` must no longer fail.
Retest retest(Subject& subject, const TestReport& original, const TestIds& passed,
              std::string_view red = {});

TestIds tests_with(TestStatus status, const TestReport& report);

} // namespace hitlab
