#pragma once

#include "catalog.h"
#include "cli/cli.h"
#include "screen_of_this_build.h"
#include "support/needs.h"

#include <sstream>

namespace hitlab::tests {

struct Output {
    int status = 0;
    std::string out;
    std::string err;

    bool says(std::string_view words) const { return (out + err).find(words) != std::string::npos; }

    std::vector<std::string> lines() const
    {
        std::vector<std::string> all;
        std::istringstream stream(out);
        for (std::string line; std::getline(stream, line);) {
            all.push_back(line);
        }
        return all;
    }
};

inline Output run_hitlab(std::vector<std::string> arguments, const std::string& typed = "",
                         cli::Stream kind = cli::Stream::pipe)
{
    std::istringstream in(typed);
    std::ostringstream out;
    std::ostringstream err;
    Screen screen = screen_of_this_build();
    screen.open_window = [&out](const Opening&) { out << "(a window)"; };
    const cli::Status status =
        cli::run(std::move(arguments), all_games(), screen, {in, out, err, kind, kind});
    return {static_cast<int>(status), out.str(), err.str()};
}

} // namespace hitlab::tests
