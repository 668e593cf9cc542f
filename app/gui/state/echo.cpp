#include "gui/state/echo.h"

#include "core/files/json.h"

#include <ostream>
#include <utility>

namespace hitlab::gui {
namespace {

std::string last_words_of(const LivePlay& live)
{
    const ConsoleText& console = live.playback().so_far().console;
    return console.ends_with_a_prompt() ? console.lines().back().text : live.state().problem;
}

} // namespace

void EchoPrinter::print_the_run_so_far(const GameSession& session, const FrameNotes& frame)
{
    Scenario before_any_input = session.timeline().scenario();
    before_any_input.inputs.clear();
    Timeline so_far(before_any_input);
    print("start", View(so_far), frame);
    for (const Input& input : session.timeline().played()) {
        so_far.play(input);
        print("input", View(so_far), frame);
    }
    printed_ = {&session, session.timeline().revision()};
}

void EchoPrinter::print_input(const GameSession& session, const FrameNotes& frame)
{
    print("input", session, frame);
}

void EchoPrinter::print_any_change(const GameSession& session, const FrameNotes& frame)
{
    if (printed_ != std::pair(&session, session.timeline().revision())) {
        print("change", session, frame);
    }
}

// A program has lines only while its assignment has a verdict on its play.
void EchoPrinter::print_any_change(const ProgramSession& program, const FrameNotes& frame)
{
    if (out_ == nullptr || !program.is_reviewed() || !program.review()->verdict ||
        !program.live.is_at_rest()) {
        return;
    }
    Review review = *program.review();
    if (review.report.message.empty()) {
        review.report.message = last_words_of(program.live);
    }
    const auto line = [&](std::string_view event) {
        return json_line(*program.assignment(), program.seed(), review,
                         {event, frame.canvas_corner, frame.canvas_size});
    };
    const bool has_a_new_move =
        std::exchange(printed_moves_, review.moves) != review.moves && !review.moves.empty();
    const std::string change = line("change");
    if (std::exchange(printed_of_a_program_, change) != change || has_a_new_move) {
        *out_ << (has_a_new_move ? line("input") : change) << std::endl;
    }
}

void EchoPrinter::print(std::string_view event, const GameSession& session, const FrameNotes& frame)
{
    printed_ = {&session, session.timeline().revision()};
    print(event, session.view_at_rest(), frame);
}

void EchoPrinter::print(std::string_view event, const View& view, const FrameNotes& frame)
{
    if (out_ != nullptr) {
        const Echo echo{event, frame.canvas_corner, frame.canvas_size};
        *out_ << json_line(view, {.echo = echo}) << std::endl;
    }
}

} // namespace hitlab::gui
