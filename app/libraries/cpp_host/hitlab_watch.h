#pragma once

// In the copy of a program that is played, `a < b` in a condition is written
//
//     ::hitlab::left_side(LINE, "a < b", (a)).less((b))
//
// which works each side out once and in order, and records both.

#include "hitlab_record.h"

#include <type_traits>

namespace hitlab {

template <typename Value>
std::string shown(const Value& value, std::true_type /*is_a_number*/)
{
    return side_of(static_cast<double>(value));
}

template <typename Value>
std::string shown(const Value& /*value*/, std::false_type /*is_a_number*/)
{
    return "\"...\"";
}

template <typename Value>
std::string shown(const Value& value)
{
    return shown(value, std::is_arithmetic<Value>());
}

template <std::size_t length>
std::string shown(const char (&text)[length])
{
    return side_of(std::string(text, length).c_str(), '"');
}

inline std::string shown(const std::string& text)
{
    return side_of(text, '"');
}

inline std::string shown(const char& letter)
{
    return side_of(std::string(1, letter), '\'');
}

inline std::string shown(const bool& value)
{
    return value ? "\"true\"" : "\"false\"";
}

template <typename Left>
struct LeftSide {
    int line;
    const char* code;
    const Left& left;

    template <typename Right>
    bool seen(const char* sign, const Right& right, bool result) const
    {
        if (watches_comparisons()) {
            compared(line, code, shown(left), sign, shown(right), result);
        }
        return result;
    }

    // clang-format off
    template <typename Right> bool less(const Right& right) const { return seen("<", right, left < right); }
    template <typename Right> bool more(const Right& right) const { return seen(">", right, left > right); }
    template <typename Right> bool at_most(const Right& right) const { return seen("<=", right, left <= right); }
    template <typename Right> bool at_least(const Right& right) const { return seen(">=", right, left >= right); }
    template <typename Right> bool same(const Right& right) const { return seen("==", right, left == right); }
    template <typename Right> bool other(const Right& right) const { return seen("!=", right, left != right); }
    // clang-format on
};

template <typename Left>
LeftSide<Left> left_side(int line, const char* code, const Left& left)
{
    return LeftSide<Left>{line, code, left};
}

} // namespace hitlab
