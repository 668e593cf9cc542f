#include "core/pictures/pixels.h"

#include "core/pictures/surfaces.h"

#include <cstring>
#include <stdexcept>

namespace hitlab {

std::optional<Pixels> read_picture(std::string_view file_in_base_64)
{
    const OwnedSurface surface(
        plutovg_surface_load_from_image_base64(file_in_base_64.data(),
                                               static_cast<int>(file_in_base_64.size())),
        plutovg_surface_destroy);
    if (!surface) {
        return std::nullopt;
    }
    Pixels pixels{plutovg_surface_get_width(surface.get()),
                  plutovg_surface_get_height(surface.get())};
    pixels.argb.resize(static_cast<std::size_t>(pixels.width) *
                       static_cast<std::size_t>(pixels.height));
    std::memcpy(pixels.argb.data(), plutovg_surface_get_data(surface.get()),
                4 * pixels.argb.size());
    return pixels;
}

std::string as_rgba(const Pixels& pixels)
{
    std::string rgba(4 * pixels.argb.size(), '\0');
    plutovg_convert_argb_to_rgba(reinterpret_cast<unsigned char*>(rgba.data()),
                                 reinterpret_cast<const unsigned char*>(pixels.argb.data()),
                                 pixels.width, pixels.height, 4 * pixels.width);
    return rgba;
}

std::string as_png(Pixels pixels)
{
    const auto append = [](void* to, void* bytes, int count) {
        static_cast<std::string*>(to)->append(static_cast<char*>(bytes),
                                              static_cast<std::size_t>(count));
    };
    std::string file;
    if (!plutovg_surface_write_to_png_stream(surface_of(pixels).get(), append, &file)) {
        throw std::runtime_error("could not make the picture");
    }
    return file;
}

} // namespace hitlab
