#include "gui/state/echo.h"

#include "core/files/json.h"

#include <ostream>

namespace hitlab::gui {

void EchoPrinter::start(std::ostream& out, const GameSession& session, const FrameNotes& frame)
{
    out_ = &out;
    if (session.view().shows_a_program()) {
        return; // its first answer is printed as a change
    }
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
    if (printed_ != std::pair(&session, session.timeline().revision()) &&
        !session.awaits_the_program()) {
        print("change", session, frame);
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
