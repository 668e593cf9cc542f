#pragma once

#include "core/studies/outcome_map.h"
#include "gui/widgets/look.h"

namespace hitlab::gui {

enum class Colouring { outcome, checks, difference };

// Sorts a map's cells into shades, each with a colour and a name for the legend.
class MapColours {
public:
    struct Shade {
        std::string name;
        ImU32 colour = 0;
    };

    MapColours(const Game& game, Colouring colouring);

    std::size_t shade_of(Cell cell) const;
    const std::vector<Shade>& shades() const { return shades_; }

private:
    Colouring colouring_;
    std::size_t outcome_count_;
    std::vector<Shade> shades_; // the last is for settings that clash
};

} // namespace hitlab::gui
