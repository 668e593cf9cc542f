#pragma once

#include "core/screen.h"

namespace hitlab::cli {

enum class Stream { pipe, terminal };

struct Console {
    std::istream& in;
    std::ostream& out;
    std::ostream& err;
    Stream in_is = Stream::pipe;
    Stream err_is = Stream::pipe;
};

enum class Status { done = 0, failed = 1, bad_input = 2 };

// Runs one command line. `arguments` does not include the program's name.
Status run(std::vector<std::string> arguments, Games games, const Screen& screen,
           const Console& console);

} // namespace hitlab::cli
