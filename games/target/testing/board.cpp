#include "target/testing/board.h"

#include "target/settings.h"

namespace hitlab::target {
namespace {

// How far inside the box the point is; negative outside.
double depth_in(Box box, Point point)
{
    return std::min(
        {point.x - box.left, box.right - point.x, point.y - box.bottom, box.top - point.y});
}

} // namespace

void Board::place_target(Box box, const Dialogue& dialogue)
{
    target = box;
    forces = dialogue.forces;
    field = field_of(
        {tidy(box.left - launcher.x), tidy(box.bottom - launcher.y), tidy(box.right - launcher.x),
         tidy(box.top - launcher.y)},
        {tidy(dialogue.forces.from * force_factor), tidy(dialogue.forces.to * force_factor)});
    hit_angles.clear();
    for (const Range arc : good_angles(field)) {
        for (const double turn : {-full_turn, 0.0}) {
            const Range typed{std::max(arc.from + turn, dialogue.angles.from),
                              std::min({arc.to + turn, dialogue.angles.to, full_turn})};
            if (typed.from <= typed.to) {
                hit_angles.push_back(typed);
            }
        }
    }
}

Point Board::end_of(Aim aim) const
{
    const Point step = point_at(aim.angle, aim.force * force_factor);
    return {launcher.x + step.x, launcher.y + step.y};
}

Aim Board::aim_at(Point point) const
{
    const Point step{point.x - launcher.x, point.y - launcher.y};
    return {angle_of(step), std::hypot(step.x, step.y) / force_factor};
}

bool is_the_assignments_target(Box box)
{
    const Point corner{setting::target_x.start, setting::target_y.start};
    const double size = setting::target_size.start;
    return is_same_box(box, {corner.x, corner.y, corner.x + size, corner.y + size});
}

bool Attempt::ran_through() const
{
    return !is_refused && (ending == Ending::finished || ending == Ending::waiting);
}

bool Attempt::went_where_aimed() const
{
    return flight && is_same_place(flight->end, board->end_of(aim), near_enough);
}

const Sentence* Attempt::saying(bool Meaning::*what) const
{
    const auto found = std::find_if(said.begin(), said.end(),
                                    [what](const Sentence& each) { return each.meaning->*what; });
    return found == said.end() ? nullptr : &*found;
}

std::set<Way> Attempt::ways() const
{
    std::set<Way> all;
    for (const Sentence& sentence : said) {
        for (const auto& [way, certainty] : sentence.meaning->ways) {
            all.insert(way);
        }
    }
    return all;
}

Landing landing_of(const Attempt& attempt)
{
    if (!attempt.board->target || !attempt.ran_through() || !attempt.went_where_aimed()) {
        return Landing::disputed;
    }
    const Box box = attempt.board->target.value();
    const double drawn = depth_in(box, attempt.flight.value().end);
    const double worked_out = depth_in(box, attempt.board->end_of(attempt.aim));
    if (drawn == 0 && worked_out >= 0) {
        return Landing::edge;
    }
    if (std::min(drawn, worked_out) > rounding_error) {
        return Landing::inside;
    }
    return std::max(drawn, worked_out) < -rounding_error ? Landing::outside : Landing::disputed;
}

// An edge at a random place has been rounded, so no shot is known to be exactly on it.
Edges edges_under(const Attempt& attempt)
{
    Edges edges;
    if (landing_of(attempt) != Landing::edge) {
        return edges;
    }
    const auto is_on = [](double place, double edge) {
        return place == edge && edge * 4 == std::round(edge * 4);
    };
    const Box box = attempt.board->target.value();
    const Point end = attempt.flight.value().end;
    edges[0] = is_on(end.x, box.left);
    edges[1] = is_on(end.x, box.right);
    edges[2] = is_on(end.y, box.bottom);
    edges[3] = is_on(end.y, box.top);
    return edges;
}

} // namespace hitlab::target
