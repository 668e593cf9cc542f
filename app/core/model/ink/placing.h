#pragma once

// Where a program's drawing goes in the model's window, to be compared there.

#include "core/assignments/model.h"

namespace hitlab {

struct Placing {
    Opened window; // the program's. If it has the model's coordinates, it has that one's size too.
    double scale = 1;
    Point shift;
    bool is_fitted = false; // it has been moved or scaled, so its own window cuts nothing off
    double pen_scale = 1;

    Point in_the_models(Point pixel) const
    {
        return {pixel.x * scale + shift.x, pixel.y * scale + shift.y};
    }
    Point own_place(Point models_pixel) const;
    Shape own_shape(Shape models_shape, const Opened& models_window) const;
};

// Unmoved. Two windows share their middle if both have (0, 0) there, and else their top left.
Placing plain_placing(const Opened& own, const Opened& models);

// In the pixels of its own window.
struct InkExtent {
    Box box;
    Point start; // of its first shape
};

// All that the freedoms allow, the likeliest first.
std::vector<Placing> placings_for(const Placing& plain, InkExtent own, InkExtent models,
                                  const Freedoms& free);

} // namespace hitlab
