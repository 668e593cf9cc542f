#pragma once

#include "hitlab_record.h"

#include <unistd.h>

// On other systems the host replaces these two. MinGW's linker would take its own.
#ifdef _WIN32
template <typename = void>
int hitlab_sleep(double seconds)
{
    hitlab::pause_for(seconds);
    return 0;
}

template <typename = void>
int hitlab_usleep(double microseconds)
{
    return hitlab_sleep<>(microseconds / 1e6);
}

#define sleep hitlab_sleep
#define usleep hitlab_usleep
#endif
