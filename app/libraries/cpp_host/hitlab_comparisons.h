#pragma once

// Keeps what hitlab_watch.h sees. A part of hitlab_host.cpp.

#include "hitlab_run.h"

namespace hitlab {
namespace {

const int most_watched = 50000;       // comparisons without a wait
const int between_glimpses = 3000000; // comparisons, in a loop that may be endless

} // namespace

bool watches_comparisons()
{
    if (run().watched == most_watched && ++run().unwatched == between_glimpses) {
        run().unwatched = 0;
        send_report(",\"unfinished\":" + json_text(run().unfinished));
    }
    if (run().is_traced && run().watched < most_watched && ++run().watched == most_watched) {
        run().comparisons.clear(); // the next step would take them for its own
    }
    return run().is_traced && run().watched < most_watched;
}

void compared(int line, const char* code, const std::string& left, const char* sign,
              const std::string& right, bool result)
{
    const std::string which = "[" + std::to_string(line) + "," + json_text(code) + ",";
    std::vector<std::string>& all = run().comparisons;
    std::size_t index = 0;
    while (index < all.size() && all[index].compare(0, which.size(), which) != 0) {
        ++index;
    }
    if (index == all.size()) {
        all.push_back(which);
    }
    all[index] = which + "[" + left + ",\"" + sign + "\"," + right + "]," +
                 (result ? "true" : "false") + ",0]";
}

std::string side_of(double number)
{
    return is_finite(number) ? json_numbers(&number, 1) : "\"...\"";
}

std::string side_of(const std::string& text, char quote)
{
    const std::size_t longest = 24;
    return json_text(quote + text.substr(0, longest) + quote +
                     (text.size() > longest ? "..." : ""));
}

} // namespace hitlab
