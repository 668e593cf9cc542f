#pragma once

#include "kit/scene.h"
#include "kit/study.h"

namespace hitlab::klunk {

namespace setting {
constexpr Parameter half_width{.id = "half_width",
                               .label = "Half width",
                               .unit = "units",
                               .start = 250,
                               .limits = {1, 1000},
                               .handy = {10, 500},
                               .notch = 5,
                               .help = "From the centre of the window to each edge."};
constexpr Parameter step{.id = "step",
                         .label = "Step",
                         .unit = "units",
                         .start = 50,
                         .limits = {0.1, 1000},
                         .handy = {1, 200},
                         .help = "How far one move takes the circle."};
constexpr Parameter radius{.id = "radius",
                           .label = "Radius",
                           .unit = "units",
                           .start = 25,
                           .limits = {0.1, 1000},
                           .handy = {1, 200},
                           .help = "The circle's radius."};
} // namespace setting

namespace outcome {
constexpr Outcome ready{"ready"};
constexpr Outcome moved{"moved"};
constexpr Outcome klunk{"klunk", Tone::good};
} // namespace outcome

namespace check {
constexpr Check crossing_moves{"crossing_moves", "Edge to edge in 3 to 10 moves"};
constexpr Check half_visible{"half_visible", "Half visible at an edge"};
constexpr Check corners{"corners", "Half visible beside a corner"};
} // namespace check

namespace overlay {
constexpr Overlay distance{"distance", "Distance to each edge",
                           "From the centre, in units and in moves."};
constexpr Overlay hidden{"hidden", "Hidden part",
                         "The whole circle, with the exact share of it that is visible."};
constexpr Overlay centres{"centres", "Reachable centres", "Everywhere that the centre can land.",
                          Starts::off};
constexpr Overlay trail{"trail", "Trail", "The way that the centre came.", Starts::off};
} // namespace overlay

} // namespace hitlab::klunk
