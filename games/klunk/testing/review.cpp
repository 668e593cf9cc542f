#include "klunk/testing/review.h"

#include "kit/canvas.h"
#include "klunk/design.h"
#include "klunk/settings.h"
#include "klunk/testing/faults.h"
#include "klunk/testing/world.h"
#include "klunk/view.h"

namespace hitlab::klunk {
namespace {

Verdict verdict_at(const Frame& frame, Point centre, bool stopped)
{
    return {stopped ? outcome::klunk : outcome::moved, tidied(centre), frame.nearest_gap(centre)};
}

// If those are the very answers that the tests give for a route.
std::optional<Route> route_answered(const Controls& controls, std::span<const Exchange> exchanges)
{
    Route route;
    while (controls.replies_in(route.size()) < exchanges.size()) {
        const std::string& typed = exchanges[controls.replies_in(route.size())].reply.text;
        const auto* way = std::ranges::find(directions, typed,
                                            [&](Direction each) { return controls.keys[each]; });
        if (way == directions.end()) {
            return std::nullopt;
        }
        route.push_back(*way);
    }
    const Script script = controls.script_for(route);
    const auto is_the_same = [](const Exchange& exchange, const Reply& reply) {
        return exchange.question.as<Asked>()->wants == Wants::click ||
               exchange.reply.text == reply.text;
    };
    const bool is_as_tested =
        exchanges.size() >= controls.opening.size() &&
        std::equal(exchanges.begin(), exchanges.end(), script.replies.begin(), is_the_same);
    return is_as_tested ? std::optional(route) : std::nullopt;
}

bool stands_in(const Record& picture, const Ball& ball)
{
    return std::ranges::any_of(picture.standing(), [&ball](const Event* event) {
        const Shape& shape = event->as<Drew>()->shape;
        return shape.form == Form::circle && shape.points.front() == ball.centre &&
               std::abs(shape.size) == ball.radius;
    });
}

// The assignment's rules, in the program's coordinates and with its steps.
Transcript right_verdicts(const SeenDesign& design, const Route& route, const Transcript& theirs)
{
    const Frame& frame = design.frame;
    Point centre = frame.middle();
    bool has_klunked = false;
    Transcript right;
    for (std::size_t move = 0; move < theirs.size(); ++move) {
        if (!has_klunked) {
            const double step = design.step_along(route[move]);
            centre = frame.moved(centre, route[move], step);

            // A program may have less precise numbers, or shorten its last step to fit.
            const Point drawn = theirs[move].spot.value_or(centre);
            const bool fits = frame.nearest_gap(centre) < 0 && frame.nearest_gap(drawn) == 0 &&
                              distance_between(drawn, centre) < step;
            centre = fits || distance_between(drawn, centre) < step * 1e-5 ? drawn : centre;
            has_klunked = frame.nearest_gap(centre) <= 0;
        }
        right.push_back(verdict_at(frame, centre, has_klunked));
    }
    return right;
}

// About where its texts stand. A Message hangs from its top left corner.
std::vector<Box> boxes_of_its_texts(const Record& picture, const Frame& frame)
{
    constexpr Point letter{9.0 / 500, 20.0 / 500}; // as shares of ccc_win's window
    std::vector<Box> boxes;
    for (const Event* event : picture.standing()) {
        if (const Shape& shape = event->as<Drew>()->shape; shape.form == Form::text) {
            const Point start = frame.share_of(shape.points.front());
            const double width = letter.x * static_cast<double>(shape.text.size());
            const Point end = frame.at_share({start.x + width, start.y + letter.y});
            boxes.push_back(Frame{shape.points.front(), end}.box());
        }
    }
    return boxes;
}

// `snapshot` has what is known of its step and its trail.
Review review_of_the_sight(const Sight& sight, const Record& picture, Snapshot snapshot)
{
    Review review{.verdict = Verdict{outcome::ready}};
    const Box world = sight.frame.box();
    if (!sight.ball || sight.ball->radius <= 0 || world.left == world.right ||
        world.bottom == world.top) {
        return review;
    }
    const Point centre = tidied(sight.ball->centre);
    const double radius = sight.ball->radius;
    const double visible = visible_share({centre.x, centre.y, radius}, world);
    review.report = {.detail = "The centre is at " + in_full(centre) + ", " +
                               where_it_is(sight.frame, centre) + ", and " +
                               percent_visible(visible) + " of the circle is visible.",
                     .fields = {{"x", centre.x},
                                {"y", centre.y},
                                {"distance", sight.frame.nearest_gap(centre)},
                                {"visible", visible}},
                     .board = {{"x", "y", "radius"}, {{centre.x, centre.y, radius}}}};
    snapshot.world = world;
    snapshot.centre = centre;
    snapshot.radius = radius;
    snapshot.klunked = sight.message && sight.frame.nearest_gap(centre) <= 0; // no ruler covers it
    review.overlays = {overlay::distance, overlay::hidden, overlay::centres, overlay::trail};
    review.draw = [snapshot, texts = boxes_of_its_texts(picture, sight.frame)](Canvas& canvas,
                                                                               const Scene& scene) {
        for (const Box text : texts) {
            canvas.keep_clear(text);
        }
        draw_overlays(canvas, scene, snapshot);
    };
    return review;
}

void add_the_right_circle(Review& review, double radius, const std::string& message)
{
    const Point centre = review.right.back().spot.value();
    const bool has_klunked = review.right.back().outcome == outcome::klunk;
    const std::string ending =
        has_klunked ? "with " + quote(message) : "with no " + quote(message) + " yet.";
    if (centre == review.theirs.back().spot) {
        review.right_answer =
            (has_klunked ? "It should stop here, " : "It should go on, ") + ending;
    } else {
        review.right_answer = "The centre should be at " + in_full(centre) + ", " + ending;
        review.draw = [overlays = review.draw, centre, radius](Canvas& canvas, const Scene& scene) {
            if (overlays) {
                overlays(canvas, scene);
            }
            canvas.circle(centre, radius, {Ink::ghost, 2, 1, Stroke::dashed});
            canvas.keep_clear(box_around(centre, radius));
        };
    }
}

} // namespace

// Moves after it has stopped change nothing, so they are not typed.
Script script_that_shows(Subject& subject, const Controls& controls, Route route)
{
    const Walk walk = play_route(subject, controls, route);
    route.resize(walk.moves());
    Script script = controls.script_for(route);
    if (walk.stopped && walk.sights.back().message) { // a further answer could clear it away
        script.replies.resize(controls.replies_in(walk.moves() - 1) + 1);
    }
    return script;
}

Review review_of_the_picture(const Record& picture, const Terms& terms)
{
    return review_of_the_sight(sights_of(picture, 0, terms).back(), picture, {});
}

Review review_of_the_play(Subject& subject, const Controls& controls, const SeenDesign& design,
                          const PlaySoFar& play)
{
    const std::optional<Route> route = route_answered(controls, play.exchanges);
    if (!route || !play.is_at_rest) {
        return review_of_the_picture(play.picture, controls.terms);
    }
    const Walk walk = play_route(subject, controls, *route);
    Sight sight = walk.sights.back();
    if (sight.ball && !stands_in(play.picture, *sight.ball)) {
        return review_of_the_picture(play.picture, controls.terms);
    }
    const double step = tidy(design.step_along(Direction::right));
    Review review = review_of_the_sight(
        sight, play.picture,
        {.step = step == tidy(design.step_along(Direction::up)) ? step_as_written(design) : 0,
         .trail = walk.places});
    review.moves = inputs_of(*route, walk.moves());
    review.report.finished = walk.stopped;
    if (sight.message && sight.message_cleared_at == 0) {
        review.report.message = sight.message->text;
    }
    for (std::size_t move = 1; move <= walk.moves(); ++move) {
        const std::optional<Ball>& ball = walk.sights[move].ball;
        review.theirs.push_back(verdict_at(sight.frame, ball ? ball->centre : walk.places[move],
                                           walk.stops_at(move) && !walk.had_trouble()));
        review.verdict = review.theirs.back();
    }
    review.right = right_verdicts(design, *route, review.theirs);
    if (review.is_wrong()) {
        add_the_right_circle(review, design.radius, controls.terms.message);
    }
    return review;
}

} // namespace hitlab::klunk
