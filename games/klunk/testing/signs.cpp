#include "klunk/testing/assignment.h"
#include "klunk/testing/keys/menu.h"
#include "klunk/testing/keys/search.h"

#include <set>

namespace hitlab::klunk {
namespace {

constexpr std::size_t directions_of_a_sign = 3; // one of the four may be at fault

// In any language, a question whose answers move a circle is one for a direction.
bool is_steered(const Controls& controls)
{
    std::set<Direction> ways;
    for (const Point change : controls.changes.values) {
        if (const std::optional<Direction> way = Frame().direction_of(change)) {
            ways.insert(*way);
        }
    }
    return ways.size() >= directions_of_a_sign;
}

} // namespace

bool shows_a_sign(const Game& /*game*/, Subject& subject, std::string_view source)
{
    const std::string letters = without_gaps(source);
    if (letters.find("klunk!") != std::string::npos ||
        letters.find("\"klunk") != std::string::npos || asks_for_a_direction(subject.run_one({}))) {
        return true;
    }
    const ControlSearch search = find_controls(subject, Terms());
    return search.controls ? is_steered(*search.controls) : asks_for_a_direction(search.record);
}

} // namespace hitlab::klunk
