#pragma once

// One run: its steps, and its waits for a reply. A part of hitlab_host.cpp.

#ifdef _WIN32
#include "hitlab_process_windows.h"
#else
#include "hitlab_process_posix.h"
#endif

#include <cfloat>

namespace hitlab {
namespace {

const double tick = 0.01; // seconds

// The program's global variables may be made before this file's, so these are made on first use.
struct Run {
    Script script;
    std::size_t replies_given = 0;
    std::string unfinished; // the console's last line so far
    int console_line = 0;
    int shapes = 0;
    double seconds = 0;
    double seconds_recorded = 0;
    int clock_reads = 0; // since it last moved
    bool is_traced = false;
    int watched = 0;
    int unwatched = 0;
    bool has_cleared = false;             // since the last wait
    std::vector<std::string> comparisons; // the latest of each, in JSON
};

Run& run()
{
    static Run* const only = new Run;
    return *only;
}

bool is_live()
{
    return run_log->state.is_live;
}

// One step of the timeline, with the comparisons that led to it.
void add_step(int line, std::size_t bytes, const std::string& fields)
{
    if (!is_live() && run().seconds != run().seconds_recorded) {
        run().seconds_recorded = run().seconds;
        add_event(0, 0, "\"clock\"," + json_numbers(&run().seconds, 1));
    }
    if (run().is_traced) {
        std::string comparisons;
        for (const std::string& each : run().comparisons) {
            comparisons += (comparisons.empty() ? "" : ",") + each;
        }
        run().comparisons.clear();
        add_event(line, 0, "\"step\",[],[],[" + comparisons + "]");
    }
    add_event(line, bytes, fields);
}

void finish_line()
{
    add_step(run().console_line, 0, "\"said\"," + json_text(run().unfinished));
    run().unfinished.clear();
}

void finish_any_line()
{
    if (!run().unfinished.empty()) {
        finish_line();
    }
}

void finish_run()
{
    finish_any_line();
    if (!run().comparisons.empty()) {
        add_step(0, 0, "\"stopped\"");
    }
}

// `until` is a time in JSON, or null.
Input wait_for(const char* hears, const std::string& until)
{
    stop_timing();
    send_report(",\"unfinished\":" + json_text(run().unfinished) + ",\"waits\":[[" + hears + "]," +
                until + "," + std::to_string(run_log->state.last_line) + "]");
    const Input given = read_input(scripts);
    if (given.kind == "stop") {
        end_run("waiting", "");
    }
    run().seconds = given.seconds;
    run().clock_reads = run().watched = run().unwatched = 0;
    run().has_cleared = false;
    start_timing();
    return given;
}

Reply ask(int line, const std::string& prompt, const char* wants)
{
    finish_any_line();
    add_step(line, prompt.size(),
             "\"asked\"," + json_text(prompt) + ",\"" + wants + "\",null,null");
    if (is_live()) {
        const bool wants_a_click = std::strcmp(wants, "click") == 0;
        return wait_for(wants_a_click ? "\"click\",\"fresh\"" : "\"text\"", "null").reply;
    }
    if (run().replies_given == run().script.replies.size()) {
        end_run("waiting", "");
    }
    start_timing(); // a delay after each move must not add up to the limit
    return run().script.replies[run().replies_given++];
}

bool is_finite(double number)
{
    return number >= -DBL_MAX && number <= DBL_MAX;
}

} // namespace

} // namespace hitlab
