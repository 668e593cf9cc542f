#include "target/round.h"

namespace hitlab::target {
namespace {

std::vector<std::string> in_words(Hints hints)
{
    std::vector<std::string> words;
    if (hints.angle == AngleHint::out_of_reach) {
        words.emplace_back("The target is out of reach");
    } else if (hints.angle != AngleHint::none) {
        words.emplace_back(hints.angle == AngleHint::greater ? "Try a greater angle"
                                                             : "Try a smaller angle");
    }
    if (hints.force != ForceHint::none) {
        words.emplace_back(hints.force == ForceHint::more ? "Use more force" : "Use less force");
    }
    return words;
}

std::array<Fact, 2> facts_of(Hints hints)
{
    return {{{"the angle hint", static_cast<std::uint64_t>(hints.angle)},
             {"the force hint", static_cast<std::uint64_t>(hints.force)}}};
}

std::string side_of(Box target, Point end)
{
    std::string side;
    if (end.y < target.bottom || end.y > target.top) {
        side = end.y < target.bottom ? "below" : "above";
    }
    if (end.x < target.left || end.x > target.right) {
        side += side.empty() ? "" : " and ";
        side += end.x < target.left ? "left of" : "right of";
    }
    return side;
}

} // namespace

TargetRound::TargetRound(const Setup& setup)
    : Round(outcome::ready), rules_(setup.rules(Rules{})),
      force_factor_(setup.settings[setting::force_factor]), speed_(setup.settings[setting::speed]),
      field_(field_of({setup.settings[setting::target_x], setup.settings[setting::target_y]},
                      setup.settings[setting::target_size], force_factor_))
{
}

TargetRound::TargetRound(Field field, double force_factor)
    : Round(outcome::ready), force_factor_(force_factor), speed_(setting::speed.start),
      field_(std::move(field))
{
}

TargetRound::TargetRound(Field field, double force_factor, Shot shot, const Verdict& verdict)
    : Round(verdict), force_factor_(force_factor), speed_(setting::speed.start),
      field_(std::move(field)), shot_(shot)
{
}

Verdict TargetRound::judge(const Input& input, Trace& trace)
{
    shot_ = shoot(input.values[0], input.values[1], trace);
    const bool hit = rules_.is_hit(shot_.end, field_.target, trace);
    hints_ = hit ? Hints{} : rules_.hints_for(measure_miss(shot_, field_), trace);
    return {.outcome = hit ? outcome::hit : outcome::miss,
            .spot = shot_.end,
            .distance = distance_from(shot_.end),
            .facts = facts_of(hints_)};
}

Shot TargetRound::shoot(double angle, double force, Trace& trace) const
{
    const double length = force * force_factor_;
    return {angle, tidy(length), as_judged(rules_.end_point(angle, length, trace))};
}

double TargetRound::distance_from(Point end) const
{
    return distance_between(end, nearest_point_in(field_.target, end));
}

Figures TargetRound::figures() const
{
    std::vector<Figures::Beside> comparisons = Figures::beside_the_edges(shot_.end, field_.target);
    comparisons.push_back({distance_from(shot_.end), 0});
    return Figures(comparisons);
}

// Geometry only, so that it stays true whichever mistake is on.
std::string TargetRound::detail() const
{
    const Box target = field_.target;
    const Point end = shot_.end;
    if (verdict().outcome == outcome::ready) {
        return "The target covers x " + in_full(target.left) + " to " + in_full(target.right) +
               " and y " + in_full(target.bottom) + " to " + in_full(target.top) + ".";
    }
    if (contains(target, end)) {
        const bool on_edge = end.x == target.left || end.x == target.right ||
                             end.y == target.bottom || end.y == target.top;
        return "It ended at " + figures().of(end) +
               (on_edge ? ", exactly on the target's edge." : ", inside the target.");
    }
    const std::string how_far = figures().of(distance_from(end)) + " px " + side_of(target, end);
    const std::optional<Range> hitting = lengths_that_hit(angle_of(end), field_);
    if (hitting && shot_.length > hitting->to) {
        return "It went through the target and ended " + how_far + " it. Only the end counts.";
    }
    return "It ended at " + figures().of(end) + ", which is " + how_far + " the target.";
}

Report TargetRound::report() const
{
    std::string message = "Ready to fire";
    if (verdict().outcome != outcome::ready) {
        message = verdict().outcome == outcome::hit ? "Target hit!" : "You missed the target.";
    }
    const Box target = field_.target;
    return {.message = message,
            .hints = in_words(hints_),
            .detail = detail(),
            .fields = {{"x", shot_.end.x},
                       {"y", shot_.end.y},
                       {"distance", distance_from(shot_.end)},
                       {"hints", in_words(hints_)}},
            .board = {{"left", "bottom", "right", "top"},
                      {{target.left, target.bottom, target.right, target.top}}}};
}

} // namespace hitlab::target
