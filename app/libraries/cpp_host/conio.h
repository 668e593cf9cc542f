#pragma once

// Hitlab's stand-in for the console's keys on Windows. A key is the first letter of an answer.

#include "hitlab_record.h"

inline int getch(int line = HITLAB_HERE)
{
    return hitlab::next_key(line);
}

inline int _getch(int line = HITLAB_HERE) // NOLINT(bugprone-reserved-identifier)
{
    return getch(line);
}

inline int getche(int line = HITLAB_HERE)
{
    return getch(line);
}

inline int _getche(int line = HITLAB_HERE) // NOLINT(bugprone-reserved-identifier)
{
    return getch(line);
}

// One or two looks may only be meant to throw an old key away.
inline int kbhit()
{
    static int looks = 0;
    return ++looks % 3 == 0 ? 1 : 0;
}

inline int _kbhit() // NOLINT(bugprone-reserved-identifier)
{
    return kbhit();
}

template <typename = void> // so that a program may define its own
void clrscr()
{
}
