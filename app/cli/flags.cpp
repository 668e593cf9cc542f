#include "cli/request.h"
#include "core/text/names.h"

#include <CLI/CLI.hpp>

#include <sstream>

namespace hitlab::cli {
namespace {

constexpr const char* about_sources =
    R"(SOURCE is your program, a game, a built-in lesson, a scenario, lesson or assignment file,
or a class's folder or zip.
'hitlab list' names the games and lessons.

)";

constexpr const char* examples = R"(
  hitlab                           open the workbench
  hitlab star.py                   see, play and wind back your own program
  hitlab run star.py -o star.png   run it with no window, and save its picture
  hitlab run a.py --with SIDE=80   run it with one of its numbers changed
  hitlab test hit.py               test it against an assignment
  hitlab test class/ --csv         test every program in a folder
  hitlab assign model.py -o star.toml --case "5; 100"
  hitlab test star.py --assignment star.toml
  hitlab class submissions.zip -o report --assignment star.toml
  hitlab target-lesson --present   give a lesson, full screen
  hitlab play target-lesson        take a lesson at the terminal
  hitlab numbers --classic         the assignment, as it is handed in
  echo fire 67 9.5 | hitlab play target --json
  hitlab play target --set target_x=50 --mistake or_for_and
  hitlab list --json
  hitlab map target --x angle=60:75:151 --y force=8:10:41
  hitlab trials numbers --count 100000 --mistake duplicates
  hitlab cases target --format json
  hitlab check run.toml
  hitlab shot run.toml -o slide.png --scale 2
  hitlab shot target-lesson --step 2 --before -o question.png
  hitlab handout target-lesson -o key.html --key
)";

constexpr const char* exit_statuses = "Exit status: 0 done, 1 a failed program, test or check or a "
                                      "fault of the machine, 2 bad usage or input.\n";

std::string examples_that_have(const std::string& words)
{
    std::string found;
    std::istringstream lines(examples);
    for (std::string line; std::getline(lines, line);) {
        if (line.find(words) != std::string::npos) {
            found += line + "\n";
        }
    }
    return found;
}

// CLI11 would run the examples together if they were its footer.
class HelpFormatter : public CLI::Formatter {
public:
    std::string make_help(const CLI::App* app, std::string name,
                          CLI::AppFormatMode mode) const override
    {
        std::string help = CLI::Formatter::make_help(app, std::move(name), mode);
        if (mode != CLI::AppFormatMode::Normal) {
            return help;
        }
        const bool is_a_command = app->get_parent() != nullptr;
        return help + "\n" + (is_a_command ? "" : about_sources) + "Examples:\n" +
               examples_that_have("hitlab " + (is_a_command ? app->get_name() + " " : "")) + "\n" +
               exit_statuses;
    }
};

void add_overrides(CLI::App& app, Request& request)
{
    app.add_option("--set", request.sets, "Change a setting; may be repeated")
        ->type_name("NAME=VALUE")
        ->allow_extra_args(false);
    app.add_option("--seed", request.seed, "Deal this board")->type_name("N");
    CLI::Option* mistake =
        app.add_option("--mistake", request.mistake, "Turn a mistake on, or none")->type_name("ID");
    app.add_option("--mystery", request.mystery, "Secretly turn on the mistake that N picks")
        ->type_name("N")
        ->excludes(mistake);
}

void add_with_flag(CLI::App& app, Request& request)
{
    app.add_option("--with", request.withs,
                   "Change a number of the program, by its name or LINE:COLUMN; may be repeated")
        ->type_name("NAME=VALUE")
        ->allow_extra_args(false);
}

void add_assignment_flags(CLI::App& app, Request& request)
{
    app.add_option("--assignment", request.assignment, "An instructor's assignment file")
        ->type_name("FILE");
    app.add_option("--game", request.game, "The game that a program is for")->type_name("ID");
    app.add_option("--says", request.says, "What a sentence of a program means; may be repeated")
        ->type_name("\"TEXT=MEANING\"")
        ->allow_extra_args(false);
}

void add_program_flags(CLI::App& app, Request& request)
{
    add_with_flag(app, request);
    add_assignment_flags(app, request);
}

void add_demand_flags(CLI::App& app, Request& request)
{
    app.add_flag("--changes", request.changes, "Also show the change that makes a test pass");
    app.add_option("--set", request.sets, "Demand this value; may be repeated")
        ->type_name("NAME=VALUE")
        ->allow_extra_args(false);
}

void add_one_source(CLI::App& app, Request& request, const char* name, const char* help)
{
    app.add_option(name, request.sources, help)
        ->type_name("")
        ->expected(1)
        ->allow_extra_args(false)
        ->required();
}

void add_assign_flags(CLI::App& assign, Request& request)
{
    add_one_source(assign, request, "MODEL", "Your solution, in Python or C++");
    assign.add_option("-o,--output", request.output, "The assignment file")
        ->type_name("FILE")
        ->required();
    assign
        .add_option("--case", request.cases,
                    "Inputs as run reads them, with ; between; may be repeated")
        ->type_name("\"5; 100\"")
        ->allow_extra_args(false);
    assign.add_option("--free", request.free, "What may differ: position, size, colour, words")
        ->type_name("A,B")
        ->delimiter(',')
        ->allow_extra_args(false);
}

void add_class_flags(CLI::App& report, Request& request)
{
    add_one_source(report, request, "DOWNLOAD", "The folder or zip from your course site");
    report.add_option("-o,--output", request.output, "The folder for the report")
        ->type_name("FOLDER")
        ->required();
    add_assignment_flags(report, request);
    add_demand_flags(report, request);
}

void add_test_flags(CLI::App& test, Request& request)
{
    test.add_option("WHAT", request.sources, "Programs, a folder of them, or a game")
        ->type_name("")
        ->required();
    CLI::Option* json = test.add_flag("--json", request.json, "One JSON line for each program");
    CLI::Option* csv =
        test.add_flag("--csv", request.csv, "One row for each program")->excludes(json);
    test.add_flag("--gradescope", request.gradescope,
                  "Gradescope's results.json for one student's hand-in")
        ->excludes(json)
        ->excludes(csv);
    test.add_flag("--strict", request.strict, "Exit with 1 unless every program passes");
    test.add_flag("--causes", request.causes,
                  "Find the line to change, also for a folder, JSON or CSV");
    add_demand_flags(test, request);
    test.add_option("--mistake", request.mistake, "With a game: turn a mistake on")
        ->type_name("ID");
    add_program_flags(test, request);
}

void add_run_flags(CLI::App& run, Request& request)
{
    add_one_source(run, request, "PROGRAM", "A Python or C++ file");
    run.add_flag("--json", request.json, "Print its console and its shapes as JSON");
    run.add_option("-o,--output", request.output, "Save its picture as a PNG")->type_name("FILE");
    add_with_flag(run, request);
    run.add_option("--seed", request.seed, "For its random numbers (1)")->type_name("N");
    run.add_option("--seconds", request.seconds, "How long it goes on after its last input (10)")
        ->type_name("S");
}

void add_handout_flags(CLI::App& handout, Request& request)
{
    add_one_source(handout, request, "LESSON", "A built-in lesson or a lesson file");
    handout.add_option("-o,--output", request.output, "The HTML file")
        ->type_name("FILE")
        ->required();
    handout.add_flag("--key", request.key, "With the answers and the instructor's notes");
    add_overrides(handout, request);
}

enum class Takes { runs, programs_too };

CLI::Option* add_source(CLI::App& app, Request& request, Takes takes)
{
    add_overrides(app, request);
    app.add_option("--step", request.step,
                   takes == Takes::runs ? "Use this step of a lesson"
                                        : "Use this step of a lesson, or of a program")
        ->type_name("N");
    return app
        .add_option_function<std::string>(
            "SOURCE", [&request](const std::string& source) { request.sources = {source}; },
            takes == Takes::runs ? "A game, a lesson or a scenario"
                                 : "A program, a game, a lesson or a file")
        ->type_name("");
}

void add_commands(CLI::App& app, Request& request)
{
    const auto add = [&](Command command, const char* name, const char* help) -> CLI::App& {
        return *app.add_subcommand(name, help)->callback([&request, command] {
            request.command = command;
        });
    };

    add_run_flags(add(Command::run, "run",
                      "Run any program; each line is an answer, or click X Y, key NAME, type TEXT "
                      "or wait SECONDS"),
                  request);
    add_test_flags(add(Command::test, "test", "Test your own program, or a class's folder"),
                   request);
    add_assign_flags(
        add(Command::assign, "assign", "Make an assignment file from a model solution"), request);
    add_class_flags(add(Command::report, "class",
                        "Make a spreadsheet and a page for each student from a download"),
                    request);

    CLI::App& play = add(Command::play, "play", "Play at the terminal, one input a line");
    play.add_flag("--json", request.json, "Answer in JSON lines");
    play.add_option("--save", request.save, "Write the run as a scenario")->type_name("FILE");

    add(Command::list, "list", "List the games, settings, mistakes and lessons")
        .add_flag("--json", request.json, "Answer in JSON");

    CLI::App& map = add(Command::map, "map", "Print the outcome over two values, as CSV");
    map.add_option("--x", request.x, "The first axis")->type_name("NAME=FROM:TO:COUNT");
    map.add_option("--y", request.y, "The second axis")->type_name("NAME=FROM:TO:COUNT");
    map.add_flag("--compare", request.compare, "Add the right rules' outcome beside a mistake's");

    CLI::App& trials = add(Command::trials, "trials", "Print statistics of random rounds");
    trials.add_option("--count", request.count, "How many rounds (10000)")->type_name("N");
    trials.add_flag("--json", request.json, "Answer in JSON");

    CLI::App& cases = add(Command::cases, "cases", "Print boundary cases with the right answers");
    cases.add_option("--format", request.format, "csv (the default) or json")->type_name("FORMAT");

    CLI::App& check =
        add(Command::check, "check", "Replay files and compare each expect and answer");
    check.add_option("SOURCE", request.sources, "Lessons or files")->type_name("")->required();
    add_overrides(check, request);

    CLI::App& shot = add(Command::shot, "shot", "Save a picture of the canvas");
    shot.add_option("-o,--output", request.output, "The PNG file")->type_name("FILE")->required();
    shot.add_option("--scale", request.scale, "From 0.5 to 8 times the size")->type_name("N");
    shot.add_option("--theme", request.theme, "light (the default) or dark")->type_name("THEME");
    shot.add_flag("--full", request.full, "The whole workbench");
    shot.add_option("--size", request.size, "Of the workbench (1280x720)")->type_name("WxH");
    shot.add_flag("--present", request.present, "With --full: in presenter mode");
    shot.add_flag("--classic", request.classic, "With no overlays");
    shot.add_flag("--before", request.before, "A lesson's question before its reveal");
    add_program_flags(shot, request);
    add_source(shot, request, Takes::programs_too)->required();

    add_handout_flags(add(Command::handout, "handout", "Save a lesson as a page to print"),
                      request);

    for (CLI::App* command : {&play, &map, &trials, &cases}) {
        add_source(*command, request, Takes::runs)->required();
    }
}

// CLI11 reports leftovers without suggesting anything, so they are allowed there and refused here.
void refuse_leftovers(const CLI::App& app, const Request& request)
{
    const std::vector<std::string> leftovers = app.remaining(true);
    if (leftovers.empty()) {
        return;
    }
    const std::string& extra = leftovers.front();
    const bool has_command = !app.get_subcommands().empty();
    std::vector<std::string> names;
    if (extra.starts_with('-')) {
        const CLI::App& command = has_command ? *app.get_subcommands().front() : app;
        for (const CLI::Option* option : command.get_options()) {
            if (!option->get_lnames().empty()) {
                names.push_back("--" + option->get_lnames().front());
            }
        }
        throw unknown_name("flag", extra.substr(0, extra.find('=')), {names.begin(), names.end()});
    }
    if (has_command || request.sources.empty()) {
        const auto lacks_equals = [](const std::vector<std::string>& texts) {
            return !texts.empty() && texts.back().find('=') == std::string::npos;
        };
        throw BadInput("unexpected " + in_quotes(extra) +
                       (lacks_equals(request.sets)    ? "; write --set NAME=VALUE"
                        : lacks_equals(request.withs) ? "; write --with NAME=VALUE"
                                                      : "; see hitlab --help"));
    }
    for (const CLI::App* command : app.get_subcommands({})) {
        names.push_back(command->get_name());
    }
    throw unknown_name("command", request.sources.front(), {names.begin(), names.end()});
}

} // namespace

std::optional<Request> parse_request(std::vector<std::string> arguments, std::ostream& out)
{
    Request request;
    CLI::App app("See, play and test first-course programs. Every verdict explains itself.",
                 "hitlab");
    app.formatter(std::make_shared<HelpFormatter>());
    app.allow_extras();
    app.allow_windows_style_options(false);
    app.require_subcommand(0, 1);
    app.set_version_flag("--version", "hitlab " HITLAB_VERSION);
    add_source(app, request, Takes::programs_too);
    add_program_flags(app, request);
    CLI::Option* classic =
        app.add_flag("--classic", request.classic, "Only the canvas, as the assignment asks");
    app.add_flag("--present", request.present, "Start in presenter mode")->excludes(classic);
    app.add_flag("--echo", request.echo, "Also print JSON lines as things happen");
    add_commands(app, request);

    if (arguments.size() == 1 && arguments.front() == "help") {
        arguments = {"--help"};
    }
    std::reverse(arguments.begin(), arguments.end()); // the order that CLI11 takes a list in
    try {
        app.parse(arguments);
    } catch (const CLI::Success& answer) {
        app.exit(answer, out);
        return std::nullopt;
    } catch (const CLI::ParseError& error) {
        refuse_leftovers(app, request);
        throw BadInput(std::string(error.what()) + "; see hitlab --help");
    }
    refuse_leftovers(app, request);
    return request;
}

} // namespace hitlab::cli
