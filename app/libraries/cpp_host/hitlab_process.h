#pragma once

// Gives each run a fresh process, and keeps it to the limits. A part of hitlab_host.cpp.
// next_script() returns in the process that is to play the script.

#include "hitlab_log.h"

#ifdef _WIN32
#define NOMINMAX
#include <io.h>
#include <windows.h>
#else
#include <csignal>
#include <pthread.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>
#endif

namespace hitlab {

const unsigned most_seconds = 2; // of the processor, so that a busy machine accuses nobody
const unsigned most_seconds_waiting = 6;
const std::size_t most_memory = std::size_t(1) << 30;
const char* const too_long = "it was still running after 2 seconds";
const char* const too_large = "it asked for more than 1 GB of memory";
const char* const starts_another = "it started another process";

static std::FILE* scripts = nullptr;
static std::FILE* records = nullptr;

// The program gets an empty console, so nothing that it prints can be taken for the record.
static void take_the_wire(const char* nowhere)
{
    scripts = fdopen(dup(0), "r");
    records = fdopen(dup(1), "w");
    if (!std::freopen(nowhere, "r", stdin) || !std::freopen(nowhere, "w", stdout)) {
        std::_Exit(1);
    }
}

static std::string read_script()
{
    std::string line;
    for (int letter = std::fgetc(scripts); letter != '\n'; letter = std::fgetc(scripts)) {
        if (letter == EOF) {
            std::_Exit(0);
        }
        line += static_cast<char>(letter);
    }
    return line;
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
    send_record(records, processor_seconds());
    std::_Exit(0);
}

static DWORD WINAPI watch_the_time(void*)
{
    for (unsigned tenths = 0;
         tenths < 10 * most_seconds_waiting && processor_seconds() < most_seconds; ++tenths) {
        SleepEx(100, FALSE);
    }
    end_run("limit", too_long);
    return 0;
}

static LONG WINAPI report_crash(EXCEPTION_POINTERS*)
{
    end_run("error", "it crashed");
    return EXCEPTION_EXECUTE_HANDLER;
}

static std::string next_script()
{
    take_the_wire("NUL");
    run_log = static_cast<Log*>(std::calloc(1, sizeof(Log)));
    const std::string script = read_script();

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

static void set_limits()
{
    const rlimit seconds = {most_seconds, most_seconds + 1};
    const rlimit memory = {most_memory, most_memory};
    const rlimit file = {most_output, most_output};
    const rlimit none = {0, 0};
    setrlimit(RLIMIT_CPU, &seconds);
    setrlimit(RLIMIT_AS, &memory);
    setrlimit(RLIMIT_FSIZE, &file);
    setrlimit(RLIMIT_CORE, &none);
    alarm(most_seconds_waiting);
    pthread_atfork([] { end_run("limit", starts_another); }, nullptr, nullptr);
}

static void note_signal(int signal)
{
    if (signal == SIGXCPU || signal == SIGALRM) {
        set_ending("limit", too_long);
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

static std::string next_script()
{
    setpgid(0, 0); // Hitlab ends the whole group
    take_the_wire("/dev/null");
    run_log = static_cast<Log*>(
        mmap(nullptr, sizeof(Log), PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANON, -1, 0));
    while (true) {
        const std::string script = read_script();
        run_log->state = Log::State();
        const pid_t run = fork();
        if (run == 0) {
            close(fileno(scripts));
            close(fileno(records));
            set_limits();
            return script;
        }
        int status = 0;
        rusage used = rusage();
        if (run < 0 || wait4(run, &status, 0, &used) < 0) {
            set_ending("unsupported", "this machine could not start another process");
        } else if (WIFSIGNALED(status)) {
            note_signal(WTERMSIG(status));
        }
        send_record(records, seconds_in(used.ru_utime) + seconds_in(used.ru_stime));
    }
}

#endif

} // namespace hitlab

// Every way to sleep returns at once.
#ifdef _WIN32
extern "C" void WINAPI hitlab_sleep(DWORD)
{
    hitlab::run_log->state.has_paused = true;
}
#else
extern "C" int nanosleep(const timespec*, timespec*)
{
    hitlab::run_log->state.has_paused = true;
    return 0;
}

extern "C" int usleep(useconds_t)
{
    return nanosleep(nullptr, nullptr);
}

extern "C" unsigned sleep(unsigned)
{
    return static_cast<unsigned>(nanosleep(nullptr, nullptr));
}
#endif
