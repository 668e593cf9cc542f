#include "klunk/testing/ball.h"

namespace hitlab::klunk {
namespace {

using Circles = std::vector<Ball>;

bool is_same_circle(const Ball& one, const Ball& other)
{
    return one.radius == other.radius && tidied(one.centre) == tidied(other.centre);
}

// Each circle in `taken` removes only one that is like it.
Circles without(Circles circles, const Circles& taken)
{
    for (const Ball& other : taken) {
        const auto same = std::ranges::find_if(
            circles, [&](const Ball& each) { return is_same_circle(each, other); });
        if (same != circles.end()) {
            circles.erase(same);
        }
    }
    return circles;
}

bool has_one_of_its_size(const Circles& circles, const Ball& circle)
{
    return std::ranges::count(circles, circle.radius, &Ball::radius) > 0;
}

bool nearly_fills_the_window(const Ball& circle, const Frame& frame)
{
    const Point middle = frame.middle();
    return circle.radius >=
           0.75 * std::min(frame.gap(middle, Direction::up), frame.gap(middle, Direction::right));
}

bool is_round_the_message(const Ball& circle, const Sight& sight)
{
    return sight.message && circle.is_fresh && in_the_middle_half(circle.share);
}

// Of equals, the one that was drawn last.
template <typename Rank>
std::optional<Ball> best_of(const Circles& circles, Rank rank)
{
    const auto best =
        std::max_element(circles.rbegin(), circles.rend(), [&](const Ball& one, const Ball& other) {
            return rank(one) < rank(other);
        });
    return best == circles.rend() ? std::nullopt : std::optional(*best);
}

// `moved` are the circles after the first move that drew a new one.
std::optional<Ball> ball_at_the_start(const Sight& start, const Circles& moved)
{
    const Circles came = without(moved, start.circles);
    const Circles went = without(start.circles, moved);
    Circles candidates = start.circles;
    if (!came.empty() && went.empty()) { // the ball may not be drawn until it moves
        std::erase_if(candidates,
                      [&](const Ball& each) { return !has_one_of_its_size(came, each); });
    }
    return best_of(candidates, [&](const Ball& circle) {
        const bool has_gone = without(went, {circle}).size() < went.size();
        return std::tuple(has_gone && has_one_of_its_size(came, circle),
                          has_one_of_its_size(came, circle),
                          !nearly_fills_the_window(circle, start.frame),
                          tidied(circle.centre) == start.frame.middle(), circle.radius);
    });
}

std::optional<Ball> ball_after_a_move(const Sight& sight, Circles candidates,
                                      const std::optional<Ball>& before)
{
    if (before) {
        std::erase_if(candidates, [&](const Ball& each) {
            return each.radius != before->radius && is_round_the_message(each, sight);
        });
    }
    const Point from = before ? before->centre : sight.frame.middle();
    return best_of(candidates, [&](const Ball& circle) {
        const Point change = change_between(from, circle.centre);
        return std::tuple(circle.is_fresh && !is_round_the_message(circle, sight), circle.is_fresh,
                          before && circle.radius == before->radius,
                          !nearly_fills_the_window(circle, sight.frame),
                          change.x == 0 || change.y == 0, circle.radius);
    });
}

} // namespace

void find_the_ball(std::span<Sight> sights, std::size_t first)
{
    sights = sights.subspan(std::min(first, sights.size() - 1));
    Sight& start = sights.front();
    const auto moved = std::ranges::find_if(
        sights, [&](const Sight& each) { return !without(each.circles, start.circles).empty(); });
    const Circles after = moved != sights.end() ? moved->circles : start.circles;
    start.ball = ball_at_the_start(start, after);

    Circles visited = start.ball ? Circles{*start.ball} : Circles{};
    const Circles others = without(start.circles, visited);
    const Circles scenery = without(others, without(others, after));
    for (Sight& sight : sights.subspan(1)) {
        const Circles candidates = without(sight.circles, scenery);
        sight.ball = ball_after_a_move(
            sight, candidates, visited.empty() ? std::nullopt : std::optional(visited.back()));
        if (!sight.ball) {
            continue;
        }
        for (const Ball& circle : candidates) {
            const auto was_here = [&](const Ball& old) { return is_same_circle(old, circle); };
            if (circle.radius == sight.ball->radius && !is_same_circle(circle, *sight.ball) &&
                !is_round_the_message(circle, sight) && std::ranges::any_of(visited, was_here)) {
                sight.leftover = circle;
            }
        }
        visited.push_back(*sight.ball);
    }
}

} // namespace hitlab::klunk
