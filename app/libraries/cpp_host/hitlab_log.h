#pragma once

// One run's record, written as the JSON of app/core/programs/wire.h. A part of hitlab_host.cpp.

#include "hitlab_record.h"

#include <cstdio>
#include <cstdlib>
#include <cstring>

namespace hitlab {

const std::size_t most_output = 1000000; // bytes in one tested run
const std::size_t most_output_in_haste = 50000;
const std::size_t bytes_in_a_number = 8;
const std::size_t bytes_in_a_report = 100000; // of a live run

// It holds no pointers, so that the process that outlives the run can read it.
struct Log {
    struct State {
        std::size_t length;
        std::size_t output;
        int last_line;
        int fixed_seed_line;
        int line_at_infinity;
        bool has_read_the_date;
        bool has_paused;
        bool is_live;
        bool is_hasty;
        char ending[16];
        char problem[300];
    } state;
    char events[16 * most_output];
};

static Log* run_log = nullptr;

static void leave_run(); // at once, with the log as it is
static void send_report(const std::string& fields);

static void set_ending(const char* kind, const std::string& problem)
{
    Log::State& state = run_log->state;
    if (state.ending[0] == '\0') {
        std::snprintf(state.ending, sizeof state.ending, "%s", kind);
        std::snprintf(state.problem, sizeof state.problem, "%s", problem.c_str());
    }
}

static void end_run(const char* kind, const std::string& problem)
{
    set_ending(kind, problem);
    leave_run();
}

// Other bytes pass as they are, and Hitlab marks those that are not UTF-8.
static std::string json_text(const std::string& text)
{
    std::string json = "\"";
    for (const char letter : text) {
        if (static_cast<unsigned char>(letter) < ' ' || letter == '"' || letter == '\\') {
            char escape[8];
            std::snprintf(escape, sizeof escape, "\\u%04x", letter);
            json += escape;
        } else {
            json += letter;
        }
    }
    return json + "\"";
}

static std::string json_numbers(const double* numbers, int count)
{
    std::string json;
    for (int index = 0; index < count; ++index) {
        char digits[32];
        std::snprintf(digits, sizeof digits, "%.17g", numbers[index]);
        if (char* comma = std::strchr(digits, ',')) { // the program may have set a locale
            *comma = '.';
        }
        json += index == 0 ? "" : ",";
        json += digits;
    }
    return json;
}

static void spend(std::size_t bytes)
{
    run_log->state.output += bytes;
    const std::size_t most = run_log->state.is_hasty ? most_output_in_haste : most_output;
    if (run_log->state.output > most && !run_log->state.is_live) {
        end_run("endless", "it printed or drew more than 1 MB in one run");
    }
}

static void add_event(int line, std::size_t bytes, const std::string& fields)
{
    Log::State& state = run_log->state;
    const std::string event =
        (state.length == 0 ? "[" : ",[") + std::to_string(line) + "," + fields + "]";
    state.last_line = line > 0 ? line : state.last_line;
    const bool fits = state.length + event.size() <= sizeof run_log->events;
    if (!fits) {
        end_run("limit", "it printed or drew more than 16 MB at once");
    }
    spend(bytes + bytes_in_a_number);
    std::memcpy(run_log->events + state.length, event.data(), event.size());
    state.length += event.size();
    if (state.is_live && state.length > bytes_in_a_report) {
        send_report("");
    }
}

static std::string json_notes()
{
    const Log::State& state = run_log->state;
    std::string notes;
    const auto add = [&notes](const std::string& note) {
        notes += (notes.empty() ? "" : ",") + json_text(note);
    };
    if (state.has_paused) {
        add("Hitlab skips the program's pauses.");
    }
    if (state.fixed_seed_line > 0) {
        add("Line " + std::to_string(state.fixed_seed_line) +
            " has a fixed seed, so the real program gets the same random numbers every time.");
    }
    if (state.line_at_infinity > 0) {
        add("Line " + std::to_string(state.line_at_infinity) +
            " draws at a place that is infinite or no number, so that is left out.");
    }
    if (state.has_read_the_date) {
        add("Its time of day is made up, so that a run can be repeated.");
    }
    return notes;
}

// The events since the last report, and then `fields`, each with a comma before it.
static void write_report(std::FILE* wire, const std::string& fields, double processor_seconds)
{
    std::fputs("{\"events\":[", wire);
    std::fwrite(run_log->events, 1, run_log->state.length, wire);
    run_log->state.length = 0;
    std::fprintf(wire, "],\"notes\":[%s]%s}\n%.0f\n", json_notes().c_str(), fields.c_str(),
                 processor_seconds * 1e6);
    std::fflush(wire);
}

// Where a crash or an endless loop is cannot be known, only what the program did last.
static std::string ending_field()
{
    set_ending("finished", "");
    const Log::State& state = run_log->state;
    std::string problem = state.problem;
    const int line = problem.empty() ? 0 : state.last_line;
    if (line > 0) {
        problem += ", at or after line " + std::to_string(line);
    }
    return ",\"ending\":[" + json_text(state.ending) + "," + json_text(problem) + "," +
           std::to_string(line) + "]";
}

} // namespace hitlab
