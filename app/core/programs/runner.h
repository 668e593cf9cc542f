#pragma once

#include "core/programs/child.h"
#include "core/programs/program.h"
#include "core/programs/wire.h"

namespace hitlab {

// Runs a program again and again with its library's stand-in, in a scratch folder. All that waits
// for it throws Cancelled once the flag is set.
class Runner : public Subject {
public:
    // For tests. It throws OutOfTime.
    std::vector<Record> run(std::span<const Script> scripts) final;
    double share_of_time_used() const final;
    void renew_time() { spent_ = {}; }                   // for a new task
    std::size_t work_done() const { return work_done_; } // in runs, the same on every machine

    // For a LiveRun. These give the program's next report. A new run ends the one before.
    HostReport start(const LiveScript& script);
    HostReport go_on(std::string_view answer = {}); // to the last report, if it asked for one
    void abandon();                                 // ends its process at once
    virtual void lend_file(const Path& /*name*/) {} // from beside it, which it may be about to open

    // After a save. False if it takes a new Runner.
    virtual bool take_another_version(const Program& /*program*/) { return false; }
    virtual void take_numbers(const ChangedNumbers& numbers) = 0; // for the runs that follow

    // For the search for a cause: other sources, which are made ready together. One that cannot be
    // compiled may be refused. Its runner is then of no use for anything else.
    virtual void take_sources(std::vector<std::string> sources) = 0;
    virtual bool choose_source(std::size_t index) = 0; // for the runs that follow

protected:
    explicit Runner(const CancelFlag& cancel) : cancel_(cancel) {}

    static std::string had_to_be_stopped(int most_seconds);
    virtual Record record_of_lost_host(int most_seconds); // it crashed, or it stopped answering

    const CancelFlag& cancel_;
    ScratchFolder scratch_;
    std::optional<Child> host_;
    std::vector<std::string> notes_;                 // about the source, for each record of a test
    std::optional<std::string> note_on_its_letters_; // for each report, of a live run too
    std::size_t work_done_ = 0;

private:
    virtual std::optional<Record> start_host() = 0; // gives why, if it cannot
    virtual void prepare_folder() {}
    virtual std::string text_of(const Script& script) = 0;
    virtual void explain_the_ending(HostReport& report) const = 0;
    virtual bool serves_another_run(const Record& last) const = 0;
    virtual bool takes_scripts_ahead() const { return false; } // while it is still at work

    std::optional<Record> prepare_a_run(int most_seconds); // gives why, if it cannot
    void end_any_run();

    enum class Doing { nothing, working, waiting } doing_ = Doing::nothing;
    int most_seconds_ = 0; // of the run that is under way, and again after each of its replies
    std::size_t replies_ = 0;
    ReportReader reader_;
    Child::Seconds processor_time_{}; // of the last report
    Child::Seconds spent_{};
};

// What a C++ program is compiled for, besides running: numbers that change without a new compile,
// or those and tracing too.
enum class Extras { none, sliders, sliders_and_tracing };

// These throw MissingTool. C++ is compiled, and if that fails every record says so.
std::unique_ptr<Runner> python_runner(const Program& program, const CancelFlag& cancel);
std::unique_ptr<Runner> cpp_runner(const Program& program, Extras extras, const CancelFlag& cancel);
std::unique_ptr<Runner> runner_for(const Program& program, const CancelFlag& cancel,
                                   Extras extras = Extras::none);

} // namespace hitlab
