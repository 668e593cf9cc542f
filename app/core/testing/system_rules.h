#pragma once

// What shells and file systems demand of a name.

#include <string>
#include <string_view>

namespace hitlab {

#ifdef _WIN32
constexpr bool on_windows = true;
#else
constexpr bool on_windows = false;
#endif

// Quoted if a shell needs that, for a command that a person will copy.
std::string as_argument(const std::string& name, const char* if_it_cannot_be_quoted);

// Such as "CON" or "aux.py". Opening one, in any folder, would open that device.
bool is_a_device_on_windows(std::string_view file_name);

} // namespace hitlab
