// The command that runs any program once, with standard input as its player.

#include "cli/commands.h"
#include "cli/source_kinds.h"
#include "cli/typed_lines.h"
#include "core/pictures/pixels.h"
#include "core/programs/lines/line_player.h"
#include "core/programs/program_files.h"
#include "core/text/tokens.h"
#include "core/text/typed_number.h"
#include "core/viewer/painter.h"
#include "core/viewer/run_json.h"
#include "kit/number_text.h"

#include <ostream>
#include <utility>

namespace hitlab::cli {
namespace {

constexpr std::size_t most_console_lines = 100'000;

// Prints the console as it grows. A run that starts again at its own pace repeats nothing.
class ConsolePrinter {
public:
    explicit ConsolePrinter(const Console& console) : console_(console) {}

    void print(const ConsoleText& text)
    {
        const std::size_t first = text.lines_forgotten();
        if (lines_printed_ < first) {
            console_.out << "(" << first - lines_printed_ << " lines are left out.)\n";
        }
        for (lines_printed_ = std::max(lines_printed_, first);
             lines_printed_ < first + text.lines().size(); ++lines_printed_) {
            const ConsoleLine& line = text.lines()[lines_printed_ - first];
            const bool is_open = &line == &text.lines().back() && text.ends_with_a_prompt();
            if (!std::exchange(is_at_a_prompt_, is_open)) {
                console_.out << safe_to_show(line.text) << (is_open ? "" : "\n");
            } else if (!is_open && console_.in_is == Stream::pipe) { // a terminal has shown it
                console_.out << printable(
                                    line.text.substr(std::min(line.answer_from, line.text.size())))
                             << '\n';
            }
            if (is_open) {
                break;
            }
        }
        console_.out.flush();
    }

    void finish(const RunState& state)
    {
        if (is_at_a_prompt_ || !state.unfinished_line.empty()) {
            console_.out << safe_to_show(state.unfinished_line) << '\n';
        }
        console_.out.flush();
    }

private:
    const Console& console_;
    std::size_t lines_printed_ = 0;
    bool is_at_a_prompt_ = false; // it has been printed, and its answer has not
};

// Plays a run with the lines of standard input.
class InputPlayer {
public:
    InputPlayer(LiveRun& run, double seconds_after, const Console& console)
        : run_(run), seconds_after_(seconds_after), console_(console),
          player_(
              run, [this] { return next_line(); },
              [this](const std::string& line) {
                  warn(place() + ": the program is not waiting for " + in_quotes(line), console_);
              })
    {
    }

    double horizon() const { return player_.last_input_at() + seconds_after_; }

    void offer_a_line(const std::optional<Opened>& window)
    {
        try {
            player_.offer_a_line(window);
        } catch (const BadInput& error) {
            throw BadInput(place() + ": " + error.what());
        }
    }

    void warn_of_what_is_left() const
    {
        const std::string line = player_.kept_line().value_or("");
        if (!plain_name(line).empty()) {
            warn("the program never took " + place() + ", " + in_quotes(line) +
                     (player_.fault().empty() ? "" : ": " + player_.fault()),
                 console_);
        }
    }

private:
    // A person at a terminal is asked only when the program cannot go on without them.
    std::optional<std::string> next_line()
    {
        if (console_.in_is != Stream::pipe && !run_.state().waits_for_an_input()) {
            return std::nullopt;
        }
        std::optional<std::string> line = read_line(console_.in);
        ++lines_read_;
        if (line && line->size() > most_line_bytes) {
            throw BadInput(too_long_a_line);
        }
        if (line && lines_read_ == 1) {
            line = std::string(without_byte_order_mark(*line));
        }
        return line;
    }

    std::string place() const { return "line " + std::to_string(lines_read_) + " of the input"; }

    const LiveRun& run_;
    double seconds_after_;
    const Console& console_;
    std::size_t lines_read_ = 0;
    LinePlayer player_;
};

std::string how_it_stopped(const Program& program, const RunState& state)
{
    const std::string name = printable(name_of(program.path));
    const int line = state.wait ? state.wait->line : state.problem_line;
    const std::string place = name + (line > 0 ? ", line " + std::to_string(line) : "");
    if (state.has_a_problem()) {
        const std::string& words = state.explanation.words;
        return place + ": " + printable(state.problem) + "\n" + printable(words) +
               (words.empty() ? "" : "\n");
    }
    if (state.waits_for_an_input()) {
        return place + ": it is waiting for " + awaited_in_words(*state.wait) + ".\n";
    }
    return state.has_ended()
               ? ""
               : name + ": it is still running after " +
                     counted(std::round(state.seconds * 10) / 10, "second") + " on its clock.\n";
}

void save_any_picture(const Request& request, const StillPicture& picture, const Console& console)
{
    if (request.output.empty()) {
        return;
    }
    if (!picture.window) {
        warn("the program opened no window, so there is no picture to save", console);
    } else {
        write_file(path_of(request.output), as_png(paint_whole_window(picture)));
    }
}

} // namespace

Status run_program(const Request& request, Games games, const Console& console)
{
    constexpr Parameter seconds{.id = "the time", .limits = {0, 86'400}};
    const double seconds_after =
        reading("--seconds", [&] { return seconds.checked(parse_number(request.seconds)); });
    const Seed seed =
        reading("--seed", [&] { return as_seed(parse_number(request.seed.value_or("1"))); });
    refuse_other_kinds(request.sources.front(), {SourceKind::program}, games);
    const Program program =
        with_changed_numbers(program_to_run(path_of(request.sources.front()), games), request);

    const CancelFlag never = false;
    const std::unique_ptr<Runner> runner = runner_for(program, never);
    LiveRun run(*runner, {seed});
    InputPlayer player(run, seconds_after, console);
    ConsolePrinter printer(console);
    Drawing drawing;
    ConsoleText text(most_console_lines);
    while (run.go_on(player.horizon())) {
        const RunNews news = run.take_news();
        if (news.is_from_the_start) {
            drawing = {};
            text = ConsoleText(most_console_lines);
        }
        for (const SharedEvent& event : news.events) {
            drawing.add(event);
            text.add(*event);
        }
        if (!request.json && (run.state().wait || run.state().has_ended())) {
            printer.print(text);
        }
        try {
            player.offer_a_line(drawing.window());
        } catch (const BadInput&) {
            save_any_picture(request, *drawing.still(), console);
            throw;
        }
    }

    const RunState& state = run.state();
    if (request.json) {
        console.out << run_as_json(program, state, *drawing.still(), text) << '\n';
    } else {
        printer.finish(state);
        console.err << how_it_stopped(program, state);
        note_any_changed_numbers(program, console);
        for (const std::string& note : state.notes) {
            console.err << "Note: " << printable(note) << '\n';
        }
    }
    player.warn_of_what_is_left();
    save_any_picture(request, *drawing.still(), console);
    return state.has_a_problem() ? Status::failed : Status::done;
}

} // namespace hitlab::cli
