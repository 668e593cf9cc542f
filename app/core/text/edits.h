#pragma once

#include <span>
#include <string>
#include <string_view>

namespace hitlab {

// A changed program is the same source with a list of these.
struct Edit {
    std::size_t offset = 0; // in bytes
    std::size_t length = 0; // of what it replaces
    std::string text;
};

// They may come in any order, and must not overlap. Those at one place keep their order.
std::string with_edits(std::string_view source, std::span<const Edit> edits);

// Lines count from 1. One comes without its end, and is empty if there is no such line.
std::string_view line_of(std::string_view source, int number);
int line_number_at(std::string_view source, std::size_t offset);
std::string_view without_indentation(std::string_view line);

} // namespace hitlab
