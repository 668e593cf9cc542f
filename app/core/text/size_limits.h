#pragma once

#include <cstddef>

namespace hitlab {

constexpr std::size_t most_file_bytes = std::size_t{1024} * 1024;
constexpr std::size_t most_line_bytes = 4096; // a longer dotted key overflows toml++'s stack
constexpr std::size_t most_inputs = 10'000;
constexpr std::size_t most_lesson_inputs = 250'000; // every step can inherit a full run
constexpr std::size_t most_cells = 4'000'000;
constexpr std::size_t most_trials = 10'000'000;

constexpr const char* too_many_inputs = "a run is limited to 10,000 inputs";
constexpr const char* too_long_a_line = "a line is limited to 4 KB";
constexpr const char* too_large_a_file = "a file is limited to 1 MB";

} // namespace hitlab
