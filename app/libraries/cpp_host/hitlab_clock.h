#pragma once

// The time that a program sees. A part of hitlab_host.cpp.

#include "hitlab_run.h"

namespace hitlab {
namespace {

const int reads_in_a_tick = 200; // by a program that waits by watching the clock
const double shortest_pause = 0.0001;

} // namespace

void pause_for(double seconds)
{
    if (is_live()) {
        const double until = run().seconds + (seconds > shortest_pause ? seconds : shortest_pause);
        wait_for("", json_numbers(&until, 1));
    } else {
        run_log->state.has_paused = true;
        run().seconds += seconds > shortest_pause ? seconds : shortest_pause;
    }
}

// Looking at the clock moves it on, so that a loop that waits for it ends.
double read_clock()
{
    if (!is_live()) {
        run_log->state.has_paused = run_log->state.has_paused || run().seconds > 1;
        return ++run().seconds;
    }
    if (++run().clock_reads > reads_in_a_tick) {
        pause_for(tick);
    }
    return run().seconds;
}

long first_second()
{
    return is_live() ? 1700000000 + run().script.seed % 100000 * 1001L : 0;
}

long time_of_day()
{
    run_log->state.has_read_the_date = is_live();
    return (first_second() + static_cast<long>(read_clock())) % (24 * 3600);
}

} // namespace hitlab
