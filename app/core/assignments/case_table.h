#pragma once

// One [[case]] of an assignment file.

#include "core/assignments/model.h"
#include "core/files/toml.h"

namespace hitlab {

ModelCase read_case(const toml::node& table); // throws BadInput
std::string case_toml(const ModelCase& one);

} // namespace hitlab
