#pragma once

#include <cstdint>
#include <optional>
#include <string>

namespace hitlab {

using Rgb = std::uint32_t; // 0xRRGGBB

// One of Tk's names, or digits such as "#f80". Nothing for "", "none" or any other.
std::optional<Rgb> rgb_of(std::string_view colour);

std::string as_hex(Rgb colour); // "#ff8800"
bool is_dark(Rgb colour);

} // namespace hitlab
