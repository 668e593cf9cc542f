#pragma once

// Finding things by the names that people type: in any letter case, and with help when misspelt.

#include "kit/bad_input.h"

#include <string>
#include <string_view>
#include <vector>

namespace hitlab {

using Names = std::vector<std::string_view>;

std::string plain_name(std::string_view typed);     // small letters, no spaces around it
std::string in_quotes(std::string_view typed);      // shortened if long, and safe to print
std::string printable(std::string_view text);       // with ? for whatever could steer a terminal
std::string printable_lines(std::string_view text); // the same, but line breaks stay
std::string joined(const Names& names, std::string_view separator = ", ");
bool is_a_slip_for(std::string_view right, std::string_view typed); // one letter, or a swap of two
bool is_one_of(std::string_view text, std::initializer_list<std::string_view> choices);
bool has_any_of(std::string_view text, std::initializer_list<std::string_view> parts);

// "unknown setting 'stpe'; did you mean 'step'? Allowed: half_width, step, radius"
BadInput unknown_name(std::string_view what, std::string_view typed, const Names& allowed);

std::size_t index_of_name(std::string_view what, std::string_view typed, const Names& allowed);

template <typename Items>
Names ids_of(const Items& items)
{
    Names ids;
    for (const auto& item : items) {
        ids.push_back(item.id);
    }
    return ids;
}

template <typename Items>
const auto& find_named(std::string_view what, std::string_view typed, const Items& items)
{
    return items[index_of_name(what, typed, ids_of(items))];
}

// Runs `read`, and puts `place` before the message of any BadInput: "line 3: ...".
template <typename Read>
auto reading(const std::string& place, Read read)
{
    try {
        return read();
    } catch (const BadInput& error) {
        throw BadInput(place + ": " + error.what());
    }
}

} // namespace hitlab
