#pragma once

// Seeded damage to text. HITLAB_FUZZ_TIMES makes each fuzz test that many times as long, and
// HITLAB_FUZZ_SEED gives it other damage.

#include "kit/random.h"
#include "support/variable.h"

#include <vector>

namespace hitlab::tests {

inline std::size_t fuzz_rounds(std::size_t usual)
{
    return usual * from_environment("HITLAB_FUZZ_TIMES", 1);
}

class Fuzzer {
public:
    // Splinters are pieces that mean something to the reader, which chance would seldom spell.
    Fuzzer(Seed seed, std::vector<std::string> splinters)
        : random_(seed + (std::uint64_t{from_environment("HITLAB_FUZZ_SEED", 0)} << 32U)),
          splinters_(std::move(splinters))
    {
    }

    std::size_t below(std::size_t count)
    {
        return static_cast<std::size_t>(random_.below(static_cast<int>(count)));
    }

    const std::string& one_of(const std::vector<std::string>& texts)
    {
        return texts[below(texts.size())];
    }

    std::string damaged(std::string text)
    {
        for (int blows = random_.between(1, 4); blows > 0; --blows) {
            const std::size_t at = below(text.size() + 1);
            switch (below(4)) {
            case 0:
                text.erase(at, below(8));
                break;
            case 1:
                text.insert(at, one_of(splinters_));
                break;
            case 2: {
                const std::size_t length = below(30);
                text.insert(at, text.substr(below(text.size() + 1), length));
                break;
            }
            default:
                text.replace(at, 1, 1, static_cast<char>(below(256)));
            }
        }
        return text;
    }

private:
    Random random_;
    std::vector<std::string> splinters_;
};

} // namespace hitlab::tests
