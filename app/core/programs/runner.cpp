#include "core/programs/runner.h"

#include "core/programs/lines/line_player.h"

#include <cstdlib>

namespace hitlab {
namespace {

// The hosts keep a run to the first two themselves, since they know its line.
constexpr int most_seconds_in_a_test = 2;
constexpr int most_seconds_without_waiting = 10;
constexpr int seconds_for_all_tests = 10;     // a tester makes fewer runs to keep near this
constexpr int most_seconds_in_all_tests = 60; // for the runs that it cannot do without
constexpr int patience = 4; // times its limit, for a run that does not even report that
constexpr std::size_t work_of_a_live_run = 6; // in runs, and one more for so many events:
constexpr std::size_t events_in_a_run = 20;

// What counts against a program is the processor's time, so that a busy machine fails nobody.
Child::Seconds time_to_charge(Child::Seconds processor_time, Child::Seconds passed)
{
    constexpr double busiest_machine = 6; // how many times slower other work may make a run
    return std::max(processor_time, passed / busiest_machine);
}

} // namespace

// A host that has its next script already need not wait while its last report is read.
std::vector<Record> Runner::run(std::span<const Script> scripts)
{
    std::vector<Record> records;
    bool was_sent = false;
    bool is_stopped = false;
    for (const Script& script : scripts) {
        const auto began = std::chrono::steady_clock::now();
        if (is_stopped) {
            records.push_back({.ending = Ending::not_run});
        } else if (spent_.count() > most_seconds_in_all_tests) {
            throw OutOfTime();
        } else if (script.lines) {
            records.push_back(play_the_lines(*this, script));
            work_done_ += work_of_a_live_run + records.back().events.size() / events_in_a_run;
            spent_ += time_to_charge(processor_time_, std::chrono::steady_clock::now() - began);
        } else if (auto failure = was_sent ? std::nullopt : prepare_a_run(most_seconds_in_a_test)) {
            records.push_back(std::move(*failure));
        } else {
            const bool sends_ahead = takes_scripts_ahead() && &script != &scripts.back();
            std::string text = was_sent ? "" : text_of(script);
            text += sends_ahead ? text_of(scripts[records.size() + 1]) : "";
            reader_ = {};
            replies_ = script.replies.size();
            records.push_back(go_on(text).record);
            ++work_done_;
            was_sent = sends_ahead && host_;
            doing_ = was_sent ? Doing::working : doing_;
            spent_ += time_to_charge(processor_time_, std::chrono::steady_clock::now() - began);
        }
        Record& record = records.back();
        record.notes.insert(record.notes.end(), notes_.begin(), notes_.end());
        is_stopped = is_stopped || (record.ending == Ending::limit && script.haste == Haste::none);
    }
    return records;
}

double Runner::share_of_time_used() const
{
    return spent_.count() / seconds_for_all_tests;
}

HostReport Runner::start(const LiveScript& script)
{
    if (std::optional<Record> failure = prepare_a_run(most_seconds_without_waiting)) {
        return {std::move(*failure)};
    }
    reader_ = {};
    replies_ = 0;
    return go_on(script_text(script));
}

std::optional<Record> Runner::prepare_a_run(int most_seconds)
{
    end_any_run();
    most_seconds_ = most_seconds;
    std::optional<Record> failure = host_ ? std::nullopt : start_host();
    if (!failure) {
        prepare_folder();
    }
    return failure;
}

// One that waits can be told to stop, which saves starting its host again.
void Runner::end_any_run()
{
    if (doing_ == Doing::waiting) {
        constexpr Child::Seconds moment(0.3);
        doing_ = Doing::working;
        host_->send(stop_text());
        const std::optional<std::string> line = host_->read_line(moment);
        const HostReport last =
            line && host_->read_line(moment) ? reader_.read(*line) : HostReport{};
        if (last.record.ending == Ending::waiting && !last.is_the_hosts_last &&
            serves_another_run(last.record)) {
            doing_ = Doing::nothing;
        }
    }
    if (doing_ != Doing::nothing) { // or its report would be taken for the next run's
        abandon();
    }
}

void Runner::abandon()
{
    host_.reset();
    doing_ = Doing::nothing;
}

HostReport Runner::go_on(std::string_view answer)
{
    doing_ = Doing::working;
    host_->send(answer);
    const Child::Seconds longest((patience + static_cast<double>(replies_)) * most_seconds_);
    const std::optional<std::string> line = host_->read_line(longest);
    const std::optional<std::string> microseconds = line ? host_->read_line(longest) : std::nullopt;
    HostReport report = microseconds ? reader_.read(*line)
                                     : HostReport{.record = record_of_lost_host(most_seconds_),
                                                  .is_the_hosts_last = true};
    processor_time_ =
        std::chrono::microseconds(std::strtol(microseconds.value_or("").c_str(), nullptr, 10));
    if (note_on_its_letters_) {
        report.record.notes.push_back(*note_on_its_letters_);
    }
    if (report.record.ending == Ending::running) {
        doing_ = report.wait ? Doing::waiting : Doing::working;
        return report;
    }
    explain_the_ending(report);
    if (report.is_the_hosts_last || !serves_another_run(report.record)) {
        host_.reset();
    }
    doing_ = Doing::nothing;
    return report;
}

std::string Runner::had_to_be_stopped(int most_seconds)
{
    return "it was still running after " + std::to_string(most_seconds) +
           " seconds and had to be stopped";
}

Record Runner::record_of_lost_host(int most_seconds)
{
    if (!host_->has_ended()) {
        return {.ending = Ending::limit, .problem = had_to_be_stopped(most_seconds)};
    }
    const std::optional<int> status = host_->exit_status();
    return {.ending = Ending::error, .problem = status ? crash_in_words(*status) : "it crashed"};
}

std::unique_ptr<Runner> runner_for(const Program& program, const CancelFlag& cancel, Extras extras)
{
    return program.language() == Language::python ? python_runner(program, cancel)
                                                  : cpp_runner(program, extras, cancel);
}

} // namespace hitlab
