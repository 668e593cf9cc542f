#include "kit/testing/record.h"

namespace hitlab {

Hue hue_of(std::string_view colour)
{
    return colour.empty() ? Hue::other : Hue::unknown;
}

} // namespace hitlab
