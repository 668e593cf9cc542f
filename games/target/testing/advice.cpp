#include "target/testing/advice.h"

#include "kit/number_text.h"

namespace hitlab::target {
namespace {

using Reason = std::optional<std::string>;

constexpr double quarter_turn = 90;

enum class Side { below, above }; // of every hit, where the shot is

// The limit is rounded toward the shot, so that the sentence stays true, but never past it.
std::string every_hit_needs(double limit, double typed, Side side)
{
    const double sign = side == Side::below ? 1 : -1;
    double shown = limit;
    for (double scale : {10.0, 100.0, 1e3, 1e4, 1e6}) {
        shown = sign * std::floor(sign * limit * scale + rounding_error) / scale;
        if (sign * shown > sign * typed) {
            break;
        }
    }
    return "Every hit needs " + rounded(shown, 6) +
           (side == Side::below ? " or more." : " or less.");
}

// Far from the target, or across 0, either way round can be defended.
Reason why_turn_is_false(Way way, const Attempt& attempt)
{
    double least = full_turn;
    double greatest = -full_turn;
    for (const Range arc : attempt.board->hit_angles) {
        least = std::min(least, arc.from);
        greatest = std::max(greatest, arc.to);
    }
    const double angle = attempt.aim.angle;
    const bool is_greater = way == Way::greater_angle;
    const double back = is_greater ? angle - greatest : least - angle;
    const double onward = full_turn - (is_greater ? angle - least : greatest - angle);
    if (back < -rounding_error || back > quarter_turn || onward <= back + rounding_error) {
        return std::nullopt;
    }
    return is_greater ? every_hit_needs(greatest, angle, Side::above)
                      : every_hit_needs(least, angle, Side::below);
}

Reason why_force_is_false(Way way, const Attempt& attempt)
{
    const Board& board = *attempt.board;
    const double force = attempt.aim.force;
    const double least = board.field.nearest / board.force_factor;
    const double greatest = board.field.farthest / board.force_factor;
    if (way == Way::less_force && force <= least) {
        return every_hit_needs(least, force, Side::below);
    }
    if (way == Way::more_force && force > greatest) {
        return every_hit_needs(greatest, force, Side::above);
    }
    return std::nullopt;
}

// As a turn, left may mean anticlockwise, or whichever way takes the end to the left.
Reason why_side_is_false(Way way, const Attempt& attempt)
{
    const Box box = attempt.board->target.value();
    const Point end = attempt.flight.value().end;
    const Point pace = point_at(attempt.aim.angle, 1);
    const bool is_across = way == Way::left || way == Way::right;
    const bool is_anticlockwise = way == Way::left || way == Way::higher;
    const std::array<double, 4> room{box.top - end.y, end.y - box.bottom, end.x - box.left,
                                     box.right - end.x};
    const double on_screen = room.at((is_across ? 2U : 0U) + (is_anticlockwise ? 0U : 1U));
    const bool has_one_turn = (is_across ? pace.y : pace.x) >= 0;
    if (on_screen > -rounding_error || !has_one_turn ||
        !why_turn_is_false(is_anticlockwise ? Way::greater_angle : Way::smaller_angle, attempt)) {
        return std::nullopt;
    }
    return "The shot ended at " + rounded(end) + ", and no part of the target lies that way.";
}

// "Too short" may be about the force, or about either direction on the screen.
Reason why_reach_is_false(Way way, const Attempt& attempt)
{
    const Box box = attempt.board->field.target;
    const Point end = point_at(attempt.aim.angle, attempt.aim.force * attempt.board->force_factor);
    const Point near = nearest_point_in(box, {});
    const bool is_true_on_screen =
        way == Way::farther
            ? std::abs(end.x) < std::max(-box.left, box.right) ||
                  std::abs(end.y) < std::max(-box.bottom, box.top)
            : std::abs(end.x) > std::abs(near.x) || std::abs(end.y) > std::abs(near.y);
    const Reason reason =
        why_force_is_false(way == Way::farther ? Way::more_force : Way::less_force, attempt);
    return is_true_on_screen || !reason ? Reason() : "That is about the force. " + *reason;
}

} // namespace

std::optional<std::string> why_false(Way way, const Attempt& attempt)
{
    switch (way) {
    case Way::greater_angle:
    case Way::smaller_angle:
        return why_turn_is_false(way, attempt);
    case Way::more_force:
    case Way::less_force:
        return why_force_is_false(way, attempt);
    case Way::farther:
    case Way::nearer:
        return why_reach_is_false(way, attempt);
    case Way::told_where:
        return std::nullopt;
    default:
        return why_side_is_false(way, attempt);
    }
}

bool misleads_at_its_own_angle(const Attempt& attempt)
{
    const Board& board = *attempt.board;
    const std::optional<Range> lengths = lengths_that_hit(attempt.aim.angle, board.field);
    if (!lengths) {
        return false;
    }
    const bool is_short = attempt.aim.force * board.force_factor < lengths->from;
    return attempt.ways() == std::set{is_short ? Way::less_force : Way::more_force};
}

} // namespace hitlab::target
