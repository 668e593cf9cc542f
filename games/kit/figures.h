#pragma once

#include "kit/geometry.h"

#include <string>
#include <vector>

namespace hitlab {

// Rounds the figures of one sentence alike. It keeps two decimals, or as many more as it takes for
// each value to stay on its own side of its limit, so that nobody reads "at 250, below 250".
class Figures {
public:
    struct Beside {
        double value = 0;
        double limit = 0;
    };

    explicit Figures(const std::vector<Beside>& comparisons);
    static std::vector<Beside> beside_the_edges(Point point, Box box);

    std::string of(double value) const;
    std::string of(Point point) const; // "(105.5, 248.54)"

private:
    int decimals_ = 2;
};

std::string in_full(double limit); // with all the decimals that the rules use

} // namespace hitlab
