#pragma once

#include "core/programs/child.h"
#include "core/programs/program.h"

namespace hitlab {

// Runs a program with its library's stand-in, in a scratch folder, and keeps to the limit on its
// time.
class Runner : public Subject {
public:
    std::vector<Record> run(std::span<const Script> scripts) final; // throws Cancelled
    void renew_time() { spent_ = {}; }                              // for a new task

private:
    virtual Record run_script(const Script& script) = 0;

    // How much of the time that the last run took counts against the program.
    virtual Child::Seconds time_charged(Child::Seconds passed) const { return passed; }

    Child::Seconds spent_{};
};

// These throw MissingTool. The second compiles the program, and if that fails every record says so.
std::unique_ptr<Runner> python_runner(const Program& program, const CancelFlag& cancel);
std::unique_ptr<Runner> cpp_runner(const Program& program, const CancelFlag& cancel);

// Why a child gave no record, as a record: it crashed, or it stopped answering.
Record record_of_silence(Child& child);

} // namespace hitlab
