#pragma once

// One red (a failed test): what its input did, and the changes that are left to try for it.

#include "core/causes/program_trace.h"
#include "core/changes/small_changes.h"
#include "core/programs/runner.h"

namespace hitlab {

class RedTrail {
public:
    // `record` is that of its inputs, with its lines traced if it can start.
    RedTrail(const Program& program, const TestResult& its_red, Leads its_leads, Record record);

    // The cheaper a change and the nearer its line to the one that spoke, the sooner it comes.
    std::vector<SmallChange> take_the_next(std::size_t most);
    bool has_more() const { return !untried_.empty(); }

    std::set<int> lines_run() const; // none if it ended in an error, which may have led astray
    std::optional<TestCause> what_the_trace_shows() const;

    const TestResult& red;
    const Leads leads;

private:
    void suspect_other_lines();
    int line_that_made_the_value() const;

    Record record_;
    ProgramTrace trace_;
    std::vector<SmallChange> untried_; // the next comes last
};

bool cannot_start(const Record& record); // such as for a syntax error

// Python can trace any source. C++ needs a copy that tells its lines, which may not compile.
bool make_ready_to_trace(Runner& runner, const Program& program);

} // namespace hitlab
