#pragma once

#include "core/text/names.h"
#include "core/text/size_limits.h"

#include <istream>
#include <optional>

namespace hitlab::cli {

// Stops just past the limit, so an endless line cannot use up the memory.
inline std::optional<std::string> read_line(std::istream& in)
{
    std::string line;
    char letter = 0;
    while (line.size() <= most_line_bytes && in.get(letter) && letter != '\n') {
        line += letter;
    }
    if (line.ends_with('\r')) {
        line.pop_back();
    }
    return in || !line.empty() ? std::optional(line) : std::nullopt;
}

inline bool is_quit(const std::string& line)
{
    return plain_name(line) == "quit" || plain_name(line) == "q";
}

} // namespace hitlab::cli
