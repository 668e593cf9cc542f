#pragma once

// One run's record, written as the JSON of app/core/programs/wire.h. A part of hitlab_host.cpp.

#include "hitlab_record.h"

#include <cstdio>
#include <cstdlib>
#include <cstring>

namespace hitlab {

const std::size_t most_output = 1000000; // bytes in one run
const std::size_t bytes_in_a_number = 8;

// It holds no pointers, so that the process that outlives the run can read it.
struct Log {
    struct State {
        std::size_t length;
        std::size_t output;
        int last_line;
        int fixed_seed_line;
        bool has_paused;
        char ending[16];
        char problem[300];
    } state;
    char events[16 * most_output];
};

static Log* run_log = nullptr;

static void leave_run(); // at once, with the log as it is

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

// How many bytes the UTF-8 letter at `text` has, or 0 if it is none.
static std::size_t letter_length(const unsigned char* text)
{
    const unsigned first = text[0];
    if (first < 0xC2 || first > 0xF4) {
        return 0;
    }
    const std::size_t length = first < 0xE0 ? 2 : first < 0xF0 ? 3 : 4;
    const unsigned least = first == 0xE0 ? 0xA0 : first == 0xF0 ? 0x90 : 0x80;
    const unsigned most = first == 0xED ? 0x9F : first == 0xF4 ? 0x8F : 0xBF;
    for (std::size_t index = 1; index < length; ++index) {
        if ((text[index] & 0xC0) != 0x80) {
            return 0;
        }
    }
    return text[1] >= least && text[1] <= most ? length : 0;
}

// A byte that is not UTF-8 is read as Latin-1.
static std::string json_text(const std::string& text)
{
    const unsigned char* bytes = reinterpret_cast<const unsigned char*>(text.c_str());
    std::string json = "\"";
    for (std::size_t index = 0; index < text.size(); ++index) {
        const unsigned byte = bytes[index];
        if (const std::size_t length = letter_length(bytes + index)) {
            json.append(text, index, length);
            index += length - 1;
        } else if (byte < ' ' || byte > '~' || byte == '"' || byte == '\\') {
            char escape[8];
            std::snprintf(escape, sizeof escape, "\\u%04x", byte);
            json += escape;
        } else {
            json += text[index];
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
    if (run_log->state.output > most_output) {
        end_run("limit", "it printed or drew more than 1 MB in one run");
    }
}

static void add_event(int line, std::size_t bytes, const std::string& fields)
{
    Log::State& state = run_log->state;
    const std::string event =
        (state.length == 0 ? "[" : ",[") + std::to_string(line) + "," + fields + "]";
    state.last_line = line > 0 ? line : state.last_line;
    const bool fits = state.length + event.size() <= sizeof run_log->events;
    spend(fits ? bytes + bytes_in_a_number : most_output + 1);
    std::memcpy(run_log->events + state.length, event.data(), event.size());
    state.length += event.size();
}

static std::string json_notes()
{
    const Log::State& state = run_log->state;
    std::string notes = state.has_paused ? json_text("Hitlab skips the program's pauses.") : "";
    if (state.fixed_seed_line > 0) {
        notes += notes.empty() ? "" : ",";
        notes += json_text("Line " + std::to_string(state.fixed_seed_line) +
                           " has a fixed seed, so the real program gets the same random numbers "
                           "every time.");
    }
    return notes;
}

// Where a crash or an endless loop is cannot be known, only what the program did last.
static void send_record(std::FILE* wire, double processor_seconds)
{
    set_ending("finished", "");
    const Log::State& state = run_log->state;
    std::string problem = state.problem;
    const int line = problem.empty() ? 0 : state.last_line;
    if (line > 0) {
        problem += ", at or after line " + std::to_string(line);
    }
    std::fputs("{\"events\":[", wire);
    std::fwrite(run_log->events, 1, state.length, wire);
    std::fprintf(wire, "],\"ending\":[\"%s\",%s,%d],\"notes\":[%s]}\n", state.ending,
                 json_text(problem).c_str(), line, json_notes().c_str());
    std::fprintf(wire, "%.0f\n", processor_seconds * 1e6);
    std::fflush(wire);
}

} // namespace hitlab
