// A program's own game on the canvas, with the usual overlays and the right answer beside it.

#include "kit/canvas.h"
#include "numbers/round.h"
#include "numbers/testing/inquiry.h"
#include "numbers/testing/words.h"

namespace hitlab::numbers::testing {
namespace {

// One input as the program played it, and as it should have been played from the same board.
struct Turn {
    Position theirs;
    Position right;
};

// What the program left in its window, besides the numbers.
struct Remains {
    Record shapes; // in pixels
    std::vector<SeenNumber> misdealt;
    std::string message;
    std::string trouble;
    Point size{window_size, window_size};
    bool has_ended = false;
};

class ProgramRound : public NumbersRound {
public:
    ProgramRound(const Setup& setup, const Position& position, Remains remains)
        : NumbersRound(setup, position), remains_(std::move(remains))
    {
    }

    Report report() const override
    {
        Report report = NumbersRound::report();
        report.message = remains_.message;
        if (const std::optional<Point> click = verdict().spot) {
            const double distance = *verdict().distance;
            report.detail = "The click was " +
                            figures_for(distance, board().hit_radius).of(distance) + " px from " +
                            std::to_string(board().due.value) +
                            ", the smallest number. The program removed " +
                            (verdict().outcome == outcome::oops ? "nothing." : "a number.");
        }
        if (remains_.has_ended) {
            report.detail = remains_.trouble.empty() ? "The program has ended." : remains_.trouble;
            report.finished = true;
            report.clock_start.reset();
            report.any_click_will = {};
        } else if (report.finished) {
            report.any_click_will = "Go on";
        }
        return report;
    }

    Coordinates coordinates() const override
    {
        const double side = std::max({remains_.size.x, remains_.size.y, 1.0});
        return {{0, 0, side, side}, YAxis::down};
    }

    void draw_ghost(Canvas& canvas, const Round& right) const override
    {
        NumbersRound::draw_ghost(canvas, right);
        for (const SeenNumber& number : remains_.misdealt) {
            canvas.circle(number.centre, board().hit_radius + 10, {Ink::bad, 2});
            canvas.label(number.centre, "not allowed", Ink::bad);
        }
        const std::string message = right.report().message;
        if (squeezed(message) != squeezed(remains_.message) &&
            (verdict().outcome != right.verdict().outcome || verdict().facts[1].value != 0)) {
            constexpr double below_the_banner = 46;
            canvas.caption(below_the_banner, "right: " + message, Ink::ghost, 15);
        }
    }

private:
    // Its own colours are shown, except that a wrong Good or Clear is not green.
    void draw_banner(Canvas& canvas, const Scene& scene) const override
    {
        Record shapes = remains_.shapes;
        if (verdict().outcome.tone == Tone::good && scene.tone_of_past() != Tone::good) {
            for (Event& event : shapes.events) {
                Shape& shape = std::get<Drew>(event.what).shape;
                if (shape.form == Form::text && hue_of(shape.colour) == Hue::green) {
                    shape.colour.clear();
                }
            }
        }
        draw_shapes(canvas, shapes);
    }

    // The program is not here to be asked: Tester::show() plays a further click.
    Verdict judge(const Input& /*input*/, Trace& /*trace*/) override { return verdict(); }

    Remains remains_;
};

Position position_of(const Screen& screen, Outcome outcome, double radius)
{
    Position position{board_of(screen, radius), {outcome}};
    position.verdict.facts[0] = numbers_shown(position.board);
    return position;
}

// It differs from the right answer's only where a test would fail the message.
Fact message_fact(const std::optional<Fault>& fault)
{
    return {"the message", fault && fault->status == TestStatus::fail ? 1U : 0U};
}

// Between games: the start, the deal, and the click after Clear.
Turn turn_without_a_board(const Inquiry& inquiry, const Play& play, std::size_t clicks)
{
    const Screen& screen = play.screens[clicks];
    const bool is_dealt = clicks > 0 && !screen.numbers.empty();
    const Position seen = position_of(screen, is_dealt ? outcome::started : outcome::waiting,
                                      inquiry.wanted[setting::hit_radius]);
    Turn turn{seen, seen};
    if (clicks == play.start_clicks) {
        turn.right.verdict.outcome = outcome::started;
        const std::optional<Fault> fault = instruction_fault(screen);
        turn.theirs.verdict.facts[0].value += is_sound_deal(inquiry, play) ? 0U : 1U;
        turn.theirs.verdict.facts[1] = message_fact(fault);
    }
    return turn;
}

Turn turn_on_a_board(const Inquiry& inquiry, const Step& step)
{
    const double radius = inquiry.wanted[setting::hit_radius];
    const SeenNumber due = step.before().smallest();
    const double distance = distance_between(step.click(), due.centre);
    const std::vector<SeenNumber> gone = step.gone();
    const bool was_removed = std::find(gone.begin(), gone.end(), due) != gone.end();

    Screen right = step.before();
    if (must_count(inquiry, *step.play, step.click(), due.centre) ||
        (was_removed && distance <= farthest_allowed(inquiry))) {
        right.numbers.erase(std::find(right.numbers.begin(), right.numbers.end(), due));
    }
    const auto leading_to = [&](const Screen& after) {
        const bool is_good = after.numbers.size() < step.before().numbers.size();
        const Outcome hit = after.numbers.empty() ? outcome::clear : outcome::good;
        Position position = position_of(after, is_good ? hit : outcome::oops, radius);
        position.board.due = board_of({.numbers = {due}}, radius).numbers.front();
        position.verdict.spot = step.click();
        position.verdict.distance = distance;
        return position;
    };
    Turn turn{leading_to(step.after()), leading_to(right)};
    const std::optional<Fault> fault = step.after().numbers.empty() || step.ends_too_soon()
                                           ? clear_fault(step)
                                           : message_fault(inquiry, step);
    turn.theirs.verdict.facts[1] = message_fact(fault);
    return turn;
}

Remains remains_of(const Inquiry& inquiry, const Play& play, const Record& record)
{
    Remains remains;
    remains.size = play.window_line ? play.window.size : remains.size;
    remains.has_ended = record.ending != Ending::waiting;
    if (!record.problem.empty()) {
        const int line = record.problem_line;
        remains.trouble = "The program stopped" + (line > 0 ? " at " + at_line(line) : "") + ": " +
                          record.problem + ".";
    }
    std::vector<Event>& events = remains.shapes.events;
    for (const Event* event : record.standing()) {
        Drew drew = *event->as<Drew>();
        if (drew.shape.form != Form::text) {
            for (Point& point : drew.shape.points) {
                point = pixel_of(point, play.window);
            }
            events.push_back({Drew{static_cast<int>(events.size()), drew.shape}});
        }
    }
    const Screen& screen = play.screens.back();
    for (const Writing& each : screen.writings) {
        const Shape shape{Form::text, {each.centre}, 0, each.text, each.colour};
        events.push_back({Drew{static_cast<int>(events.size()), shape}});
    }
    remains.message = screen.writings.empty() ? "" : screen.writings.back().text;
    for (const std::string_view word : {"Click", "Good", "Oops", "Clear"}) { // not a running clock
        remains.message =
            screen.saying(word) != nullptr ? screen.saying(word)->text : remains.message;
    }
    remains.misdealt = misdealt(inquiry, {.numbers = screen.numbers}, play.window.size);
    return remains;
}

} // namespace

Showing show_play(const Inquiry& inquiry, Record record, std::span<const Input> inputs, Seed seed)
{
    // What it drew before an error is worth seeing too.
    Record as_if_finished{record.events,
                          record.ending == Ending::waiting ? Ending::waiting : Ending::finished};
    const Play play = inquiry.clicker.read(as_if_finished, inputs, seed);

    Showing showing;
    Turn turn = turn_without_a_board(inquiry, play, 0);
    double dealt_at = 0;
    for (std::size_t clicks = 1; clicks <= inputs.size(); ++clicks) {
        if (clicks < play.screens.size()) {
            const bool has_board =
                clicks > play.start_clicks && !play.screens[clicks - 1].numbers.empty();
            turn = has_board ? turn_on_a_board(inquiry, {&play, clicks})
                             : turn_without_a_board(inquiry, play, clicks);
            dealt_at = has_board ? dealt_at : inputs[clicks - 1].seconds;
            turn.theirs.seconds = turn.right.seconds = {dealt_at, inputs[clicks - 1].seconds};
        }
        if (record.went_wrong() && clicks + 1 >= play.screens.size()) {
            turn.theirs.verdict.facts[1] = {"the error", 1};
        }
        showing.their_transcript.push_back(turn.theirs.verdict);
        showing.right_transcript.push_back(turn.right.verdict);
    }
    const Setup setup{inquiry.wanted, nullptr, seed};
    showing.theirs =
        std::make_unique<ProgramRound>(setup, turn.theirs, remains_of(inquiry, play, record));
    showing.right = std::make_unique<NumbersRound>(setup, turn.right);
    showing.first_reply =
        inputs.empty() ? 0 : inquiry.clicker.habits().typed_replies + inputs.size();
    showing.record = std::move(record);
    return showing;
}

} // namespace hitlab::numbers::testing
