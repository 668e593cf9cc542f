#include "target/testing/firing/edges.h"

namespace hitlab::target {
namespace {

// One shot on an edge proves nothing, since the program may do its own sums.
constexpr std::size_t misses_that_prove_an_edge = 4;

Aim aim_along(const Board& board, Point from, Point to, double share, int decimals)
{
    const Point point{std::lerp(from.x, to.x, share), std::lerp(from.y, to.y, share)};
    const double angle = round_to(board.aim_at(point).angle, decimals);
    const Point pace = point_at(angle, board.force_factor);
    return {angle, from.x == to.x ? (point.x - board.launcher.x) / pace.x
                                  : (point.y - board.launcher.y) / pace.y};
}

} // namespace

std::vector<Aim> aims_at_the_edges(const Board& board, const Dialogue& dialogue, Edges edges,
                                   EdgeShots count)
{
    if (!board.target) {
        return {};
    }
    const auto [left, bottom, right, top] = *board.target;
    const std::array<std::pair<Point, Point>, 4> ends{{{{left, bottom}, {left, top}},
                                                       {{right, bottom}, {right, top}},
                                                       {{left, bottom}, {right, bottom}},
                                                       {{left, top}, {right, top}}}};
    const int places = count == EdgeShots::few ? 12 : 64;
    std::vector<Aim> aims;
    for (int place = 0; place < places; ++place) {
        const int decimals = count == EdgeShots::many ? 3 : place % 4 == 2 ? 0 : 2;
        for (std::size_t edge = 0; edge < ends.size(); ++edge) {
            const auto [from, to] = ends.at(edge);
            const Aim aim = dialogue.turned_into_range(
                aim_along(board, from, to, (place + 0.5) / places, decimals));
            if (edges[edge] && dialogue.allows(aim)) {
                aims.push_back(aim);
            }
        }
    }
    return aims;
}

std::vector<Aim> second_tries_at_the_edges(std::span<const Attempt> attempts, const Board& board)
{
    std::vector<Aim> aims;
    for (const Attempt& attempt : attempts) {
        if (attempt.board != &board || !board.target || !attempt.went_where_aimed() ||
            landing_of(attempt) != Landing::disputed) {
            continue;
        }
        const Box box = *board.target;
        const Point end = attempt.flight.value().end;
        const bool is_upright =
            std::min(std::abs(end.x - box.left), std::abs(end.x - box.right)) < rounding_error;
        double Point::*axis = is_upright ? &Point::x : &Point::y;
        const double edge = tidy(end.*axis);
        const Aim aim{attempt.aim.angle, attempt.aim.force * ((edge - board.launcher.*axis) /
                                                              (end.*axis - board.launcher.*axis))};
        if (std::abs(aim.force - attempt.aim.force) < rounding_error &&
            contains(box, board.end_of(aim)) && aim.force <= board.forces.to &&
            aim.force >= board.forces.from) {
            aims.push_back(aim);
        }
    }
    return aims;
}

Edges edges_called_hits(std::span<const Attempt> attempts, const Board& board)
{
    Edges edges;
    for (const Attempt& attempt : attempts) {
        if (attempt.board == &board && attempt.saying(&Meaning::hit) != nullptr) {
            edges |= edges_under(attempt);
        }
    }
    return edges;
}

void learn_verdicts(Board& board, std::span<const Attempt> attempts)
{
    board.has_said_hit = std::ranges::any_of(
        attempts, [](const Attempt& each) { return each.saying(&Meaning::hit) != nullptr; });
    const Edges called_hits = edges_called_hits(attempts, board);
    for (std::size_t edge = 0; edge < called_hits.size(); ++edge) {
        std::set<double> angles;
        for (const Attempt& attempt : attempts) {
            if (attempt.board == &board && edges_under(attempt)[edge]) {
                angles.insert(attempt.aim.angle);
            }
        }
        board.edges_called_misses[edge] =
            !called_hits[edge] && angles.size() >= misses_that_prove_an_edge;
    }
}

} // namespace hitlab::target
