#pragma once

// Hitlab's stand-in for Horstmann's time of day.

#include "hitlab_record.h"

using namespace std;

class Time {
public:
    Time() : seconds_(static_cast<int>(hitlab::time_of_day())) {}
    Time(int hours, int minutes, int seconds) : seconds_((hours * 60 + minutes) * 60 + seconds) {}

    int get_hours() const { return seconds_ / 3600; }
    int get_minutes() const { return seconds_ / 60 % 60; }
    int get_seconds() const { return seconds_ % 60; }
    int seconds_from(Time other) const { return seconds_ - other.seconds_; }

    void add_seconds(int seconds)
    {
        const int day = 24 * 3600;
        seconds_ = (seconds_ + seconds % day + day) % day;
    }

private:
    int seconds_; // since midnight
};
