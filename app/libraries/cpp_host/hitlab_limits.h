#pragma once

// What a run may use, and the words for each way that it can fail. A part of hitlab_host.cpp.

#include "hitlab_log.h"
#include "hitlab_script.h"

#ifdef _WIN32
#include <io.h>
#else
#include <unistd.h>
#endif

namespace hitlab {

const unsigned busiest_machine = 3; // how many times its seconds a run may really take
const std::size_t most_memory = std::size_t(1) << 30;
const char* const too_large = "it asked for more than 1 GB of memory";
const char* const divides_by_zero = "it crashed: it divided a whole number by zero";
const char* const strays = "it crashed: it used memory that is not its own";
const char* const fills_the_stack =
    "it crashed: it ran out of stack, as when a function calls itself without end";
const char* const aborts =
    "it crashed: abort() ended it, which the C++ library calls after a misuse of memory";
const char* const starts_another = "Hitlab cannot follow a program that starts another process";

static std::FILE* scripts = nullptr;
static std::FILE* records = nullptr;

// Of the processor, so that a busy machine accuses nobody. It counts from each reply or wait.
static unsigned most_seconds()
{
    return run_log->state.is_live ? 10 : 2;
}

static double most_processor_seconds()
{
    return run_log->state.is_hasty ? 0.02 : most_seconds();
}

static void note_the_end_of_its_time(double processor_seconds)
{
    if (processor_seconds < most_processor_seconds() / 10) {
        set_ending("unsupported", "it waits for something that Hitlab cannot give it");
    }
    set_ending("endless",
               "it was still running after " + std::to_string(most_seconds()) + " seconds");
}

static void follow_the_options(const Script& script)
{
    run_log->state.is_live = script.has("live");
    run_log->state.is_hasty = script.has("hasty");
}

// The program gets an empty console, so nothing that it prints can be taken for the record.
static void take_the_wire(const char* nowhere)
{
    scripts = fdopen(dup(0), "rb");
    records = fdopen(dup(1), "wb");
    if (!std::freopen(nowhere, "r", stdin) || !std::freopen(nowhere, "w", stdout)) {
        std::_Exit(1);
    }
}

} // namespace hitlab
