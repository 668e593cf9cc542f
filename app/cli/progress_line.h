#pragma once

#include "cli/cli.h"

#include <ostream>

namespace hitlab::cli {

// A line that is written over as long work goes on. It appears only at a terminal.
class ProgressLine {
public:
    explicit ProgressLine(const Console& console) : console_(console) {}

    void show(const std::string& words)
    {
        if (console_.err_is == Stream::terminal) {
            const std::string line = words + " Ctrl+C cancels.";
            console_.err << '\r' << line << std::flush;
            length_ = line.size();
        }
    }

    void show_count(std::size_t tested, std::size_t all)
    {
        if (tested < all) {
            show("Tested " + std::to_string(tested) + " of " + std::to_string(all) + ".");
        }
    }

    void clear()
    {
        if (length_ > 0) {
            console_.err << '\r' << std::string(length_, ' ') << '\r' << std::flush;
            length_ = 0;
        }
    }

private:
    const Console& console_;
    std::size_t length_ = 0;
};

} // namespace hitlab::cli
