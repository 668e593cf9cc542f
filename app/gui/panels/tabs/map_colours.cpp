#include "gui/panels/tabs/map_colours.h"

#include "core/text/names.h"

#include <bit>
#include <cmath>

namespace hitlab::gui {

namespace {

double brightness_of(ImU32 ink)
{
    const ImVec4 parts = ImGui::ColorConvertU32ToFloat4(ink);
    return 0.3 * parts.x + 0.59 * parts.y + 0.11 * parts.z;
}

// Each shade of a map stands out from the paper by another amount, from 0 to 1, so that hue alone
// never has to tell two regions apart.
ImU32 with_contrast(Ink ink, double amount)
{
    const double at_most = std::abs(brightness_of(colour(ink)) - brightness_of(colour(Ink::paper)));
    return colour(ink, std::min(1.0, amount / at_most));
}

} // namespace

std::vector<Shade> shades_of(std::span<const Outcome> findings)
{
    const std::array faults{with_contrast(Ink::bad, 0.55), with_contrast(Ink::ghost, 0.46),
                            with_contrast(Ink::measure, 0.37), with_contrast(Ink::text, 0.8),
                            with_contrast(Ink::text, 0.67)};
    const std::array harmless{with_contrast(Ink::accent, 0.02), with_contrast(Ink::faint, 0.085),
                              with_contrast(Ink::accent, 0.15), with_contrast(Ink::faint, 0.215)};
    std::size_t fault_count = 0;
    std::size_t harmless_count = 0;
    std::vector<Shade> shades;
    for (const Outcome& finding : findings) {
        ImU32 shade = with_contrast(Ink::good, 0.28);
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
    // What the player is looking for is strong, and the rest is pale.
    if (colouring == Colouring::checks) {
        const std::array pale{with_contrast(Ink::accent, 0.18), with_contrast(Ink::faint, 0.06),
                              with_contrast(Ink::measure, 0.32)};
        shades_.push_back({"all checks pass", with_contrast(Ink::good, 0.55)});
        for (const Check& check : game.checks) {
            shades_.push_back(
                {"fails: " + plain_name(check.title), pale.at((shades_.size() - 1) % pale.size())});
        }
    } else {
        const double strength = colouring == Colouring::difference ? 0.3 : 0.52;
        for (const Outcome& outcome : game.outcomes) {
            ImU32 shade = with_contrast(Ink::accent, shades_.size() % 2 == 0 ? 0.03 : 0.2);
            if (outcome.tone != Tone::neutral) {
                shade = with_contrast(ink_of(outcome.tone),
                                      outcome.tone == Tone::good ? strength : 0.11);
            }
            shades_.push_back({std::string(outcome.id), shade});
        }
        shades_.push_back({"right and wrong disagree", with_contrast(Ink::ghost, 0.52)});
    }
    shades_.push_back({"these settings clash", with_contrast(Ink::text, 0.72)});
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
