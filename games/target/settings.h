#pragma once

#include "kit/scene.h"
#include "target/field.h"

namespace hitlab::target {

namespace setting {
constexpr Parameter target_x{.id = "target_x",
                             .label = "Target x",
                             .unit = "px",
                             .start = 100,
                             .limits = {-300, 300},
                             .help = "The x of the target's lower-left corner."};
constexpr Parameter target_y{.id = "target_y",
                             .label = "Target y",
                             .unit = "px",
                             .start = 250,
                             .limits = {-300, 300},
                             .help = "The y of the target's lower-left corner."};
constexpr Parameter target_size{.id = "target_size",
                                .label = "Target size",
                                .unit = "px",
                                .start = 25,
                                .limits = {1, 200},
                                .help = "The target's width and height."};
constexpr Parameter force_factor{.id = "force_factor",
                                 .label = "Force factor",
                                 .unit = "px/force",
                                 .start = 30,
                                 .limits = {1, 100},
                                 .notch = 0.5,
                                 .help = "A shot's length is its force times this."};
constexpr Parameter speed{.id = "speed",
                          .label = "Speed",
                          .unit = "level",
                          .start = 1,
                          .limits = {0, 10},
                          .help = "Only the animation: 1 is slow, 10 is fast, 0 is at once."};
} // namespace setting

namespace aim {
constexpr Parameter angle{.id = "angle",
                          .label = "Angle",
                          .unit = "degrees",
                          .start = 45,
                          .limits = {0, full_turn},
                          .notch = 0.1,
                          .kind = Kind::angle,
                          .help = "Anticlockwise from east: 0 is right and 90 is up.",
                          .prompt = "Enter the projectile's angle: "};
constexpr Parameter force{.id = "force",
                          .label = "Force",
                          .unit = "of 10",
                          .start = 5,
                          .limits = {least_force, greatest_force},
                          .notch = 0.05,
                          .help = "A shot's length is this times the force factor.",
                          .prompt = "Enter the launch force (1-10): "};
} // namespace aim

namespace outcome {
constexpr Outcome ready{"ready"};
constexpr Outcome hit{"hit", Tone::good};
constexpr Outcome miss{"miss", Tone::bad};
} // namespace outcome

namespace overlay {
constexpr Overlay distance{"distance", "Distance to the target",
                           "From the shot's end to the target's nearest point."};
constexpr Overlay aim{"aim", "Aim preview", "Where the next shot will go."};
constexpr Overlay earlier{"earlier", "Earlier shots", "They fade as they get older."};
constexpr Overlay bands{"bands", "x and y bands",
                        "What the four comparisons test. A hit lies in both bands.", Starts::off};
constexpr Overlay wedge{"wedge", "Good angles", "The angles at which some force hits.",
                        Starts::off};
constexpr Overlay ring{"ring", "Reach", "Where forces from 1 to 10 can end.", Starts::off};
} // namespace overlay

} // namespace hitlab::target
