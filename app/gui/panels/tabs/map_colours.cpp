#include "gui/panels/tabs/map_colours.h"

#include "core/text/names.h"

#include <bit>

namespace hitlab::gui {

std::vector<Shade> shades_of(std::span<const Outcome> findings)
{
    // The faults differ in darkness too, and all are darker than what is no fault.
    const std::array faults{colour(Ink::bad), colour(Ink::measure, 0.55), colour(Ink::ghost, 0.75),
                            colour(Ink::text, 0.9), colour(Ink::accent, 0.6)};
    const std::array harmless{colour(Ink::accent, 0.08), colour(Ink::faint, 0.25),
                              colour(Ink::glow, 0.3)};
    std::size_t fault_count = 0;
    std::size_t harmless_count = 0;
    std::vector<Shade> shades;
    for (const Outcome& finding : findings) {
        ImU32 shade = colour(Ink::good, 0.45);
        if (finding.tone == Tone::bad) {
            shade = faults.at(fault_count++ % faults.size());
        } else if (finding.tone == Tone::neutral) {
            shade = harmless.at(harmless_count++ % harmless.size());
        }
        shades.push_back({std::string(finding.id), shade});
    }
    return shades;
}

MapColours::MapColours(const Game& game, Colouring colouring)
    : colouring_(colouring), outcome_count_(game.outcomes.size())
{
    // What the player is looking for is strong and the rest is pale, so that hue alone never has
    // to tell them apart.
    if (colouring == Colouring::checks) {
        const std::array<ImU32, 3> pale{colour(Ink::accent, 0.25), colour(Ink::faint, 0.18),
                                        colour(Ink::measure, 0.55)};
        shades_.push_back({"all checks pass", colour(Ink::good)});
        for (const Check& check : game.checks) {
            shades_.push_back(
                {"not " + plain_name(check.title), pale.at((shades_.size() - 1) % pale.size())});
        }
    } else {
        const double strength = colouring == Colouring::difference ? 0.4 : 0.85;
        for (const Outcome& outcome : game.outcomes) {
            const double shade = 0.1 + 0.08 * static_cast<double>(shades_.size() % 4);
            const ImU32 pale = colour(outcome.tone == Tone::bad ? Ink::bad : Ink::accent,
                                      outcome.tone == Tone::bad ? 0.2 : shade);
            shades_.push_back({std::string(outcome.id),
                               outcome.tone == Tone::good ? colour(Ink::good, strength) : pale});
        }
        shades_.push_back({"right and wrong disagree", colour(Ink::ghost, 0.85)});
    }
    shades_.push_back({"these settings clash", colour(Ink::text, 0.45)});
}

std::size_t MapColours::shade_of(Cell cell) const
{
    if (cell.outcome == Cell::invalid) {
        return shades_.size() - 1;
    }
    if (colouring_ == Colouring::checks) {
        return cell.failed_checks == 0
                   ? 0
                   : 1 + static_cast<std::size_t>(std::countr_zero(cell.failed_checks));
    }
    return colouring_ == Colouring::difference && cell.differs ? outcome_count_ : cell.outcome;
}

} // namespace hitlab::gui
