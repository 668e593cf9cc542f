#pragma once

#include "core/programs/child.h"

#include <functional>

namespace hitlab {

using NextStep = std::function<void()>;
using NumberedTask = std::function<NextStep(std::size_t index, const CancelFlag& cancel)>;

// Each task gives a step, and this thread takes those in the tasks' order. Only a few ever wait, so
// the memory stays flat. A task may throw nothing but Cancelled, as this does once `cancel` is set.
void on_all_cores(std::size_t count, const NumberedTask& task, const CancelFlag& cancel = false);

} // namespace hitlab
