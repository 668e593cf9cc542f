#include "klunk/testing/faults.h"

#include "kit/number_text.h"
#include "klunk/design.h"

namespace hitlab::klunk {
namespace {

constexpr double visible_tolerance = 0.001;
constexpr double edge_tolerance = visible_tolerance * pi / 2; // the same, in radii

// "line 12 draws", or "it draws" if there is no line.
std::string line_that(int line, const std::string& does)
{
    return line_or_it(line) + " " + does;
}

double radius_in(const Walk& walk)
{
    const auto last = std::find_if(walk.sights.rbegin(), walk.sights.rend(),
                                   [](const Sight& sight) { return sight.ball.has_value(); });
    return last == walk.sights.rend() ? 0 : last->ball->radius;
}

// The first move after which it asks at an edge, or stops short of one.
std::optional<std::size_t> wrong_stop(const Walk& walk)
{
    for (std::size_t move = 1; move <= walk.moves(); ++move) {
        const double gap = walk.sights[move].frame.nearest_gap(walk.places[move]);
        if (walk.stops_at(move) ? gap > edge_tolerance * radius_in(walk) : gap <= 0) {
            return move;
        }
    }
    return std::nullopt;
}

// A bare "right" would read as "correct".
constexpr ByDirection<const char*> ways_in_words{
    {"upwards", "downwards", "to the left", "to the right"}};

Fault wrong_move(const Walk& walk, std::size_t move, const Controls& controls)
{
    const Sight& sight = walk.sights[move];
    const Direction wanted = walk.route[move - 1];
    const Point from = walk.places[move - 1];
    const Point to = sight.ball->centre;
    const Point change = change_between(from, to);
    std::string got = change == Point{} ? "no move" : "a slanting move";
    std::string got_in_words = got;
    if (const std::optional<Direction> way = sight.frame.direction_of(change)) {
        got = direction_names[*way];
        got_in_words = std::string("a move ") + ways_in_words[*way];
    }
    const std::string what = tidied(from) == tidied(to)
                                 ? "the circle is still at " + in_full(to) + ". "
                                 : line_that(sight.ball->line, "draws the circle at ") +
                                       in_full(to) + ". From " + in_full(from) + " that is " +
                                       got_in_words + ". ";
    const bool is_certain = controls.keys_have_meanings || move > 1;
    return {move,
            {what + (is_certain ? "It should go " : "None of the program's keys moves it ") +
                 ways_in_words[wanted] + ".",
             direction_names[wanted], got, sight.ball->line}};
}

Fault missing_message(const Walk& walk, const std::string& wanted)
{
    const Sight& last = walk.sights.back();
    Fault fault{
        walk.moves(),
        {"it stops, but " + quote(wanted) + " is not in the window.", wanted, "no message"}};
    if (last.printed_message) {
        fault.finding.line = last.printed_message->line;
        fault.finding.got = "a message outside the drawing";
        fault.finding.explanation += " It only prints or asks " +
                                     quote(last.printed_message->text) +
                                     ". Draw a Message instead.";
    } else if (!last.other_text) {
        fault.finding.kind = Finding::Kind::not_there_yet;
    } else {
        fault.finding.line = last.other_text->line;
        fault.finding.got = last.other_text->text;
        fault.finding.explanation +=
            " The last text that it draws is " + quote(fault.finding.got) + ".";
    }
    return fault;
}

std::optional<Fault> final_message_fault(const Walk& walk, const Terms& terms)
{
    const Sight& last = walk.sights.back();
    if (!last.message) {
        return missing_message(walk, terms.message);
    }
    const SeenText& message = *last.message;
    const std::string draws = line_that(message.line, "draws " + quote(message.text));
    if (!terms.is_said_in(message.text)) {
        return Fault{walk.moves(),
                     {draws + ". The assignment asks for " + quote(terms.message) + ".",
                      terms.message, message.text, message.line}};
    }
    if (!in_the_middle_half(message.share)) {
        const std::string got = in_full(last.frame.at_share(message.share));
        const std::string middle = "between " + in_full(last.frame.at_share({0.25, 0.25})) +
                                   " and " + in_full(last.frame.at_share({0.75, 0.75}));
        return Fault{walk.moves(),
                     {draws + " at " + got + ". It should start in the middle of the window, " +
                          middle + ".",
                      middle, got, message.line}};
    }
    if (last.message_cleared_at == 0 || last.message_had_time) {
        return std::nullopt;
    }
    return Fault{walk.moves(),
                 {draws + ", but then " + line_that(last.message_cleared_at, "clears the window") +
                      " before anyone can read it.",
                  terms.message, "a message that is cleared at once",
                  std::max(0, last.message_cleared_at)}};
}

} // namespace

std::optional<Fault> centre_fault(const Walk& walk, const Controls& /*controls*/)
{
    const std::optional<Ball>& ball = walk.sights.front().ball;
    const Frame& frame = walk.sights.front().frame;
    const std::string middle = in_full(frame.middle());
    if (!ball) {
        return Fault{
            0, {"it asks for a direction with no circle in the window.", middle, "no circle"}};
    }
    if (ball->radius > distance_between(frame.middle(), frame.top_left) +
                           distance_between(frame.middle(), ball->centre)) {
        return Fault{0,
                     {line_that(ball->line, "draws a circle with radius ") +
                          rounded(ball->radius, 9) +
                          ", which is so large that none of it is in the window.",
                      "a circle in the window", "none", ball->line}};
    }
    if (distance_between(ball->share, {0.5, 0.5}) < 1e-6) { // a float has no more digits
        return std::nullopt;
    }
    const std::string draws = line_that(ball->line, "draws the circle at " + in_full(ball->centre));
    const bool is_too_soon = tidied(frame.share_of(ball->centre)) != tidied(ball->share);
    return Fault{0,
                 {draws + (is_too_soon ? " before cwin.coord is called, so it is not in the middle."
                                       : ". The middle of the window is " + middle + "."),
                  middle, in_full(frame.at_share(ball->share)), ball->line}};
}

// A last move that is not drawn is for `half_visible` to report. No move after a wrong stop counts.
std::optional<Fault> moves_fault(const Walk& walk, const Controls& controls)
{
    const std::size_t last = wrong_stop(walk).value_or(walk.moves());
    for (std::size_t move = 1; move <= last; ++move) {
        const Sight& sight = walk.sights[move];
        const Direction key = walk.route[move - 1];
        if (!sight.ball) {
            continue;
        }
        const Point change = change_between(walk.places[move - 1], sight.ball->centre);
        const bool is_excused = walk.stops_at(move) && move > 1 && change == Point{};
        if (!is_excused && sight.frame.direction_of(change) != key) {
            return wrong_move(walk, move, controls);
        }
    }
    return std::nullopt;
}

std::optional<Fault> stops_fault(const Walk& walk, const Controls& /*controls*/)
{
    const std::optional<std::size_t> move = wrong_stop(walk);
    if (!move) {
        return std::nullopt;
    }
    const Sight& sight = walk.sights[*move];
    const Point at = walk.places[*move];
    const std::string place =
        "the centre is at " + in_full(at) + ", " + where_it_is(sight.frame, at) + ", but ";
    if (walk.stops_at(*move)) {
        return Fault{*move,
                     {place + "the program stops.", "it asks again", "it stops",
                      sight.message ? sight.message->line : 0}};
    }
    Fault fault{*move,
                {place + line_that(sight.question->line, "asks again."), "it stops",
                 "it asks again", sight.question->line}};
    const Direction edge = sight.frame.nearest_edge(at);
    if (const double sum = is_sideways(edge) ? at.x : at.y;
        sum != tidy(sum) && sight.frame.gap(at, edge) == 0) {
        const bool is_short = contains(sight.frame.box(), at);
        fault.finding.explanation +=
            std::string(" In a double the steps do not add up exactly: ") +
            (is_sideways(edge) ? "x" : "y") + " is " + exact(sum) +
            (is_short ? ", just short of the edge." : ", just past the edge.");
    }
    return fault;
}

std::optional<Fault> message_fault(const Walk& walk, const Controls& controls)
{
    const std::size_t last = wrong_stop(walk).value_or(walk.moves());
    for (std::size_t move = 0; move <= last; ++move) {
        const Sight& sight = walk.sights[move];
        if (sight.message && is_the_right_message(*sight.message, controls.terms) &&
            sight.message_cleared_at == 0 && !walk.stops_at(move) &&
            sight.frame.nearest_gap(walk.places[move]) > 0) {
            return Fault{move,
                         {line_that(sight.message->line, "draws ") + quote(sight.message->text) +
                              " while the centre is still " +
                              where_it_is(sight.frame, walk.places[move]) + ".",
                          "no message", sight.message->text, sight.message->line}};
        }
    }
    return stops_rightly(walk) ? final_message_fault(walk, controls.terms) : std::nullopt;
}

std::optional<Fault> half_visible_fault(const Walk& walk, const Controls& /*controls*/)
{
    if (!stops_rightly(walk)) {
        return std::nullopt;
    }
    const Sight& last = walk.sights.back();
    if (!last.ball) {
        return Fault{
            walk.moves(),
            {"it stops with no circle in the window. Half of one should show.", "50%", "0%"}};
    }
    const Ball& ball = *last.ball;
    const double visible =
        ball.radius > 0
            ? visible_share({ball.centre.x, ball.centre.y, ball.radius}, last.frame.box())
            : 0;
    if (std::abs(visible - 0.5) <= visible_tolerance) {
        return std::nullopt;
    }
    std::string why;
    if (ball.centre != walk.places.back()) {
        why = " The last move is not drawn.";
    } else if (last.frame.nearest_gap(ball.centre) == 0 && ball.radius > 0) {
        why = " With a radius of " + rounded(ball.radius, 9) + ", a second edge cuts it.";
    }
    return Fault{walk.moves(),
                 {line_that(ball.line, "leaves the circle at ") + in_full(ball.centre) + ", " +
                      where_it_is(last.frame, ball.centre) + ", and " + percent_visible(visible) +
                      " of it shows." + why,
                  "50%", percent_visible(visible), ball.line}};
}

std::optional<Fault> redraw_fault(const Walk& walk, const Controls& /*controls*/)
{
    const std::size_t last = wrong_stop(walk).value_or(walk.moves());
    for (std::size_t move = 1; move <= last; ++move) {
        const Sight& sight = walk.sights[move];
        if (sight.ball && sight.leftover) {
            return Fault{move,
                         {line_that(sight.ball->line, "draws a circle at ") +
                              in_full(sight.ball->centre) + ", but the one at " +
                              in_full(sight.leftover->centre) + " is still there.",
                          "one circle", "more than one circle", sight.ball->line}};
        }
        if (!sight.ball && !walk.stops_at(move)) {
            return Fault{move,
                         {line_that(sight.question->line, "asks with no circle in the window."),
                          "one circle", "no circle", sight.question->line}};
        }
    }
    return std::nullopt;
}

bool stops_rightly(const Walk& walk)
{
    return walk.stopped && !wrong_stop(walk);
}

std::string in_full(Point point)
{
    return "(" + rounded(tidy(point.x), 9) + ", " + rounded(tidy(point.y), 9) + ")";
}

std::string where_it_is(const Frame& frame, Point centre)
{
    const double gap = frame.nearest_gap(centre);
    const std::string how_far = apart_from(std::abs(gap), 0) + (gap < 0 ? " past" : " short of");
    return (gap == 0 ? "on" : how_far) + " the " + edge_names[frame.nearest_edge(centre)] + " edge";
}

} // namespace hitlab::klunk
