#include "cli/commands.h"
#include "cli/lesson_talk.h"
#include "cli/narrator.h"
#include "cli/run_saver.h"
#include "cli/typed_lines.h"
#include "core/files/saving.h"
#include "core/model/open_assignment.h"
#include "core/text/names.h"
#include "core/text/size_limits.h"
#include "core/text/typed_number.h"
#include "kit/number_text.h"

#include <chrono>
#include <istream>
#include <limits>

namespace hitlab::cli {
namespace {

using Clock = std::chrono::steady_clock;

bool starts_with_a_letter(const std::string& line)
{
    const std::string text = plain_name(line);
    return !text.empty() && text.front() >= 'a' && text.front() <= 'z';
}

enum class Afterwards { quit, next_step };

class Dialogue {
public:
    Dialogue(Narrator narrator, const Request& request, const Console& console)
        : narrator_(std::move(narrator)), game_(narrator_.session().game()), request_(request),
          console_(console), saver_(request, {&game_, 1}, narrator_.session().timeline().scenario())
    {
    }

    void play_from_pipe()
    {
        try {
            std::size_t number = 0;
            while (const std::optional<std::string> line = read_line(console_.in)) {
                reading("line " + std::to_string(++number), [&] { play_line(*line); });
                if (console_.in.rdbuf()->in_avail() <= 0) {
                    saver_.save_if_cheap();
                }
            }
        } catch (const BadInput&) {
            saver_.begin();
            saver_.save_new_inputs(); // a bad line loses nothing that came before it
            throw;
        }
        warn(saver_.finish(), console_);
    }

    Afterwards play_at_terminal(std::string_view advice)
    {
        prompts() << advice << '\n';
        saver_.begin();
        while (const std::optional<std::string> line = ask_for_input()) {
            try {
                play_line(*line);
                saver_.save_new_inputs();
            } catch (const BadInput& error) {
                console_.err << error.what() << '\n';
            }
        }
        return afterwards_;
    }

private:
    std::ostream& prompts() const { return request_.json ? console_.err : console_.out; }

    void play_line(const std::string& line)
    {
        GameSession& session = narrator_.session();
        session.advance_to(std::chrono::duration<double>(Clock::now() - started_).count());
        if (const std::optional<Input> input = parse_input(game_, line, session.times())) {
            if (session.timeline().cursor() < most_inputs) {
                saver_.add(*input); // first, since telling the verdict may wait on a full pipe
            }
            narrator_.play(*input);
            warn(ambiguity_warning(game_, line), console_);
        }
    }

    std::optional<std::string> ask(std::string_view prompt)
    {
        prompts() << prompt << std::flush;
        std::optional<std::string> line = read_line(console_.in);
        if (!line) {
            prompts() << '\n';
        } else if (line->size() > most_line_bytes) {
            console_.in.ignore(std::numeric_limits<std::streamsize>::max(), '\n');
        }
        afterwards_ =
            line && plain_name(*line) == "next" ? Afterwards::next_step : Afterwards::quit;
        return line && (is_quit(*line) || afterwards_ == Afterwards::next_step) ? std::nullopt
                                                                                : line;
    }

    std::optional<std::string> ask_for_input()
    {
        const Action& action = game_.actions.front();
        if (!action.values.empty() && !action.values.front().prompt.empty()) {
            return ask_value_by_value(action);
        }
        const std::string_view any_click = narrator_.session().view().any_click_will;
        std::optional<std::string> line =
            ask(any_click.empty() ? std::string(game_.prompt)
                                  : std::string(any_click) + " (press Enter): ");
        if (!line || starts_with_a_letter(*line) || action.values.empty()) {
            return line;
        }
        if (plain_name(*line).empty()) {
            return any_click.empty() ? "" : short_text(game_, default_input(game_));
        }
        return std::string(action.id) + " " + *line;
    }

    // A bad value is asked for again, and the values before it are kept.
    std::optional<std::string> ask_value_by_value(const Action& action)
    {
        std::string line(action.id);
        for (std::size_t slot = 0; slot < action.values.size();) {
            std::optional<std::string> answer = ask(action.values[slot].prompt);
            if (!answer || plain_name(*answer).starts_with(action.id)) {
                return answer; // the end, or a whole input line
            }
            try {
                if (!plain_name(*answer).empty()) {
                    line += " " + exact(action.values[slot].checked(parse_number(*answer)));
                    ++slot;
                }
            } catch (const BadInput& error) {
                console_.err << error.what() << '\n';
            }
        }
        return line;
    }

    Narrator narrator_;
    const Game& game_;
    const Request& request_;
    const Console& console_;
    RunSaver saver_;
    Clock::time_point started_ = Clock::now();
    Afterwards afterwards_ = Afterwards::quit;
};

void check_the_save(const Request& request, const Document& document, const Console& console)
{
    if (!request.save) {
        return;
    }
    const Path file = path_of(*request.save);
    reading("--save", [&] { refuse_to_replace_work(file); });
    if (std::error_code ignored;
        std::filesystem::is_regular_file(file, ignored) && names_an_assignment(*request.save)) {
        throw BadInput("--save: " + printable(*request.save) +
                       " is an assignment, and saving this would replace it. Choose another name");
    }
    if (!document.steps.empty() && !request.step && console.in_is == Stream::terminal) {
        console.err << "--save keeps one run. When you play in a later step, what you played in an "
                       "earlier one is not kept.\n";
    }
}

} // namespace

// At a terminal every step of a lesson can be played. From a pipe, the inputs go to the last.
void play(const Request& request, Games games, const Console& console)
{
    const Document document = open_with_overrides(request.sources.front(), request, games);
    const bool is_lesson = !document.steps.empty();
    warn(document.warning(), console);
    check_the_save(request, document, console);
    const std::size_t first = step_index(document, request);
    const std::size_t last = is_lesson && !request.step ? document.steps.size() - 1 : first;
    const bool talks = is_lesson && !request.json;
    LessonTalk talk(document, console);
    for (std::size_t index = first; index <= last; ++index) {
        if (talks && !talk.introduce(document.at(index), index)) {
            return;
        }
        Dialogue dialogue({document.at(index).scenario,
                           request.json ? Voice::json : Voice::sentences,
                           console.out,
                           {is_lesson ? std::optional(index + 1) : std::nullopt}},
                          request, console);
        if (talks) {
            talk.conclude(document.at(index));
        }
        if (index == last && console.in_is == Stream::pipe) {
            dialogue.play_from_pipe();
        } else if (index == last) {
            if (talks && !request.step) {
                talk.sum_up();
            }
            dialogue.play_at_terminal("Type quit to stop.");
        } else if (console.in_is == Stream::terminal &&
                   dialogue.play_at_terminal("Type next to go on, or quit to stop.") ==
                       Afterwards::quit) {
            return;
        }
    }
}

} // namespace hitlab::cli
