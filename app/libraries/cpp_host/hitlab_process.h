#pragma once

// Gives each run a fresh process, and keeps it to the limits. A part of hitlab_host.cpp.
// next_script() returns in the process that is to play the script.

#include "hitlab_log.h"
#include "hitlab_script.h"

#ifdef _WIN32
#define NOMINMAX
#include <fcntl.h>
#include <io.h>
#include <windows.h>
#else
#include <csignal>
#include <pthread.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/time.h>
#include <sys/wait.h>
#include <unistd.h>
#endif

namespace hitlab {

const unsigned busiest_machine = 3; // how many times its seconds a run may really take
const std::size_t most_memory = std::size_t(1) << 30;
const char* const too_large = "it asked for more than 1 GB of memory";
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

#ifdef _WIN32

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

static DWORD WINAPI watch_the_time(void*)
{
    while (true) {
        SleepEx(100, FALSE);
        const double from = timed_from;
        tenths_timed = tenths_timed + 1;
        if (from >= 0 && (processor_seconds() - from > most_processor_seconds() ||
                          tenths_timed > 10 * busiest_machine * most_seconds())) {
            note_the_end_of_its_time(processor_seconds() - from);
            leave_run();
        }
    }
}

static LONG WINAPI report_crash(EXCEPTION_POINTERS*)
{
    end_run("error", "it crashed");
    return EXCEPTION_EXECUTE_HANDLER;
}

static Script next_script()
{
    _setmode(0, _O_BINARY);
    take_the_wire("NUL");
    run_log = static_cast<Log*>(std::calloc(1, sizeof(Log)));
    const Script script = read_script(scripts);
    follow_the_options(script);
    start_timing();

    JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits = {};
    limits.BasicLimitInformation.LimitFlags =
        JOB_OBJECT_LIMIT_PROCESS_MEMORY | JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE;
    limits.ProcessMemoryLimit = most_memory;
    const HANDLE job = CreateJobObjectA(nullptr, nullptr);
    SetInformationJobObject(job, JobObjectExtendedLimitInformation, &limits, sizeof limits);
    AssignProcessToJobObject(job, GetCurrentProcess());
    SetErrorMode(SEM_NOGPFAULTERRORBOX);
    SetUnhandledExceptionFilter(report_crash);
    CreateThread(nullptr, 0, watch_the_time, nullptr, 0, nullptr);
    std::atexit(leave_run);
    return script;
}

#else

static void leave_run()
{
    std::_Exit(0);
}

static double seconds_in(timeval time)
{
    return static_cast<double>(time.tv_sec) + 1e-6 * static_cast<double>(time.tv_usec);
}

static void set_timers(double processor_seconds, unsigned real_seconds)
{
    itimerval timer = itimerval();
    const long microseconds = static_cast<long>(processor_seconds * 1e6);
    timer.it_value.tv_sec = microseconds / 1000000;
    timer.it_value.tv_usec = microseconds % 1000000;
    setitimer(ITIMER_PROF, &timer, nullptr);
    alarm(real_seconds);
}

static void start_timing()
{
    set_timers(most_processor_seconds(), busiest_machine * most_seconds());
}

static void stop_timing()
{
    set_timers(0, 0);
}

// A timer that ended the run half way through a report would leave half a line on the wire.
static void send_report(const std::string& fields)
{
    sigset_t all;
    sigset_t before;
    sigfillset(&all);
    sigprocmask(SIG_BLOCK, &all, &before);
    write_report(records, fields, 0);
    sigprocmask(SIG_SETMASK, &before, nullptr);
}

static void set_limits()
{
    const rlimit memory = {most_memory, most_memory};
    const rlimit file = {most_output, most_output};
    const rlimit none = {0, 0};
    setrlimit(RLIMIT_AS, &memory);
    setrlimit(RLIMIT_FSIZE, &file);
    setrlimit(RLIMIT_CORE, &none);
    start_timing();
    pthread_atfork([] { end_run("unsupported", starts_another); }, nullptr, nullptr);
}

static void note_signal(int signal, double processor_seconds)
{
    if (signal == SIGPROF || signal == SIGALRM) {
        note_the_end_of_its_time(processor_seconds);
    } else if (signal == SIGXFSZ) {
        set_ending("limit", "it wrote more than 1 MB to a file");
    } else if (signal == SIGFPE) {
        set_ending("error", "it crashed: it divided a whole number by zero");
    } else if (signal == SIGSEGV || signal == SIGBUS) {
        set_ending("error", "it crashed: it used memory that is not its own");
    } else {
        set_ending("error", "it crashed (signal " + std::to_string(signal) + ")");
    }
}

static Script next_script()
{
    setpgid(0, 0); // Hitlab ends the whole group
    take_the_wire("/dev/null");
    run_log = static_cast<Log*>(
        mmap(nullptr, sizeof(Log), PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANON, -1, 0));
    while (true) {
        const Script script = read_script(scripts);
        run_log->state = Log::State();
        follow_the_options(script);
        const pid_t run = fork();
        if (run == 0) {
            if (!run_log->state.is_live) {
                close(fileno(scripts));
                close(fileno(records));
            }
            set_limits();
            return script;
        }
        int status = 0;
        rusage used = rusage();
        const bool has_run = run > 0 && wait4(run, &status, 0, &used) > 0;
        const double seconds = seconds_in(used.ru_utime) + seconds_in(used.ru_stime);
        if (!has_run) {
            set_ending("unsupported", "this machine could not start another process");
        } else if (WIFSIGNALED(status)) {
            note_signal(WTERMSIG(status), seconds);
        }
        write_report(records, ending_field(), seconds);
    }
}

#endif

} // namespace hitlab

// Every way to sleep is on Hitlab's clock, and on Linux so is <chrono>. They are weak, so that
// a program may have a variable called `sleep`.
#ifdef _WIN32
extern "C" void WINAPI hitlab_sleep(DWORD milliseconds)
{
    hitlab::pause_for(milliseconds / 1e3);
}
#else
extern "C" __attribute__((weak)) int nanosleep(const timespec* length, timespec*)
{
    hitlab::pause_for(length->tv_sec + length->tv_nsec / 1e9);
    return 0;
}

extern "C" __attribute__((weak)) int usleep(useconds_t microseconds)
{
    hitlab::pause_for(microseconds / 1e6);
    return 0;
}

extern "C" __attribute__((weak)) unsigned sleep(unsigned seconds)
{
    hitlab::pause_for(seconds);
    return 0;
}
#endif

#ifdef __linux__
extern "C" int clock_gettime(clockid_t, timespec* reading) noexcept
{
    const double seconds = hitlab::read_clock();
    reading->tv_sec = hitlab::first_second() + static_cast<time_t>(seconds);
    reading->tv_nsec = static_cast<long>((seconds - static_cast<long>(seconds)) * 1e9);
    return 0;
}
#endif
