#include "kit/trace.h"

#include "kit/geometry.h"
#include "kit/number_text.h"

namespace hitlab {

std::string Reading::values() const
{
    if (!result) {
        // Rounding 2.0999999999999996 to 2.1 would hide the very thing that may decide.
        const bool is_nearly_round = tidy(left) != left && tidy(left) == round_to(left, 2);
        return is_nearly_round && tidy(left) != 0 ? exact(left) : apart_from(left, 0);
    }
    if (comparison.empty()) {
        return *result ? "true" : "false";
    }
    return apart_from(left, right) + " " + std::string(comparison) + " " + apart_from(right, left);
}

Trace Trace::recording()
{
    Trace trace;
    trace.recording_ = true;
    return trace;
}

void Trace::keep(const Reading& reading)
{
    readings_.push_back(reading);
}

} // namespace hitlab
