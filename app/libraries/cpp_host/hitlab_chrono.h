#pragma once

// Puts <chrono> and <thread> on Hitlab's clock, for a program that uses them. Each system's library
// reaches the real clock in a way of its own, so it is their names that are replaced.

#include "hitlab_record.h"

#include <chrono>
#include <thread>

namespace std {
namespace chrono {

template <typename Real>
struct hitlab_in_place_of : Real {
    using duration = typename Real::duration;
    using time_point = chrono::time_point<hitlab_in_place_of, duration>;

    static time_point now()
    {
        const chrono::duration<double> passed(::hitlab::read_clock());
        return from_time_t(::hitlab::first_second()) + duration_cast<duration>(passed);
    }
    static time_t to_time_t(time_point when)
    {
        return duration_cast<seconds>(when.time_since_epoch()).count();
    }
    static time_point from_time_t(time_t when) { return time_point(seconds(when)); }
};

using hitlab_system_clock = hitlab_in_place_of<system_clock>;
using hitlab_steady_clock = hitlab_in_place_of<steady_clock>;
using hitlab_high_resolution_clock = hitlab_in_place_of<high_resolution_clock>;

} // namespace chrono

namespace this_thread {

template <typename Count, typename Unit>
void hitlab_sleep_for(chrono::duration<Count, Unit> length)
{
    ::hitlab::pause_for(chrono::duration<double>(length).count());
}

template <typename Clock, typename Length>
void hitlab_sleep_until(chrono::time_point<Clock, Length> when)
{
    hitlab_sleep_for(when - Clock::now());
}

} // namespace this_thread
} // namespace std

#define system_clock hitlab_system_clock
#define steady_clock hitlab_steady_clock
#define high_resolution_clock hitlab_high_resolution_clock
#define sleep_for hitlab_sleep_for
#define sleep_until hitlab_sleep_until
