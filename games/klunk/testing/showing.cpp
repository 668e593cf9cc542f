#include "klunk/testing/showing.h"

#include "kit/canvas.h"
#include "klunk/design.h"
#include "klunk/settings.h"
#include "klunk/testing/faults.h"
#include "klunk/view.h"

namespace hitlab::klunk {
namespace {

constexpr std::size_t most_hints = 4;

// A game as it stands after some moves, the program's or the right one.
struct Standing {
    Frame frame;
    Snapshot snapshot;
    Transcript transcript;
    Record drawing; // all that stands in the window but the circle and the message
    std::optional<Words> message;
    Report report;
};

Verdict verdict_at(const Frame& frame, Point centre, bool stopped)
{
    return {stopped ? outcome::klunk : outcome::moved, tidied(centre), frame.nearest_gap(centre)};
}

void describe_circle(Standing& standing)
{
    const Snapshot& now = standing.snapshot;
    Report& report = standing.report;
    if (now.radius <= 0) {
        report.detail = "There is no circle in the window.";
        return;
    }
    const double visible = visible_share({now.centre.x, now.centre.y, now.radius}, now.world);
    report.detail = "The centre is at " + in_full(now.centre) + ", " +
                    where_it_is(standing.frame, now.centre) + ", and " + percent_visible(visible) +
                    " of the circle is visible.";
    report.fields = {{"x", now.centre.x},
                     {"y", now.centre.y},
                     {"distance", standing.frame.nearest_gap(now.centre)},
                     {"visible", visible}};
    report.board = {{"x", "y", "radius"}, {{now.centre.x, now.centre.y, now.radius}}};
}

Record drawing_in(const Record& record, const Sight& sight)
{
    Record drawing;
    for (const Event* event : record.standing()) {
        const Shape& shape = event->as<Drew>()->shape;
        const bool is_ball = sight.ball && shape.form == Form::circle &&
                             shape.points.front() == sight.ball->centre &&
                             std::abs(shape.size) == sight.ball->radius;
        if (!is_ball && !(sight.message && shape.text == sight.message->text)) {
            drawing.events.push_back(*event);
        }
    }
    return drawing;
}

Standing standing_in(const Record& record, const Sight& sight, std::size_t first_reply)
{
    Standing standing{.frame = sight.frame, .drawing = drawing_in(record, sight)};
    if (sight.frame.box().left == sight.frame.box().right ||
        sight.frame.box().bottom == sight.frame.box().top) {
        standing.frame = {};
    }
    standing.snapshot.world = standing.frame.box();
    if (sight.ball) {
        standing.snapshot.centre = tidied(sight.ball->centre);
        standing.snapshot.radius = sight.ball->radius;
    }
    describe_circle(standing);

    Report& report = standing.report;
    report.message = sight.question ? sight.question->prompt : "The program has ended.";
    if (sight.message && sight.message_cleared_at == 0) {
        standing.message = sight.message;
        report.message = sight.message->text;
    }
    if (!record.problem.empty() && !sight.question) {
        report.message = "The program could not go on.";
        report.detail = "The reason: " + record.problem + ".";
    }
    for (const Event& event : record.after_replies(first_reply)) {
        if (const auto* said = event.as<Said>();
            said != nullptr && !said->text.empty() && report.hints.size() < most_hints) {
            report.hints.push_back(said->text);
        }
    }
    return standing;
}

struct Replay {
    Standing standing;
    Record record;
    std::size_t first_reply = 0;
};

// Moves after it has stopped change nothing, so they are not typed.
Replay replay(Subject& subject, const Controls& controls, const Layout& layout, const Route& route)
{
    const Walk walk = play_route(subject, controls, route);
    const std::size_t played = walk.moves();
    Script script =
        controls.script_for({route.begin(), route.begin() + static_cast<std::ptrdiff_t>(played)});
    const std::size_t first_reply =
        played == 0 ? controls.opening.size() : controls.replies_in(played - 1) + 1;
    if (walk.stopped && walk.sights.back().message) {
        script.replies.resize(first_reply);
    }
    Record record = subject.run_one(script);
    Standing standing = standing_in(record, walk.sights.back(), first_reply);
    standing.snapshot.step = tidy(layout.step_along(Direction::right));
    if (standing.snapshot.step != tidy(layout.step_along(Direction::up))) {
        standing.snapshot.step = 0;
    }
    standing.snapshot.trail = walk.places;
    standing.report.finished = walk.stopped;
    for (std::size_t move = 1; move <= route.size(); ++move) {
        const std::size_t last = std::min(move, played);
        const std::optional<Ball>& ball = walk.sights[last].ball;
        standing.transcript.push_back(verdict_at(standing.frame,
                                                 ball ? ball->centre : walk.places[last],
                                                 walk.stops_at(last) && !walk.had_trouble()));
    }
    return {std::move(standing), std::move(record), first_reply};
}

// The assignment's rules, in the program's coordinates and with its steps.
Standing right_standing(const Layout& layout, const Route& route, const Transcript& theirs)
{
    const Frame& frame = layout.frame;
    Standing right{.frame = frame, .snapshot = {frame.box(), 0, layout.radius, frame.middle()}};
    Snapshot& now = right.snapshot;
    now.trail = {now.centre};
    for (std::size_t move = 0; move < route.size(); ++move) {
        if (!now.klunked) {
            const double step = layout.step_along(route[move]);
            now.centre = frame.moved(now.centre, route[move], step);

            // A program may have less precise numbers, or shorten its last step to fit.
            const Point drawn = theirs[move].spot.value_or(now.centre);
            const bool fits = frame.nearest_gap(now.centre) < 0 && frame.nearest_gap(drawn) == 0 &&
                              distance_between(drawn, now.centre) < step;
            now.centre =
                fits || distance_between(drawn, now.centre) < step * 1e-5 ? drawn : now.centre;
            now.klunked = frame.nearest_gap(now.centre) <= 0;
            now.trail.push_back(now.centre);
        }
        right.transcript.push_back(verdict_at(frame, now.centre, now.klunked));
    }
    describe_circle(right);
    right.report.message = now.klunked ? "klunk!" : "The circle is at " + in_full(now.centre);
    right.report.finished = now.klunked;
    return right;
}

class ShownRound : public Round {
public:
    using Player = std::function<Standing(const Route&)>;

    ShownRound(Standing standing, Route route, Player player)
        : Round(last_verdict(standing)), standing_(std::move(standing)), route_(std::move(route)),
          player_(std::move(player))
    {
    }

    Report report() const override { return standing_.report; }
    double spot_radius() const override { return standing_.snapshot.radius; }

    Coordinates coordinates() const override
    {
        const Frame& frame = standing_.frame;
        return {frame.box(), frame.top_left.y > frame.bottom_right.y ? YAxis::up : YAxis::down};
    }

    void draw(Canvas& canvas, const Scene& scene) const override
    {
        draw_shapes(canvas, standing_.drawing);
        draw_snapshot(canvas, scene, standing_.snapshot);
        if (const std::optional<Words>& message = standing_.message) {
            canvas.text(standing_.frame.at_share(message->share), message->text.substr(0, 80),
                        Ink::text, 32);
        }
    }

    void draw_ghost(Canvas& canvas, const Round& right) const override
    {
        const Snapshot& ghost = static_cast<const ShownRound&>(right).standing_.snapshot;
        if (tidied(ghost.centre) != standing_.snapshot.centre || standing_.snapshot.radius <= 0) {
            canvas.circle(ghost.centre, ghost.radius, {Ink::ghost, 2, 1, Stroke::dashed});
        }
    }

private:
    static Verdict last_verdict(const Standing& standing)
    {
        return standing.transcript.empty() ? Verdict{outcome::ready} : standing.transcript.back();
    }

    Verdict judge(const Input& input, Trace& /*trace*/) override
    {
        if (player_) {
            route_.push_back(static_cast<Direction>(input.action));
            standing_ = player_(route_);
        }
        return last_verdict(standing_);
    }

    Standing standing_;
    Route route_;
    Player player_;
};

} // namespace

Showing show_route(Subject& subject, const Controls& controls, const Layout& layout,
                   const Route& route)
{
    Replay theirs = replay(subject, controls, layout, route);
    Standing right = right_standing(layout, route, theirs.standing.transcript);
    Showing showing{.their_transcript = theirs.standing.transcript,
                    .right_transcript = right.transcript,
                    .record = std::move(theirs.record),
                    .first_reply = theirs.first_reply};
    showing.theirs = std::make_unique<ShownRound>(
        std::move(theirs.standing), route, [&subject, controls, layout](const Route& longer) {
            return replay(subject, controls, layout, longer).standing;
        });
    showing.right =
        std::make_unique<ShownRound>(std::move(right), route, [layout](const Route& longer) {
            return right_standing(layout, longer, Transcript(longer.size()));
        });
    return showing;
}

Showing show_record(const Record& record, std::size_t inputs)
{
    const Transcript unmoved(inputs, Verdict{outcome::ready});
    return {.theirs = std::make_unique<ShownRound>(
                standing_in(record, sights_of(record, 0).back(), 0), Route{}, nullptr),
            .their_transcript = unmoved,
            .right_transcript = unmoved,
            .record = record};
}

} // namespace hitlab::klunk
