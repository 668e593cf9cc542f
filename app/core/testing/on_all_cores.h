#pragma once

#include "core/programs/child.h"

#include <functional>

namespace hitlab {

using Callback = std::function<void()>;
using NumberedTask = std::function<Callback(std::size_t index, const CancelFlag& cancel)>;

// Each task gives a callback, and this thread runs those in the tasks' order. Only a few ever wait,
// so the memory stays flat. A task may throw only Cancelled. So does this, once `cancel` is set.
void on_all_cores(std::size_t count, const NumberedTask& task, const CancelFlag& cancel = false);

} // namespace hitlab
