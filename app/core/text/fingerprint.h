#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace hitlab {

// A short name for any text. It is FNV-1a, because it is saved and std::hash varies by compiler.
inline std::string fingerprint(std::string_view text)
{
    std::uint64_t hash = 0xcbf29ce484222325;
    for (const char letter : text) {
        hash = (hash ^ static_cast<unsigned char>(letter)) * 0x100000001b3;
    }
    return std::to_string(hash);
}

} // namespace hitlab
