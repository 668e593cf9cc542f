#include "target/mistakes.h"
#include "target/testing/judges.h"

namespace hitlab::target {
namespace {

std::set<Way> ways_of(Hints hints)
{
    std::set<Way> ways;
    if (hints.angle == AngleHint::greater || hints.angle == AngleHint::smaller) {
        ways.insert(hints.angle == AngleHint::greater ? Way::greater_angle : Way::smaller_angle);
    }
    if (hints.force != ForceHint::none) {
        ways.insert(hints.force == ForceHint::more ? Way::more_force : Way::less_force);
    }
    return ways;
}

// On the line of an edge, the last bit of a sum decides which hint is given.
bool is_in_line_with_an_edge(Point end, Box box)
{
    return std::min({std::abs(end.x - box.left), std::abs(end.x - box.right),
                     std::abs(end.y - box.bottom), std::abs(end.y - box.top)}) < rounding_error;
}

bool agrees(const Rules& rules, const Judge& judge, const Attempt& attempt)
{
    const Board& board = *attempt.board;
    const double length = attempt.aim.force * board.force_factor;
    Trace trace;
    const Point end = as_judged(rules.end_point(attempt.aim.angle, length, trace));
    if (&judge == &judge_shot) {
        return attempt.flight &&
               is_same_place(attempt.flight->end,
                             {board.launcher.x + end.x, board.launcher.y + end.y}, near_enough);
    }
    if (landing_of(attempt) != Landing::edge && is_in_line_with_an_edge(end, board.field.target)) {
        return true;
    }
    if (&judge == &judge_verdict) {
        return rules.is_hit(end, board.field.target, trace) ==
               (attempt.saying(&Meaning::hit) != nullptr);
    }
    return attempt.ways() ==
           ways_of(rules.hints_for(
               measure_miss({attempt.aim.angle, tidy(length), end}, board.field), trace));
}

} // namespace

const Mistake* mistake_like(const Game& game, const Judge& judge, std::span<const Attempt> attempts)
{
    if (&judge == &judge_run) {
        return nullptr;
    }
    const auto agrees_always = [&](const Rules& rules) {
        return std::all_of(attempts.begin(), attempts.end(), [&](const Attempt& attempt) {
            return !judge.concerns(attempt) || agrees(rules, judge, attempt);
        });
    };
    if (agrees_always(Rules{})) {
        return nullptr;
    }
    for (const Mistake& mistake : game.mistakes) {
        if (agrees_always(std::any_cast<Rules>(mistake.rules))) {
            return &mistake;
        }
    }
    return nullptr;
}

} // namespace hitlab::target
