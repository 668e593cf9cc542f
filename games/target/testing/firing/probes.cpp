#include "target/testing/firing/probes.h"

#include <bit>

namespace hitlab::target {
namespace {

using Aims = std::vector<Aim>;
using Values = std::vector<double>;

constexpr int most_decimals = 10;

// Multiples of `step`, or of a larger one if there would be more than `most`.
Values steps_over(Range range, double step, double most)
{
    step *= std::max(1.0, std::ceil((range.to - range.from) / step / most));
    const double first = std::ceil(range.from / step);
    Values values;
    for (int count = 0; tidy((first + count) * step) <= range.to; ++count) {
        values.push_back(tidy((first + count) * step));
    }
    return values;
}

void add_grid(Aims& aims, const Values& angles, const Values& forces)
{
    for (const double angle : angles) {
        for (const double force : forces) {
            aims.push_back({angle, force});
        }
    }
}

// The aim with the fewest decimals that ends this near to the point.
Aim plain_aim_at(const Board& board, Point point, double within)
{
    const Aim exact_aim = board.aim_at(point);
    for (int decimals = 0; decimals < most_decimals; ++decimals) {
        const Aim aim{round_to(exact_aim.angle, decimals), round_to(exact_aim.force, decimals)};
        if (is_same_place(board.end_of(aim), point, within)) {
            return aim;
        }
    }
    return exact_aim;
}

// Just inside and just outside each edge and corner, and where a swapped x and y or a lost minus
// sign would put the target.
void add_boundaries(Aims& aims, const Board& board, Box box)
{
    const Point centre = centre_of(box);
    for (const double gap : {-2.0, -0.1, 0.1, 0.7, 2.0, 8.0}) {
        for (const double x : {box.left - gap, centre.x, box.right + gap}) {
            for (const double y : {box.bottom - gap, centre.y, box.top + gap}) {
                aims.push_back(plain_aim_at(board, {x, y}, std::abs(gap) * 0.4));
            }
        }
    }
    for (const double share : {0.0, 0.5, 1.0}) { // along an axis, a shot can end exactly in line
        aims.push_back(plain_aim_at(
            board, {std::lerp(box.left, box.right, share), board.launcher.y}, rounding_error));
        aims.push_back(plain_aim_at(
            board, {board.launcher.x, std::lerp(box.bottom, box.top, share)}, rounding_error));
    }
    for (const Point mirrored : {Point{centre.y, centre.x}, Point{-centre.x, centre.y},
                                 Point{centre.x, -centre.y}, Point{-centre.x, -centre.y}}) {
        aims.push_back(plain_aim_at(board, mirrored, (box.right - box.left) / 4));
    }
}

Values whole_and_top_forces(const Dialogue& dialogue)
{
    Values forces = steps_over(dialogue.forces, 1, 10);
    forces.push_back(dialogue.forces.to);
    return forces;
}

void add_every_angle(Aims& aims, const Dialogue& dialogue)
{
    const Values forces = whole_and_top_forces(dialogue);
    std::size_t turn = 0;
    for (const double angle : steps_over(dialogue.angles, 1, full_turn)) {
        aims.push_back({angle, forces[turn++ % forces.size()]});
    }
}

void add_thinned(Aims& aims, const Aims& grid, std::size_t thinning)
{
    for (std::size_t index = 0; index < grid.size(); index += thinning) {
        aims.push_back(grid[index]);
    }
}

Aims allowed_and_new(const Aims& aims, const Dialogue& dialogue, std::set<Aim>& seen)
{
    Aims allowed;
    for (Aim aim : aims) {
        aim = dialogue.turned_into_range(aim);
        if (dialogue.allows(aim) && seen.insert(aim).second) {
            allowed.push_back(aim);
        }
    }
    return allowed;
}

void add_surroundings(Aims& aims, const Board& board, const Dialogue& dialogue, Range angles)
{
    const Range forces{board.field.nearest / board.force_factor,
                       board.field.farthest / board.force_factor};
    const Values whole_forces = steps_over(dialogue.forces, 1, 10);
    add_grid(aims, steps_over({angles.from - 4, angles.to + 4}, 1, 16), whole_forces);
    add_grid(aims, steps_over({angles.from - 1, angles.to + 1}, 0.5, 18),
             steps_over({forces.from - 0.2, forces.to + 0.2}, 0.1, 16));
    add_grid(aims, {std::round((angles.from + angles.to) / 2)},
             steps_over(dialogue.forces, 0.25, 40));
    add_grid(aims,
             {std::floor(angles.from * 10) / 10, std::ceil(angles.from * 10) / 10,
              std::floor(angles.to * 10) / 10, std::ceil(angles.to * 10) / 10},
             {dialogue.plain_aim().force, std::ceil(forces.from), dialogue.forces.to});
    add_grid(aims, steps_over({angles.from - 2, angles.to + 2}, 2, 6),
             {std::floor(forces.from * 100) / 100, std::ceil(forces.to * 100) / 100});
}

// The first, the middle one, the quarters, the eighths and so on.
Aims spread_out(const Aims& aims)
{
    Aims spread(aims.begin(), aims.begin() + (aims.empty() ? 0 : 1));
    for (std::size_t step = std::bit_ceil(aims.size()); step > 1; step /= 2) {
        for (std::size_t index = step / 2; index < aims.size(); index += step) {
            spread.push_back(aims[index]);
        }
    }
    return spread;
}

Aims essential_aims(const Board& board, const Dialogue& dialogue)
{
    const Aim plain = dialogue.plain_aim();
    Aims aims{plain, {plain.angle + 0.5, plain.force}, {plain.angle, plain.force + 0.5}};
    add_grid(aims, {dialogue.angles.from, dialogue.angles.to, dialogue.angles.to - 0.5},
             {dialogue.forces.from, dialogue.forces.to});
    if (const auto& box = board.target) {
        const Point centre = centre_of(*box);
        constexpr double gap = 2;
        for (const Point point : {centre,
                                  {box->left - gap, centre.y},
                                  {box->right + gap, centre.y},
                                  {centre.x, box->bottom - gap},
                                  {centre.x, box->top + gap}}) {
            aims.push_back(plain_aim_at(board, point, gap * 0.4));
        }
    }
    for (const Range angles : board.hit_angles) { // most of the target may be out of reach
        const double angle = round_to((angles.from + angles.to) / 2, 2);
        if (const std::optional<Range> lengths = lengths_that_hit(angle, board.field)) {
            const double force = (lengths->from + lengths->to) / 2 / board.force_factor;
            aims.push_back(plain_aim_at(board, board.end_of({angle, force}),
                                        (lengths->to - lengths->from) / 8));
        }
    }
    return aims;
}

} // namespace

int decimals_in(double value)
{
    int decimals = 0;
    while (decimals < most_decimals && round_to(value, decimals) != value) {
        ++decimals;
    }
    return decimals;
}

std::vector<Aim> measuring_aims(const Dialogue& dialogue)
{
    const auto at = [](Range range, double share) {
        const double value = std::lerp(range.from, range.to, share);
        return range.to - range.from >= 4 ? std::round(value) : round_to(value, 2);
    };
    const Range angles{dialogue.angles.from,
                       std::min(dialogue.angles.to, dialogue.angles.from + 90)};
    Aims aims;
    for (const double share : {0.3, 0.45, 0.55, 0.7, 0.9}) {
        aims.push_back({at(angles, share), at(dialogue.forces, share)});
    }
    return aims;
}

Probes probes_for(const Board& board, const Dialogue& dialogue, std::size_t thinning)
{
    Aims wide;
    Aims fan;
    add_every_angle(fan, dialogue);
    add_thinned(wide, fan, thinning);

    Aims grid;
    add_grid(grid, steps_over(dialogue.angles, 15, 24), whole_and_top_forces(dialogue));
    for (const Range angles : board.hit_angles) {
        add_surroundings(grid, board, dialogue, angles);
    }
    Aims close;
    add_thinned(close, grid, thinning);
    if (const auto& box = board.target) {
        add_boundaries(wide, board, *box);
    }
    std::set<Aim> seen;
    return {allowed_and_new(essential_aims(board, dialogue), dialogue, seen),
            spread_out(allowed_and_new(wide, dialogue, seen)),
            spread_out(allowed_and_new(close, dialogue, seen))};
}

} // namespace hitlab::target
