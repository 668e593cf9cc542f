#include "cli/cli.h"

#include "cli/commands.h"

#include <ostream>

namespace hitlab::cli {
namespace {

Status carry_out(const Request& request, Games games, const Screen& screen, const Console& console)
{
    switch (request.command) {
    case Command::window:
        open_window(request, games, screen, console);
        break;
    case Command::shot:
        save_shot(request, games, screen, console);
        break;
    case Command::handout:
        save_handout(request, games, screen);
        break;
    case Command::play:
        play(request, games, console);
        break;
    case Command::list:
        list(request, games, console);
        break;
    case Command::map:
        map(request, games, console);
        break;
    case Command::trials:
        trials(request, games, console);
        break;
    case Command::cases:
        cases(request, games, console);
        break;
    case Command::run:
        check_output_name(request, "a picture is a PNG file", {".png"});
        return run_program(request, games, console);
    case Command::test:
        return request.gradescope ? test_for_gradescope(request, games, console)
                                  : test(request, games, console);
    case Command::assign:
        check_output_name(request, "an assignment is a TOML file", {".toml"});
        assign(request, games, console);
        break;
    case Command::report:
        return report_on_a_class(request, games, screen, console);
    case Command::check:
        return check(request, games, console);
    }
    return Status::done;
}

} // namespace

void check_output_name(const Request& request, const std::string& reason, const Names& endings)
{
    const std::string ending = plain_name(name_of(path_of(request.output).extension()));
    if (!ending.empty() && std::find(endings.begin(), endings.end(), ending) == endings.end()) {
        throw BadInput("-o: " + reason + ", so its name must end in " +
                       std::string(endings.front()) + ", not " + in_quotes(ending));
    }
}

void warn(const std::optional<std::string>& warning, const Console& console)
{
    if (warning) {
        console.err << "hitlab: warning: " << *warning << '\n';
    }
}

void note_any_changed_numbers(const Program& program, const Console& console)
{
    if (!program.changed_numbers.empty()) {
        console.err << "Note: it ran with changed numbers: "
                    << printable(program.changed_numbers.in_words()) << ".\n";
    }
}

Status run(std::vector<std::string> arguments, Games games, const Screen& screen,
           const Console& console)
{
    try {
        const std::optional<Request> request = parse_request(std::move(arguments), console.out);
        const Status status = request ? carry_out(*request, games, screen, console) : Status::done;
        if (!console.out.flush()) {
            throw std::runtime_error("could not write to standard output");
        }
        return status;
    } catch (const BadInput& error) {
        console.err << "hitlab: " << error.what() << '\n';
        return Status::bad_input;
    } catch (const std::exception& error) {
        console.err << "hitlab: " << error.what() << '\n';
        return Status::failed;
    }
}

} // namespace hitlab::cli
