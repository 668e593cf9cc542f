#include "core/programs/runner.h"

#include "core/programs/wire.h"

namespace hitlab {

std::vector<Record> Runner::run(std::span<const Script> scripts)
{
    std::vector<Record> records;
    for (const Script& script : scripts) {
        if (!records.empty() &&
            (records.back().ending == Ending::limit || records.back().ending == Ending::not_run)) {
            records.push_back({.ending = Ending::not_run});
        } else if (spent_.count() > most_seconds_a_program) {
            records.push_back(
                {.ending = Ending::limit, .problem = "its runs took more than 10 seconds in all"});
        } else {
            const auto start = std::chrono::steady_clock::now();
            records.push_back(run_script(script));
            spent_ += time_charged(std::chrono::steady_clock::now() - start);
        }
    }
    return records;
}

Record record_of_silence(Child& child)
{
    if (!child.has_ended()) {
        return {.ending = Ending::limit,
                .problem = "it was still running after 2 seconds and had to be stopped"};
    }
    return {.ending = Ending::error,
            .problem =
                "it crashed (status " + std::to_string(child.exit_status().value_or(0)) + ")"};
}

} // namespace hitlab
