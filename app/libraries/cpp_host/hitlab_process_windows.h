#pragma once

// On Windows, a run is a process that Hitlab starts and holds to its memory. This keeps it to its
// time, and reports a crash. A part of hitlab_host.cpp.

#include "hitlab_limits.h"

#include <csignal>
#include <fcntl.h>
#if _WIN32_WINNT < 0x0600 // an old MinGW hides what came after Windows 2000
#undef _WIN32_WINNT
#define _WIN32_WINNT 0x0600
#endif
#undef NOMINMAX
#define NOMINMAX
#include <windows.h>

namespace hitlab {

static double processor_seconds()
{
    FILETIME created, ended, kernel, user;
    GetProcessTimes(GetCurrentProcess(), &created, &ended, &kernel, &user);
    return (1e-7 * kernel.dwLowDateTime) + (1e-7 * user.dwLowDateTime); // enough for 7 minutes
}

// Windows cannot fork, so a process plays one script and Hitlab starts the next.
static void leave_run()
{
    write_report(records, ending_field(), processor_seconds());
    std::_Exit(0);
}

static volatile double timed_from = -1; // the processor's seconds; negative while it waits
static volatile unsigned tenths_timed = 0;

static void start_timing()
{
    tenths_timed = 0;
    timed_from = processor_seconds();
}

static void stop_timing()
{
    timed_from = -1;
}

static void send_report(const std::string& fields)
{
    write_report(records, fields, 0);
}

static HANDLE has_crashed = nullptr; // an event
static const char* volatile cause_of_the_crash = nullptr;

static DWORD WINAPI watch_the_run(void*)
{
    while (WaitForSingleObject(has_crashed, 100) == WAIT_TIMEOUT) {
        const double from = timed_from;
        tenths_timed = tenths_timed + 1;
        if (from >= 0 && (processor_seconds() - from > most_processor_seconds() ||
                          tenths_timed > 10 * busiest_machine * most_seconds())) {
            note_the_end_of_its_time(processor_seconds() - from);
            leave_run();
        }
    }
    end_run("error", cause_of_the_crash);
    return 0;
}

// The thread that watches reports it, since this one may have no stack left.
static LONG WINAPI hand_over_a_crash(EXCEPTION_POINTERS* crash)
{
    switch (crash->ExceptionRecord->ExceptionCode) {
    case EXCEPTION_INT_DIVIDE_BY_ZERO:
        cause_of_the_crash = divides_by_zero;
        break;
    case EXCEPTION_ACCESS_VIOLATION:
        cause_of_the_crash = strays;
        break;
    case EXCEPTION_STACK_OVERFLOW:
        cause_of_the_crash = fills_the_stack;
        break;
    default:
        return EXCEPTION_CONTINUE_SEARCH; // a C++ exception comes here too
    }
    SetEvent(has_crashed);
    SleepEx(INFINITE, FALSE);
    return EXCEPTION_CONTINUE_SEARCH;
}

// With no message box, which would wait for a click.
static void catch_crashes()
{
    SetErrorMode(SEM_NOGPFAULTERRORBOX);
    has_crashed = CreateEventA(nullptr, TRUE, FALSE, nullptr);
    AddVectoredExceptionHandler(1, hand_over_a_crash);
    std::signal(SIGABRT, [](int) { end_run("error", aborts); });
}

static Script next_script()
{
    _setmode(0, _O_BINARY);
    take_the_wire("NUL");
    run_log = static_cast<Log*>(std::calloc(1, sizeof(Log)));
    const Script script = read_script(scripts);
    follow_the_options(script);
    start_timing();

    catch_crashes();
    CreateThread(nullptr, 0, watch_the_run, nullptr, 0, nullptr);
    std::atexit(leave_run);
    return script;
}

} // namespace hitlab
