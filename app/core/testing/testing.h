#pragma once

// Runs an assignment's tests on a student's program, or on Hitlab's own rules.

#include "core/programs/runner.h"
#include "core/run/scenario.h"
#include "core/testing/cause.h"

namespace hitlab {

struct TestReport {
    std::string name; // of the file, or of the game
    const Game* game = nullptr;
    World world;
    std::vector<TestResult> results;
    std::optional<Setup> own_rules; // set if these were tested, and no program
    bool used_the_example = false;  // the chosen settings hid the mistake
    Demands demands;                // of a program
    Assigned assigned = Assigned::by_its_signs;
    ChangedNumbers changed_numbers;   // with any, it is not the file that was tested
    bool is_another_exercise = false; // it shows no sign of the assignment
    std::size_t work = 0;             // that its tests took, in runs
    std::optional<Causes> causes;     // if they were searched for
    SharedAssignment own_assignment;  // if its game is that of an instructor's file

    TestStatus status() const;
    std::size_t count(TestStatus status) const;
};

// Called before the program's process ends, for a caller that has more to ask of it.
using AfterTheTests = std::function<void(const TestReport&, Tester&, Runner&)>;

// Throws MissingTool and Cancelled.
TestReport test_program(const Program& program, const Demands& demands, const CancelFlag& cancel,
                        const AfterTheTests& then = {});

// Its first test is unclear, and the rest are skipped.
TestReport untested_report(std::string name, const Game& game, const std::string& why);

bool needs_a_look(const TestResult& result);               // it failed, or is unclear
bool may_show_changes(const SharedAssignment& assignment); // true unless its file forbids it

// With every setting demanded. Where those settings hide the mistake, its example's are tried too.
TestReport test_own_rules(const Game& game, const Setup& setup);

// The run that shows a result. For a program, only its seed and its inputs matter.
Scenario scenario_of(const TestReport& report, const TestResult& result);

} // namespace hitlab
