#pragma once

#include <cstdint>

namespace hitlab {

using Seed = std::uint32_t;

// The SplitMix64 generator. The standard distributions differ between compilers, and a seed must
// deal the same board everywhere and in every release: never change what this class returns.
class Random {
public:
    explicit Random(std::uint64_t seed) : state_(seed) {}

    std::uint64_t next();
    int below(int count);                 // 0 to count - 1, each as likely
    int between(int lowest, int highest); // both ends are possible
    double decimal(double from, double to);
    Random branch() { return Random(next()); } // its draws do not shift this one's

private:
    std::uint64_t state_;
};

} // namespace hitlab
