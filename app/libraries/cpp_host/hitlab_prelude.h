#pragma once

// This comes before the program's first line. It brings few headers, because each brings names
// that a program may use for its own variables, such as `left` and `y1`.

#include "hitlab_record.h"
#include "hitlab_watch.h"

#include <cstdio>
#include <cstdlib>
#include <ctime>

// The second try, for a program that leans on what its own compiler's headers happen to include.
#ifdef HITLAB_LENIENT
#include <algorithm>
#include <cctype>
#include <cmath>
#include <cstring>
#include <iostream>
#include <limits>
#include <sstream>
#endif

#ifdef HITLAB_CONSOLE_LINES
#include <iostream>
#endif

// It comes first so that the program's own global variables start afresh in each run.
static const int hitlab_started = hitlab::start_run();

// The macros below must also work after `std::`.
namespace std {
constexpr auto hitlab_getchar = ::hitlab::next_letter;
constexpr auto hitlab_printf = ::hitlab::print;
constexpr auto hitlab_scanf = ::hitlab::scan;

template <typename Stream>
Stream& hitlab_at(Stream& stream, int line)
{
    ::hitlab::console_line(line);
    return stream;
}

inline time_t hitlab_time(time_t* place)
{
    const time_t now = ::hitlab::first_second() + static_cast<time_t>(::hitlab::read_clock());
    return place != nullptr ? *place = now : now;
}

inline clock_t hitlab_clock()
{
    return static_cast<clock_t>(::hitlab::read_clock() * CLOCKS_PER_SEC);
}

inline int hitlab_system(const char* command, int line = HITLAB_HERE)
{
    return ::hitlab::run_command(line, command);
}

inline FILE* hitlab_stdin()
{
    ::hitlab::unsupported("reading from stdin by name");
    return nullptr;
}

inline int hitlab_fflush()
{
    return 0;
}

inline void hitlab_srand(int line, const char* as_written, unsigned value)
{
    ::hitlab::seed(line, as_written, value);
}
} // namespace std

using std::hitlab_at;
using std::hitlab_clock;
using std::hitlab_fflush;
using std::hitlab_getchar;
using std::hitlab_printf;
using std::hitlab_scanf;
using std::hitlab_srand;
using std::hitlab_stdin;
using std::hitlab_system;
using std::hitlab_time;

#define HITLAB_LINE ::hitlab::own_line(__FILE__, __LINE__)
#undef getchar
#define getchar() hitlab_getchar(HITLAB_LINE)
#define printf(...) hitlab_printf(HITLAB_LINE, __VA_ARGS__)
#define puts(text) hitlab_printf(HITLAB_LINE, "%s\n", text)
#define scanf(...) hitlab_scanf(HITLAB_LINE, __VA_ARGS__)
#undef stdin
#define stdin hitlab_stdin()
#define fflush(...) hitlab_fflush()
#define srand(...) hitlab_srand(HITLAB_LINE, #__VA_ARGS__, __VA_ARGS__)
#define time hitlab_time // not only where it is called, since a variable may have that name
#define clock hitlab_clock
#define system hitlab_system
#ifdef _WIN32
#define _sleep(milliseconds) hitlab::pause_for((milliseconds) / 1e3)
#endif

#ifdef HITLAB_CONSOLE_LINES
#define cout hitlab_at(::std::cout, HITLAB_LINE)
#define cin hitlab_at(::std::cin, HITLAB_LINE)
#endif
