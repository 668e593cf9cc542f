#pragma once

// The rubric, a line at a time. Each function gives the first fault that one walk shows.

#include "klunk/testing/walk.h"

namespace hitlab::klunk {

struct Fault {
    std::size_t moves = 0; // of the walk, until it shows
    std::string what;      // goes on from "After typing ..., "
    std::string expected;
    std::string got;
    int line = 0;
};

using Finding = std::optional<Fault>;

Finding centre_fault(const Walk& walk, const Controls& controls);
Finding moves_fault(const Walk& walk, const Controls& controls);
Finding stops_fault(const Walk& walk, const Controls& controls);
Finding message_fault(const Walk& walk, const Controls& controls);
Finding half_visible_fault(const Walk& walk, const Controls& controls);
Finding redraw_fault(const Walk& walk, const Controls& controls);

bool stops_rightly(const Walk& walk);

std::string in_full(Point point); // with as many decimals as it has, up to nine
std::string where_it_is(const Frame& frame, Point centre); // "10 past the right edge"

} // namespace hitlab::klunk
