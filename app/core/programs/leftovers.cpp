#include "core/programs/leftovers.h"

#include <array>
#include <csignal>
#include <system_error>
#include <thread>

#ifndef _WIN32
#include <unistd.h>
#endif

namespace hitlab {
namespace {

struct Leftovers {
    std::recursive_mutex mutex;
    std::list<std::function<void()>> all;
};

Leftovers& leftovers()
{
    static Leftovers& kept = *new Leftovers; // never destroyed: a signal may come during exit
    return kept;
}

void clear_away_and_end(int signal)
{
    const std::lock_guard lock(leftovers().mutex);
    for (const std::function<void()>& clear_away : leftovers().all) {
        clear_away();
    }
    std::signal(signal, SIG_DFL);
    std::raise(signal);
}

#ifdef _WIN32

constexpr std::array ending_signals{SIGINT, SIGBREAK};

void on_signal(int signal) // Windows calls it on a thread of its own
{
    clear_away_and_end(signal);
}

void await_signals() {}

#else

constexpr std::array ending_signals{SIGINT, SIGTERM, SIGHUP};
std::array<int, 2> signal_pipe{};

// A handler may do very little, so it only wakes a thread.
void on_signal(int signal)
{
    [[maybe_unused]] const auto written = write(signal_pipe[1], &signal, sizeof signal);
}

void await_signals()
{
    if (pipe(signal_pipe.data()) != 0) {
        throw std::system_error(errno, std::generic_category(), "could not make a pipe");
    }
    std::thread([] {
        int signal = 0;
        while (read(signal_pipe[0], &signal, sizeof signal) < 0 && errno == EINTR) {
        }
        clear_away_and_end(signal);
    }).detach();
}

#endif

void catch_ending_signals()
{
    await_signals();
    for (const int signal : ending_signals) {
        if (const auto before = std::signal(signal, on_signal); before != SIG_DFL) {
            std::signal(signal, before); // nohup, for one, has chosen to ignore it
        }
    }
}

} // namespace

void outlive_closed_pipes()
{
#ifndef _WIN32
    std::signal(SIGPIPE, SIG_IGN);
#endif
}

std::unique_lock<std::recursive_mutex> hold_off_signals()
{
    static std::once_flag once;
    std::call_once(once, catch_ending_signals);
    return std::unique_lock(leftovers().mutex);
}

Leftover::Leftover(std::function<void()> clear_away)
{
    const auto lock = hold_off_signals();
    place_ = leftovers().all.insert(leftovers().all.begin(), std::move(clear_away));
}

Leftover::~Leftover()
{
    const std::lock_guard lock(leftovers().mutex);
    (*place_)();
    leftovers().all.erase(place_);
}

} // namespace hitlab
