#include "core/text/edits.h"

#include <algorithm>
#include <vector>

namespace hitlab {

std::string with_edits(std::string_view source, std::span<const Edit> edits)
{
    std::vector<Edit> in_order(edits.begin(), edits.end());
    std::ranges::stable_sort(in_order, {}, &Edit::offset);
    std::string changed;
    std::size_t copied = 0;
    for (const Edit& edit : in_order) {
        changed.append(source.substr(copied, edit.offset - copied)).append(edit.text);
        copied = edit.offset + edit.length;
    }
    return changed.append(source.substr(copied));
}

std::string_view line_of(std::string_view source, int number)
{
    for (; number > 1 && !source.empty(); --number) {
        source.remove_prefix(std::min(source.find_first_of("\r\n"), source.size() - 1));
        source.remove_prefix(source.starts_with("\r\n") ? 2 : 1);
    }
    return source.substr(0, number == 1 ? source.find_first_of("\r\n") : 0);
}

int line_number_at(std::string_view source, std::size_t offset)
{
    int line = 1;
    for (std::size_t at = 0; at < offset; ++at) {
        const bool is_a_lone_return = source[at] == '\r' && source.substr(at, 2) != "\r\n";
        line += source[at] == '\n' || is_a_lone_return ? 1 : 0;
    }
    return line;
}

std::string_view without_indentation(std::string_view line)
{
    return line.substr(std::min(line.find_first_not_of(" \t"), line.size()));
}

} // namespace hitlab
