#include "klunk/drift.h"

#include <array>

namespace hitlab::klunk {
namespace {

struct WayToEdge {
    std::string_view edge_name;
    double start = 0;
    double offset = 0; // from the start to the edge
};

std::array<WayToEdge, 4> ways_out(const Design& design)
{
    return {{{"right", design.centre.x, design.half_width},
             {"left", design.centre.x, -design.half_width},
             {"top", design.centre.y, design.half_height},
             {"bottom", design.centre.y, -design.half_height}}};
}

std::optional<Drift> drift_towards(double edge, const WayToEdge& way, double step)
{
    const double change = std::copysign(step, way.offset);
    Drift drift{way.edge_name, way.start, edge, moves_to_cover(std::abs(way.offset), step)};
    double sum = way.start;
    while (change > 0 ? sum < edge : sum > edge) {
        sum += change;
        if (++drift.summed_moves <= drift.moves) {
            drift.sum = sum;
        }
    }
    return drift.summed_moves == drift.moves ? std::nullopt : std::optional(drift);
}

} // namespace

double written_edge(double centre, double offset)
{
    return tidy(centre) == centre && tidy(offset) == offset ? tidy(centre + offset)
                                                            : centre + offset;
}

std::optional<Drift> find_drift(const Design& design)
{
    for (const WayToEdge& way : ways_out(design)) {
        if (const auto drift =
                drift_towards(written_edge(way.start, way.offset), way, design.step)) {
            return drift;
        }
    }
    return std::nullopt;
}

bool is_safe_to_sum(const Design& design)
{
    for (const WayToEdge& way : ways_out(design)) {
        if (drift_towards(way.start + way.offset, way, design.step)) {
            return false;
        }
    }
    return !find_drift(design);
}

} // namespace hitlab::klunk
