// What the program is doing, or the verdict on its last move, or what is under the pointer.

#include "core/viewer/run_words.h"
#include "gui/panels/panels.h"
#include "gui/panels/program/program.h"
#include "gui/widgets/widgets.h"
#include "kit/number_text.h"
#include "kit/testing/spelling.h"

namespace hitlab::gui {
namespace {

constexpr std::size_t longest_message = 200;
constexpr double magnifier_side = 124;

// A verdict with hints has the most words: what was said, the right answer, and where it fell. It
// gets two more lines if the tabs can spare them.
float headline_height(const Game* game)
{
    constexpr double with_hints = magnifier_side + 40;
    constexpr double smallest_window_for_that = 700;
    const bool has_hints = game != nullptr && !game->assignment->meanings.empty();
    return px(has_hints && window_in_points().y >= smallest_window_for_that ? with_hints
                                                                            : magnifier_side);
}

std::string at_line(int line)
{
    return line > 0 ? " at line " + std::to_string(line) : "";
}

std::string as_a_sentence(std::string words)
{
    if (with_a_capital(words) != words) {
        words = with_a_capital(words) + (words.ends_with('.') ? "" : ".");
    }
    return words;
}

void draw_title(std::string_view words, Tone tone = Tone::neutral)
{
    if (tone == Tone::bad) {
        const UseFont font(Font::title);
        mark(tone);
        name_widget("verdict cross");
    }
    text(words, ink_of(tone), Font::title);
}

// What Hitlab lacks is no fault of the program's, so it is not red. Nor is a loop that the tests
// found harmless, such as one that keeps the window open.
void draw_problem(const RunState& state, const TestReport& tested)
{
    const bool runs_well = !tested.results.empty() && tested.results.front().test.id == "runs" &&
                           tested.results.front().status == TestStatus::pass;
    if (state.ending == Ending::unsupported) {
        text("Hitlab cannot go on" + at_line(state.problem_line), Ink::measure, Font::title);
    } else {
        const char* words = state.ending == Ending::limit ? "Hitlab ended it" : "Error";
        draw_title(words + at_line(state.problem_line),
                   state.ending == Ending::limit && runs_well ? Tone::neutral : Tone::bad);
    }
    const bool is_explained = !state.explanation.words.empty();
    text(as_a_sentence(state.problem), Ink::text, is_explained ? Font::small : Font::body);
    text(state.explanation.words);
}

void draw_verdict_of(const Review& review)
{
    const Report& report = review.report;
    const std::string message = report.message.substr(0, longest_message);
    std::vector<std::string> said = report.hints;
    if (review.is_wrong()) {
        draw_title("Not what the assignment asks", Tone::bad);
        said.insert(said.begin(), message.empty() ? 0 : 1, message);
    } else {
        draw_title(message.empty()
                       ? "After " + counted(static_cast<double>(review.moves.size()), "move")
                       : message);
    }
    text(said.empty() ? "" : (review.is_wrong() ? "It says: " : "") + as_sentences(said), Ink::text,
         Font::strong);
    text(review.right_answer, Ink::ghost);
    text(report.detail);
}

std::string state_in_words(const OpenProgram& program)
{
    const LivePlay& live = program.session.live;
    const RunState& state = live.state();
    if (!live.playback().is_at_the_end()) {
        return (live.is_moving() ? "Playing step " : "Wound back to step ") +
               std::to_string(live.playback().cursor());
    }
    if (state.has_ended()) {
        return program.session.program().source.empty() ? "The file is empty" : "Finished";
    }
    if (live.is_paused()) {
        return "Paused";
    }
    return state.waits_for_an_input() ? "Waiting for " + awaited_in_words(*state.wait) : "Running";
}

std::string advice_for(const OpenProgram& program)
{
    const LivePlay& live = program.session.live;
    const RunState& state = live.state();
    if (program.asks_for_text()) {
        return "Type it, and press Enter.";
    }
    if (program.session.program().source.empty()) {
        return "Write something in your editor, and save. It runs here at once.";
    }
    if (state.has_ended()) {
        return program.so_far().drawing.window()
                   ? "Point at a shape to see its line, or press Play to watch it being drawn."
                   : "";
    }
    if (state.has_listened_for(Heard::click) || state.has_listened_for(Heard::key)) {
        return "Your clicks on the canvas and your keys go to the program.";
    }
    return "";
}

void draw_pointing(const Pointing& pointing)
{
    if (pointing.shape) {
        text(origin_in_words(*pointing.shape));
        text(calls_in_words(*pointing.shape->first), Ink::faint);
    } else if (pointing.distance) {
        text("The pointer is " + distance_in_words(*pointing.distance) + ".");
    }
}

void draw_what_it_does(const OpenProgram& program)
{
    const LivePlay& live = program.session.live;
    const RunSoFar& so_far = program.so_far();
    const std::vector<MeasuredClick> click = live.playback().latest_clicks(1);
    draw_title(state_in_words(program));
    if (program.has_left_the_last_click()) {
        draw_pointing(*program.pointing);
    } else if (!live.playback().is_at_the_end() && so_far.step) {
        text(step_in_words(*so_far.step, so_far.drawing.window()));
        text(calls_in_words(*so_far.step), Ink::faint);
        const bool wants_inputs = !live.state().has_ended() && !live.state().listened_for.empty();
        text(wants_inputs ? "It takes inputs again at the end of the timeline." : "", Ink::faint);
    } else if (!click.empty() && click.front().distance && !program.asks_for_text()) {
        text("The last click, at " + rounded(click.front().place) + ", fell " +
             distance_in_words(*click.front().distance) + ".");
    } else {
        text(program.review() != nullptr ? program.review()->report.detail : "");
        text(advice_for(program), Ink::faint);
    }
}

void draw_about_the_copy(ProgramSession& session)
{
    const int line = session.causes.of(session.shown_change())->line;
    text("With line " + std::to_string(line) + " changed", Ink::good, Font::title);
    text("The canvas is playing a copy. Your file is as it was.");
    if (button("Back to my program")) {
        session.show_the_program_itself();
    }
}

bool stands_at_an_error(const LivePlay& live)
{
    return live.state().has_a_problem() && live.playback().is_at_the_end();
}

void draw_words_about(OpenProgram& program)
{
    ProgramSession& session = program.session;
    const LivePlay& live = session.live;
    const Review* review = program.review();
    if (!session.shown_change().empty()) {
        draw_about_the_copy(session);
    } else if (session.is_deleted()) {
        text("The file is gone", Ink::measure, Font::title);
        text(session.name() + " has been deleted, moved or renamed. This is its last version.");
    } else if (!session.trouble_reading().empty()) {
        text("The file cannot be read", Ink::measure, Font::title);
        text(session.trouble_reading() + ". This is the last version that could.");
    } else if (!session.is_played_live() && session.tests.testing() == Testing::stopped) {
        text("It is not being played", Ink::measure, Font::title);
        text(session.tests.why_stopped());
    } else if (live.keeps_one_waiting() || (!session.is_played_live() && review == nullptr)) {
        text("Working...", Ink::faint, Font::title);
    } else if (stands_at_an_error(live)) {
        draw_problem(live.state(), session.tests.report());
    } else if (review != nullptr && !review->theirs.empty()) {
        draw_verdict_of(*review);
    } else {
        draw_what_it_does(program);
    }
    for (const std::string& note : live.state().notes) {
        text("Note: " + note, Ink::faint, Font::small);
    }
}

} // namespace

// Its height is fixed, so that pointing at the canvas moves nothing, and more words than fit
// scroll. Only an error takes the magnifier's room, and up to half of the column.
void draw_headline(Workbench& bench)
{
    OpenProgram& program = *bench.program();
    const float height = headline_height(program.session.assignment());
    const ImVec2 room = ImGui::GetContentRegionAvail();
    const bool is_an_error = stands_at_an_error(program.session.live);
    const float side = px(magnifier_side);
    const bool may_magnify = !is_an_error && !program.has_only_a_console() && room.x > 3 * side;
    const float width = may_magnify ? room.x - side - px(12) : room.x;
    const bool may_grow = is_an_error && !program.session.is_dragging();

    ImGui::SetNextWindowSizeConstraints({width, height},
                                        {width, may_grow ? std::max(height, room.y / 2) : height});
    ImGui::BeginChild("headline", {width, 0},
                      ImGuiChildFlags_NavFlattened | ImGuiChildFlags_AutoResizeY);
    ImGui::PushStyleVarY(ImGuiStyleVar_ItemSpacing, px(3));
    draw_words_about(program);
    ImGui::PopStyleVar();
    ImGui::EndChild();
    if (may_magnify && has_something_to_magnify(program)) {
        same_line_right(side);
        draw_program_magnifier(program, side);
    }
}

} // namespace hitlab::gui
