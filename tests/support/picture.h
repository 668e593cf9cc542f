#pragma once

#include <doctest/doctest.h>
#include <png.h>

#include <cstdint>
#include <string>
#include <vector>

namespace hitlab::tests {

// A PNG file, read by libpng.
class Picture {
public:
    explicit Picture(const std::string& bytes)
    {
        png_image png{};
        png.version = PNG_IMAGE_VERSION;
        REQUIRE(png_image_begin_read_from_memory(&png, bytes.data(), bytes.size()) != 0);
        png.format = PNG_FORMAT_RGB;
        width = png.width;
        height = png.height;
        rgb_.resize(3 * width * height);
        REQUIRE(png_image_finish_read(&png, nullptr, rgb_.data(), 0, nullptr) != 0);
    }

    int at(std::size_t x, std::size_t y) const // 0xRRGGBB
    {
        const std::uint8_t* rgb = &rgb_.at(3 * (y * width + x));
        return rgb[0] * 0x10000 + rgb[1] * 0x100 + rgb[2];
    }

    std::size_t width = 0;
    std::size_t height = 0;

private:
    std::vector<std::uint8_t> rgb_;
};

} // namespace hitlab::tests
