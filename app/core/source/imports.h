#pragma once

// What a source imports and defines. It goes by words alone, so the source need not compile.

#include <set>
#include <string>
#include <string_view>

namespace hitlab {

using Modules = std::set<std::string, std::less<>>;

// Without extensions: `#include "ccc_win.cpp"` uses ccc_win.
Modules modules_used_by(const std::string& source);
Modules classes_in(std::string_view source);

} // namespace hitlab
