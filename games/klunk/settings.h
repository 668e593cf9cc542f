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
                               .help =
                                   "From the centre of the window to its left and right edges."};
constexpr Parameter half_height{.id = "half_height",
                                .label = "Half height",
                                .unit = "units",
                                .start = half_width.start,
                                .limits = half_width.limits,
                                .handy = half_width.handy,
                                .notch = half_width.notch,
                                .help = "From the centre to the top and bottom edges. It follows "
                                        "the half width until you set it.",
                                .follows = half_width.id};
constexpr Parameter centre_x{.id = "centre_x",
                             .label = "Centre x",
                             .unit = "units",
                             .limits = {-1000, 1000},
                             .help = "The x of the window's centre, where the circle starts."};
constexpr Parameter centre_y{.id = "centre_y",
                             .label = "Centre y",
                             .unit = "units",
                             .limits = {-1000, 1000},
                             .help = "The y of the window's centre, where the circle starts."};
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
constexpr Check half_visible{"half_visible", "Half visible at every edge"};
constexpr Check corners{"corners", "Radius at most one step"};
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
