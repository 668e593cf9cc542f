#pragma once

#include "kit/scene.h"

namespace hitlab::numbers {

namespace setting {
constexpr Parameter count{.id = "count",
                          .label = "Count",
                          .unit = "numbers",
                          .start = 10,
                          .limits = {1, 100},
                          .kind = Kind::whole,
                          .effect = Effect::deals_again,
                          .help = "How many different numbers are dealt."};
constexpr Parameter lowest{.id = "lowest",
                           .label = "Lowest",
                           .unit = "value",
                           .start = 0,
                           .limits = {-999, 999},
                           .handy = {-100, 100},
                           .kind = Kind::whole,
                           .effect = Effect::deals_again,
                           .help = "The smallest value that can be dealt."};
constexpr Parameter highest{.id = "highest",
                            .label = "Highest",
                            .unit = "value",
                            .start = 100,
                            .limits = {-999, 999},
                            .handy = {0, 200},
                            .kind = Kind::whole,
                            .effect = Effect::deals_again,
                            .help = "The largest value that can be dealt."};
constexpr Parameter margin{.id = "margin",
                           .label = "Margin",
                           .unit = "px",
                           .start = 20,
                           .limits = {0, 240},
                           .kind = Kind::whole,
                           .effect = Effect::deals_again,
                           .help = "How far every number's centre stays from the window's edge."};
constexpr Parameter hit_radius{.id = "hit_radius",
                               .label = "Hit radius",
                               .unit = "px",
                               .start = 5,
                               .limits = {0, 100},
                               .handy = {0, 40},
                               .notch = 0.5,
                               .help = "How far from a number's centre a click still counts."};
} // namespace setting

namespace outcome {
constexpr Outcome waiting{"waiting"};
constexpr Outcome started{"started"};
constexpr Outcome good{"good", Tone::good};
constexpr Outcome oops{"oops", Tone::bad};
constexpr Outcome clear{"clear", Tone::good};
} // namespace outcome

namespace overlay {
constexpr Overlay circles{"circles", "Hit circles", "Where a click counts for each number."};
constexpr Overlay distance{"distance", "Distance to the pointer",
                           "From the pointer to the nearest number, with dx and dy."};
constexpr Overlay clicks{
    "clicks", "Past clicks",
    "The last one and each Oops show how far they were from the number that was due."};
constexpr Overlay margin{"margin", "Margin", "Every centre lies inside this square."};
constexpr Overlay due{"due", "The number that is due", "Marks the one to click next.", Starts::off};
} // namespace overlay

} // namespace hitlab::numbers
