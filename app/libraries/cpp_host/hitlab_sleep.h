#pragma once

#include "hitlab_record.h"

// Windows's. It is a template so that a program may define its own.
template <typename = void>
void Sleep(double milliseconds)
{
    hitlab::pause_for(milliseconds / 1000);
}
