#pragma once

#include "core/studies/outcome_map.h"
#include "gui/widgets/look.h"

namespace hitlab::gui {

enum class Colouring { outcome, checks, difference };

struct Shade {
    std::string name; // for the legend
    ImU32 colour = 0;
};

std::vector<Shade> shades_of(std::span<const Outcome> findings); // about a student's program

// Sorts a map's cells into shades.
class MapColours {
public:
    MapColours(const Game& game, Colouring colouring);

    std::size_t shade_of(Cell cell) const;
    const std::vector<Shade>& shades() const { return shades_; }

private:
    Colouring colouring_;
    std::size_t outcome_count_;
    std::vector<Shade> shades_; // the last is for settings that clash
};

} // namespace hitlab::gui
