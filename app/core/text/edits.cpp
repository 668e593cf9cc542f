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

} // namespace hitlab
