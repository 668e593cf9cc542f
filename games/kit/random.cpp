#include "kit/random.h"

#include <bit>

namespace hitlab {

std::uint64_t Random::next()
{
    state_ += 0x9e3779b97f4a7c15U;
    std::uint64_t mixed = state_;
    mixed = (mixed ^ (mixed >> 30U)) * 0xbf58476d1ce4e5b9U;
    mixed = (mixed ^ (mixed >> 27U)) * 0x94d049bb133111ebU;
    return mixed ^ (mixed >> 31U);
}

// Drawing again, not taking a remainder, keeps it fair. It also makes below(100) and below(101)
// agree until a 100 comes up, so an off-by-one mistake changes only the boards that it should.
int Random::below(int count)
{
    const auto limit = static_cast<std::uint64_t>(count < 1 ? 1 : count);
    const std::uint64_t mask = std::bit_ceil(limit) - 1;
    std::uint64_t value = next() & mask;
    while (value >= limit) {
        value = next() & mask;
    }
    return static_cast<int>(value);
}

int Random::between(int lowest, int highest)
{
    return lowest + below(highest - lowest + 1);
}

double Random::decimal(double from, double to)
{
    const double share = static_cast<double>(next() >> 11U) * 0x1p-53; // a double holds 53 bits
    return from + share * (to - from);
}

} // namespace hitlab
