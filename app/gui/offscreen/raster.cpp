#include "gui/offscreen/raster.h"

#include <png.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <cstring>
#include <stdexcept>
#include <utility>

namespace hitlab::gui {
namespace {

using Triangle = std::array<ImDrawVert, 3>;
using Weights = std::array<double, 3>;

double channel(ImU32 colour, std::size_t index)
{
    return colour >> (8 * index) & 0xFFU;
}

void paint_pixel(std::uint8_t* pixel, ImU32 colour)
{
    for (std::size_t index = 0; index < 3; ++index) {
        pixel[index] = static_cast<std::uint8_t>(channel(colour, index));
    }
}

// Twice the signed area of the triangle from, to, (x, y).
double side_of(ImVec2 from, ImVec2 to, double x, double y)
{
    return (from.x - x) * (to.y - y) - (from.y - y) * (to.x - x);
}

// Of two triangles that share an edge, exactly one draws the pixels that lie on it.
bool owns_edge(ImVec2 from, ImVec2 to)
{
    return to.y < from.y || (to.y == from.y && to.x > from.x);
}

// Mixes the four texels round a place, as OpenGL does. `value_of` takes a texel's index.
template <typename ValueOf>
double sample_at(const Mesh::Texture& texture, double u, double v, ValueOf value_of)
{
    const double x = u * texture.width - 0.5;
    const double y = v * texture.height - 0.5;
    const auto at = [&](double column, double row) -> double {
        const int index = std::clamp(static_cast<int>(row), 0, texture.height - 1) * texture.width +
                          std::clamp(static_cast<int>(column), 0, texture.width - 1);
        return value_of(static_cast<std::size_t>(index));
    };
    const double left = std::floor(x);
    const double top = std::floor(y);
    return std::lerp(std::lerp(at(left, top), at(left + 1, top), x - left),
                     std::lerp(at(left, top + 1), at(left + 1, top + 1), x - left), y - top);
}

void blend(std::uint8_t* pixel, const Triangle& corners, Weights weights,
           const Mesh::Texture& texture)
{
    const auto mix = [&](auto value_of) {
        return weights[0] * value_of(corners[0]) + weights[1] * value_of(corners[1]) +
               weights[2] * value_of(corners[2]);
    };
    const double u = mix([](const ImDrawVert& one) { return one.uv.x; });
    const double v = mix([](const ImDrawVert& one) { return one.uv.y; });
    if (!texture.colours.empty()) {
        for (std::size_t index = 0; index < 3; ++index) {
            const auto ink = [&](std::size_t at) { return channel(texture.colours[at], index); };
            pixel[index] = static_cast<std::uint8_t>(std::lround(sample_at(texture, u, v, ink)));
        }
        return;
    }
    const double coverage =
        sample_at(texture, u, v, [&](std::size_t at) { return texture.opacity[at]; }) / 255;
    const double opacity =
        coverage * mix([](const ImDrawVert& one) { return channel(one.col, 3); }) / 255;
    for (std::size_t index = 0; index < 3; ++index) {
        const double ink = mix([index](const ImDrawVert& one) { return channel(one.col, index); });
        pixel[index] =
            static_cast<std::uint8_t>(std::lround(pixel[index] + (ink - pixel[index]) * opacity));
    }
}

void fill(Image& image, Triangle corners, ImVec4 clip, const Mesh::Texture& texture)
{
    double area = side_of(corners[0].pos, corners[1].pos, corners[2].pos.x, corners[2].pos.y);
    if (area < 0) {
        std::swap(corners[1], corners[2]);
        area = -area;
    }
    const auto [left, right] = std::minmax({corners[0].pos.x, corners[1].pos.x, corners[2].pos.x});
    const auto [top, bottom] = std::minmax({corners[0].pos.y, corners[1].pos.y, corners[2].pos.y});
    const auto within = [](float value, float low, float high, int size) {
        return static_cast<int>(
            std::clamp(std::max(low, std::min(value, high)), 0.0F, static_cast<float>(size)));
    };
    const int last_x = within(right + 1, clip.x, clip.z, image.width);
    const int last_y = within(bottom + 1, clip.y, clip.w, image.height);
    for (int y = within(top, clip.y, clip.w, image.height); y < last_y && area > 0; ++y) {
        for (int x = within(left, clip.x, clip.z, image.width); x < last_x; ++x) {
            Weights weights{};
            bool inside = true;
            for (std::size_t index = 0; index < 3 && inside; ++index) {
                const ImVec2 from = corners[(index + 1) % 3].pos;
                const ImVec2 to = corners[(index + 2) % 3].pos;
                weights[index] = side_of(from, to, x + 0.5, y + 0.5) / area;
                inside = weights[index] > 0 || (weights[index] == 0 && owns_edge(from, to));
            }
            if (inside) {
                blend(&image.rgb[3 * static_cast<std::size_t>(y * image.width + x)], corners,
                      weights, texture);
            }
        }
    }
}

Mesh::Texture copy_of(const ImTextureData& texture)
{
    Mesh::Texture copy{texture.Width, texture.Height};
    if (texture.UseColors) {
        copy.colours.resize(static_cast<std::size_t>(texture.Width) *
                            static_cast<std::size_t>(texture.Height));
        std::memcpy(copy.colours.data(), texture.Pixels, copy.colours.size() * sizeof(ImU32));
        return copy;
    }
    for (int pixel = 1; pixel <= texture.Width * texture.Height; ++pixel) {
        copy.opacity.push_back(texture.Pixels[pixel * texture.BytesPerPixel - 1]);
    }
    return copy;
}

} // namespace

Mesh::Mesh(const ImDrawData& data) : size(data.DisplaySize)
{
    const ImTextureData* copied = nullptr;
    for (const ImDrawList* list : data.CmdLists) {
        for (const ImDrawCmd& command : list->CmdBuffer) {
            if (std::exchange(copied, command.TexRef._TexData) != command.TexRef._TexData) {
                textures.push_back(copy_of(*copied));
            }
            Batch& batch = batches.emplace_back(Batch{{}, command.ClipRect, textures.size() - 1});
            const ImDrawIdx* indices = list->IdxBuffer.Data + command.IdxOffset;
            const ImDrawVert* vertices = list->VtxBuffer.Data + command.VtxOffset;
            for (unsigned at = 0; at < command.ElemCount; ++at) {
                batch.corners.push_back(vertices[indices[at]]);
            }
        }
    }
}

Image plain_image(ImVec2 size, ImU32 colour)
{
    Image image{static_cast<int>(size.x), static_cast<int>(size.y)};
    image.rgb.resize(3 * static_cast<std::size_t>(image.width) *
                     static_cast<std::size_t>(image.height));
    for (std::size_t index = 0; index < image.rgb.size(); index += 3) {
        paint_pixel(&image.rgb[index], colour);
    }
    return image;
}

Image rasterise(const Mesh& mesh, Image background)
{
    Image image = std::move(background);
    for (const auto& [corners, clip, texture] : mesh.batches) {
        for (std::size_t at = 0; at < corners.size(); at += 3) {
            fill(image, {corners[at], corners[at + 1], corners[at + 2]}, clip,
                 mesh.textures[texture]);
        }
    }
    return image;
}

Image rasterise(const ImDrawData& data, ImU32 background)
{
    return rasterise(Mesh(data), plain_image(data.DisplaySize, background));
}

std::string encode_png(const Image& image)
{
    png_image png{};
    png.version = PNG_IMAGE_VERSION;
    png.width = static_cast<png_uint_32>(image.width);
    png.height = static_cast<png_uint_32>(image.height);
    png.format = PNG_FORMAT_RGB;
    png_alloc_size_t size = PNG_IMAGE_PNG_SIZE_MAX(png);
    std::string bytes(size, '\0');
    if (png_image_write_to_memory(&png, bytes.data(), &size, 0, image.rgb.data(), 0, nullptr) ==
        0) {
        throw std::runtime_error(std::string("could not make the picture: ") + png.message);
    }
    bytes.resize(size);
    return bytes;
}

} // namespace hitlab::gui
