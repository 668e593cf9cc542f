#pragma once

// A game's rules.py, which says in Python what its compiled rules say.

#include "core/run/rule_line.h"

namespace hitlab {

struct PythonFunction {
    std::string_view name;
    std::string_view space; // the class that it stands in, which is named after a mistake
    RuleLines lines;
};

std::vector<PythonFunction> python_functions(std::string_view source);

// Gives each Python line the readings of the C++ line that has the same code. Returns the watched
// code for which there is no line.
std::vector<std::string> share_readings(const RuleLines& cpp, RuleLines& python);

} // namespace hitlab
