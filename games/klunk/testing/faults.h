#pragma once

// The rubric, a line at a time. Each function gives the first fault that one walk shows.

#include "kit/testing/results.h"
#include "klunk/testing/walk.h"

namespace hitlab::klunk {

struct Fault {
    std::size_t moves = 0; // of the walk, until it shows
    Finding finding;       // its words go on from "After typing ..., "
};

std::optional<Fault> centre_fault(const Walk& walk, const Controls& controls);
std::optional<Fault> moves_fault(const Walk& walk, const Controls& controls);
std::optional<Fault> stops_fault(const Walk& walk, const Controls& controls);
std::optional<Fault> message_fault(const Walk& walk, const Controls& controls);
std::optional<Fault> half_visible_fault(const Walk& walk, const Controls& controls);
std::optional<Fault> redraw_fault(const Walk& walk, const Controls& controls);

bool stops_rightly(const Walk& walk);

std::string in_full(Point point); // with as many decimals as it has, up to nine
std::string where_it_is(const Frame& frame, Point centre); // "10 past the right edge"

} // namespace hitlab::klunk
