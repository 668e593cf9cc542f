#pragma once

// PlutoVG's objects, each freed when its owner goes.

#include "kit/testing/style.h"

#include <plutovg.h>

namespace hitlab {

using OwnedSurface = std::unique_ptr<plutovg_surface_t, decltype(&plutovg_surface_destroy)>;
using OwnedCanvas = std::unique_ptr<plutovg_canvas_t, decltype(&plutovg_canvas_destroy)>;

// It works on the pixels themselves.
inline OwnedSurface surface_of(Pixels& pixels)
{
    auto* bytes = reinterpret_cast<unsigned char*>(pixels.argb.data());
    return {plutovg_surface_create_for_data(bytes, pixels.width, pixels.height, 4 * pixels.width),
            plutovg_surface_destroy};
}

} // namespace hitlab
