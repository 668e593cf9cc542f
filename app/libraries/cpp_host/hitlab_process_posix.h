#pragma once

// Forks a fresh process for each run, and keeps it to the limits. A part of hitlab_host.cpp.
// next_script() returns in the process that is to play the script.

#include "hitlab_limits.h"

#include <csignal>
#include <cstdint>
#include <pthread.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/time.h>
#include <sys/wait.h>

namespace hitlab {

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

static std::uintptr_t start_of_the_stack = 0;

// The handler needs a stack of its own, since the program's may be full.
static void catch_crashes()
{
    static char spare[1 << 16];
    stack_t stack = stack_t();
    stack.ss_sp = spare;
    stack.ss_size = sizeof spare;
    sigaltstack(&stack, nullptr);
    start_of_the_stack = reinterpret_cast<std::uintptr_t>(&stack);

    struct sigaction action = {};
    action.sa_flags = SA_SIGINFO | SA_ONSTACK | SA_RESETHAND;
    action.sa_sigaction = [](int, siginfo_t* fault, void*) {
        const std::uintptr_t deepest = 100 << 20;
        const auto depth = start_of_the_stack - reinterpret_cast<std::uintptr_t>(fault->si_addr);
        end_run("error", depth < deepest ? fills_the_stack : strays);
    };
    sigaction(SIGSEGV, &action, nullptr);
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
        set_ending("error", divides_by_zero);
    } else if (signal == SIGSEGV || signal == SIGBUS) {
        set_ending("error", strays);
    } else if (signal == SIGABRT) {
        set_ending("error", aborts);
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
            catch_crashes();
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

} // namespace hitlab

// These sleep on Hitlab's clock. They are weak, so that a program may have a variable called
// `sleep`.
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

#ifdef __linux__
extern "C" int clock_gettime(clockid_t, timespec* reading) noexcept
{
    const double seconds = hitlab::read_clock();
    reading->tv_sec = hitlab::first_second() + static_cast<time_t>(seconds);
    reading->tv_nsec = static_cast<long>((seconds - static_cast<long>(seconds)) * 1e9);
    return 0;
}
#endif
