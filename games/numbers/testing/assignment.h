#pragma once

#include "kit/testing/assignment.h"

namespace hitlab::numbers::testing {

const Assignment& assignment();
Record own_program(const Setup& setup, const Script& script);

} // namespace hitlab::numbers::testing
