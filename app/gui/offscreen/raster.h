#pragma once

// Draws ImGui's triangles without a graphics card, so that a picture needs no display.

#include <imgui.h>

#include <cstdint>
#include <string>
#include <vector>

namespace hitlab::gui {

struct Image {
    int width = 0;
    int height = 0;
    std::vector<std::uint8_t> rgb; // row by row, from the top
};

// A copy of all that a frame draws, so that it can be filled later and on any thread.
struct Mesh {
    struct Texture {
        int width = 0;
        int height = 0;
        std::vector<std::uint8_t> opacity; // of the font's, which is white
        std::vector<ImU32> colours;        // or else of a picture
    };
    struct Batch {
        std::vector<ImDrawVert> corners; // three for each triangle
        ImVec4 clip;
        std::size_t texture = 0;
    };

    explicit Mesh(const ImDrawData& data);

    ImVec2 size;
    std::vector<Texture> textures;
    std::vector<Batch> batches;
};

Image plain_image(ImVec2 size, ImU32 colour);
Image rasterise(const Mesh& mesh, Image background);
Image rasterise(const ImDrawData& data, ImU32 background);
std::string encode_png(const Image& image);

} // namespace hitlab::gui
