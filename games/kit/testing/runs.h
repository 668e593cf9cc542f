#pragma once

#include "kit/testing/assignment.h"

#include <set>

namespace hitlab {

// How a tester runs its subject. A slow program gets fewer runs. One that never ends, but has done
// all that the assignment asks, counts as finished.
class Runs : public Subject {
public:
    using Check = std::function<bool(std::span<const Event> since_the_last_question)>;

    Runs(Subject& subject, Check has_done_all)
        : subject_(subject), has_done_all_(std::move(has_done_all))
    {
    }

    std::vector<Record> run(std::span<const Script> scripts) override;
    double share_of_time_used() const override { return subject_.share_of_time_used(); }
    Record replay(const Script& script); // with no short cut

    // For a loop of runs that may be cut short. It stops only at `fewest`, twice that and so on,
    // so that a little more or less speed seldom changes what is tried.
    bool has_time_for_more(std::size_t done, std::size_t fewest, double share_of_time);

    std::vector<std::string> take_notes(); // of all the runs, each once

private:
    bool forgive(Record& record);
    void add_note(const std::string& note);

    Subject& subject_;
    Check has_done_all_;
    Haste haste_ = Haste::none;
    std::set<std::string> known_notes_;
    std::vector<std::string> new_notes_;
};

} // namespace hitlab
