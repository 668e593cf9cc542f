#pragma once

#include "core/background/program_session.h"
#include "core/run/session.h"
#include "gui/state/frame_notes.h"

#include <iosfwd>

namespace hitlab::gui {

// Prints the JSON lines of --echo. It is silent until it is started.
class EchoPrinter {
public:
    void start(std::ostream& out) { out_ = &out; }
    void print_the_run_so_far(const GameSession& session, const FrameNotes& frame);
    void print_input(const GameSession& session, const FrameNotes& frame);
    void print_any_change(const GameSession& session, const FrameNotes& frame);
    void print_any_change(const ProgramSession& program, const FrameNotes& frame);

private:
    void print(std::string_view event, const View& view, const FrameNotes& frame);
    void print(std::string_view event, const GameSession& session, const FrameNotes& frame);

    std::ostream* out_ = nullptr;
    std::pair<const GameSession*, std::uint64_t> printed_; // with the revision of its timeline
    std::string printed_of_a_program_;
    std::vector<Input> printed_moves_;
};

} // namespace hitlab::gui
