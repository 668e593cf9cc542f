#include "kit/trace.h"

#include "kit/number_text.h"

namespace hitlab {

std::string Reading::values() const
{
    if (!result) {
        return apart_from(left, 0);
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
