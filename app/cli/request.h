#pragma once

#include "cli/cli.h"
#include "core/testing/report_text.h"

#include <map>

namespace hitlab::cli {

enum class Command {
    window,
    play,
    list,
    map,
    trials,
    cases,
    check,
    shot,
    handout,
    test,
    run,
    assign,
    report
};

// A command line, split into its flags. Numbers stay text, so that parse_number() reads them all.
struct Request {
    Command command = Command::window;
    std::vector<std::string> sources;

    std::vector<std::string> sets;
    std::optional<std::string> seed;
    std::optional<std::string> mistake;
    std::optional<std::string> mystery;
    std::optional<std::string> step;

    bool classic = false;
    bool present = false;
    bool echo = false;
    bool json = false;
    bool csv = false;
    bool gradescope = false;
    bool strict = false;
    bool causes = false;
    bool changes = false;
    std::optional<std::string> game;
    std::optional<std::string> assignment;
    std::vector<std::string> cases;
    std::vector<std::string> free;
    std::vector<std::string> says;
    std::vector<std::string> withs;
    std::optional<std::string> save;
    std::string x;
    std::string y;
    bool compare = false;
    std::string seconds = "10";
    std::string count = "10000";
    std::string format = "csv";
    std::string output;
    std::string scale = "1";
    std::string theme = "light";
    std::string size = "1280x720";
    bool full = false;
    bool before = false;
    bool key = false;

    bool has_overrides() const { return !sets.empty() || seed || mistake || mystery; }
    bool asks_for_causes() const { return causes || changes; }
};

// Gives nothing if it has answered --help or --version itself. Throws BadInput.
std::optional<Request> parse_request(std::vector<std::string> arguments, std::ostream& out);

// Opens a source, with the request's --set, --seed, --mistake and --mystery laid over it.
Document open_with_overrides(const std::string& source, const Request& request, Games games);
std::size_t step_index(const Document& document, const Request& request);
Scenario chosen_scenario(const Request& request, Games games);

// For students' programs: --with, --game or --assignment, and each game's share of --set and
// --says.
Program with_changed_numbers(Program program, const Request& request);
void refuse_changed_numbers(const Request& request); // where there is no program
ChosenAssignment chosen_assignment(const Request& request, Games games);
std::map<const Game*, Demands> demands_of(const Request& request,
                                          std::span<const Game* const> games,
                                          const SharedAssignment& file);
NewLines new_lines_of(const Request& request);
bool counts_as_failed(TestStatus status, const Request& request);

} // namespace hitlab::cli
