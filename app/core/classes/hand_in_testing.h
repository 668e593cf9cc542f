#pragma once

// Finds the program that a student meant to hand in, and tests it.

#include "core/classes/exhibits.h"
#include "core/classes/unpacking.h"

namespace hitlab {

struct ClassTests {
    Games games;
    ChosenAssignment chosen;                // with none, each program's library picks its game
    std::map<const Game*, Demands> demands; // or else only those of the file
    bool finds_causes = false;
    Exhibited exhibited = Exhibited::nothing;
};

struct TestedHandIn {
    std::optional<Program> program;   // none if there was nothing to test
    std::optional<TestReport> report; // none if not even its assignment is known
    Exhibits exhibits;
    std::string remark; // sentences: why there was nothing to test, or which program was taken
    std::string missing_tool; // such as a compiler, if that is why

    TestStatus status() const { return report ? report->status() : TestStatus::unclear; }
    std::string file() const { return program ? report->name : ""; }
    std::span<const TestResult> results() const;
    std::string explanation() const; // why it did not pass
    std::string reason() const;      // that, and the remark
};

// The same for all that make one known mistake, or that first go wrong alike on the same inputs.
using WayToFail = std::size_t;
WayToFail way_to_fail(const TestReport& report, const TestResult& result);

// Whatever goes wrong is in the result. These throw only Cancelled.
TestedHandIn test_hand_in(const Archive& archive, const HandIn& hand_in, const ClassTests& tests,
                          const CancelFlag& cancel);
TestedHandIn test_as_handed_in(const Program& program, const ClassTests& tests,
                               const CancelFlag& cancel);

} // namespace hitlab
