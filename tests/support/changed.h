#pragma once

#include <string>

namespace hitlab::tests {

inline std::string changed(std::string text, std::string_view old, std::string_view replacement)
{
    return text.replace(text.find(old), old.size(), replacement);
}

} // namespace hitlab::tests
