#include "gui/state/echo.h"

#include "core/files/json.h"

#include <ostream>

namespace hitlab::gui {

void EchoPrinter::start(std::ostream& out, const GameSession& session, const FrameNotes& frame)
{
    out_ = &out;
    Scenario before_any_input = session.timeline().scenario();
    before_any_input.inputs.clear();
    Timeline so_far(before_any_input);
    print("start", so_far, frame);
    for (const Input& input : session.timeline().played()) {
        so_far.play(input);
        print("input", so_far, frame);
    }
    printed_ = {&session.game(), session.timeline().revision()};
}

void EchoPrinter::print_input(const GameSession& session, const FrameNotes& frame)
{
    print("input", session.timeline(), frame);
}

void EchoPrinter::print_any_change(const GameSession& session, const FrameNotes& frame)
{
    if (printed_ != std::pair(&session.game(), session.timeline().revision())) {
        print("change", session.timeline(), frame);
    }
}

void EchoPrinter::print(std::string_view event, const Timeline& timeline, const FrameNotes& frame)
{
    printed_ = {&timeline.game(), timeline.revision()};
    if (out_ != nullptr) {
        const Echo echo{event, frame.canvas_corner, frame.canvas_size};
        *out_ << json_line(View(timeline), {.echo = echo}) << std::endl;
    }
}

} // namespace hitlab::gui
