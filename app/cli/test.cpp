// The command that tests students' programs, a class's folder or Hitlab's own rules.

#include "cli/commands.h"
#include "cli/progress_line.h"
#include "cli/source_kinds.h"
#include "core/causes/cause_search.h"
#include "core/files/sources.h"
#include "core/programs/folder_contents.h"
#include "core/testing/class_testing.h"
#include "core/testing/report_data.h"
#include "core/text/names.h"
#include "kit/number_text.h"

#include <ostream>
#include <set>
#include <utility>

namespace hitlab::cli {
namespace {

// Prints reports in the form that the request asks for.
class ReportPrinter {
public:
    ReportPrinter(const Request& request, std::span<const Game* const> games, Rows rows,
                  std::ostream& out)
        : request_(request), rows_(rows), out_(out), columns_(ids_of_the_tests(games))
    {
        if (request.csv) {
            out << report_csv_header(columns_) << (request.asks_for_causes() ? ",causes" : "")
                << '\n';
        }
    }

    void print(const TestReport& report)
    {
        if (request_.json) {
            out_ << report_json(report, new_lines()) << '\n';
        } else if (request_.csv) {
            out_ << report_csv_row(report, columns_)
                 << (request_.asks_for_causes() ? "," + causes_csv_field(report, new_lines()) : "")
                 << '\n';
        } else {
            out_ << (std::exchange(is_first_, false) ? "" : "\n") << report_text(report, rows_)
                 << causes_text(report, new_lines());
        }
        if (!out_.flush()) {
            throw std::runtime_error("could not write to standard output");
        }
    }

    // The search is slow, so this comes after the results have been printed.
    void search_and_print_causes(const Program& program, TestReport report)
    {
        const CancelFlag never = false;
        report.causes = causes_of(program, report, never);
        const std::string text = causes_text(report, new_lines());
        const bool has_a_change = std::ranges::any_of(
            *report.causes, [](const auto& each) { return each.second.mend.has_value(); });
        out_ << (text.empty() ? "" : "\n") << text
             << (has_a_change && !request_.changes && may_show_changes(report.own_assignment)
                     ? "If you are still stuck, add --changes to see the change.\n"
                     : "")
             << (has_a_change && request_.changes && !may_show_changes(report.own_assignment)
                     ? "This assignment stops at the hint, so the change is not shown.\n"
                     : "");
    }

private:
    NewLines new_lines() const { return new_lines_of(request_); }

    const Request& request_;
    Rows rows_;
    std::ostream& out_;
    Names columns_;
    bool is_first_ = true;
};

Status test_games(const Request& request, Games games, const Console& console)
{
    refuse_changed_numbers(request);
    if (request.assignment) {
        throw BadInput("--assignment is for students' programs, and not for Hitlab's own rules");
    }
    std::vector<const Game*> tested;
    std::vector<Setup> setups;
    for (const std::string& source : request.sources) {
        if (game_called(source, games) == nullptr) {
            throw BadInput("test Hitlab's own rules and programs in separate commands");
        }
        if (std::error_code ignored; std::filesystem::is_directory(path_of(source), ignored)) {
            console.err << "hitlab: testing Hitlab's own rules. For the folder, write ./" << source
                        << '\n';
        }
        tested.push_back(&game_with_tests(*game_called(source, games)));
        setups.push_back(open_with_overrides(source, request, games).at(0).scenario.setup);
    }
    ReportPrinter printer(request, tested, Rows::all, console.out);
    Status status = Status::done;
    for (std::size_t index = 0; index < tested.size(); ++index) {
        const TestReport report = test_own_rules(*tested[index], setups[index]);
        printer.print(report);
        status = counts_as_failed(report.status(), request) ? Status::failed : status;
    }
    return status;
}

struct Sources {
    FolderContents contents;
    std::vector<const Game*> games; // of the programs, in Hitlab's order
    bool has_a_folder = false;
};

Sources find_sources(const Request& request, Games games, const ChosenAssignment& chosen)
{
    Sources found;
    std::vector<FoundProgram>& programs = found.contents.programs;
    for (const std::string& source : request.sources) {
        refuse_other_kinds(source, {SourceKind::program, SourceKind::folder, SourceKind::game},
                           games);
        const Path path = path_of(source);
        std::error_code ignored;
        if (std::filesystem::is_directory(path, ignored)) {
            const FolderContents inside = find_programs(path, games, chosen);
            programs.insert(programs.end(), inside.programs.begin(), inside.programs.end());
            std::ranges::copy(inside.passed_over, std::back_inserter(found.contents.passed_over));
            std::ranges::copy(inside.without_a_library,
                              std::back_inserter(found.contents.without_a_library));
            found.has_a_folder = true;
        } else if (!looks_like_a_path(source) && !std::filesystem::exists(path, ignored)) {
            Names allowed = ids_of(games);
            allowed.emplace_back("or a program or a folder");
            throw unknown_name("game, program or folder", source, allowed);
        } else {
            const Program program = open_program(path, games, chosen);
            programs.push_back(
                {path, chosen.game != nullptr ? chosen : program.game, program.assigned});
            if (!request.withs.empty()) {
                programs.back().changed =
                    std::make_shared<const Program>(with_changed_numbers(program, request));
            }
        }
    }
    if (!request.withs.empty() && (found.has_a_folder || programs.size() > 1)) {
        throw BadInput("--with is for one program at a time");
    }
    if (programs.empty()) {
        throw BadInput(
            "there is no program for these assignments in " + in_quotes(request.sources.front()) +
            "; it holds " +
            counted(static_cast<double>(found.contents.passed_over.size()), "other file"));
    }
    for (const Game& each : games) {
        if (std::any_of(programs.begin(), programs.end(), [&](const FoundProgram& program) {
                return program.assignment.game == &each;
            })) {
            found.games.push_back(&each);
        }
    }
    found.games = chosen.game != nullptr ? std::vector{chosen.game} : found.games;
    return found;
}

// Names every file that was not tested, so that no student is left out unnoticed.
std::string what_was_passed_over(const FolderContents& contents)
{
    std::string others;
    std::string code;
    for (const Path& path : contents.passed_over) {
        (std::ranges::count(contents.without_a_library, path) > 0 ? code : others) +=
            "    " + printable(name_of(path)) + "\n";
    }
    return "Passed over " + counted(static_cast<double>(contents.passed_over.size()), "file") +
           " (libraries, hidden files, and any that is no program for these assignments).\n" +
           others +
           (code.empty() ? ""
                         : "This code imports none of the libraries. If one is misspelt, test the "
                           "file alone with --game:\n") +
           code;
}

Status test_programs(const Request& request, Games games, const Console& console)
{
    if (request.mistake) {
        throw BadInput("--mistake is for Hitlab's own rules; give it a game, not a program");
    }
    const ChosenAssignment chosen = chosen_assignment(request, games);
    const Sources sources = find_sources(request, games, chosen);
    const std::vector<FoundProgram>& programs = sources.contents.programs;
    const std::map<const Game*, Demands> demands = demands_of(request, sources.games, chosen.file);
    const bool is_a_class = sources.has_a_folder || programs.size() > 1;
    const bool is_for_a_student = !is_a_class && !request.json && !request.csv;
    const auto test_one = [&](const Program& program, const CancelFlag& cancel) {
        TestReport report = test_program(program, demands.at(program.game), cancel);
        if (request.asks_for_causes() && !is_for_a_student) {
            report.causes = causes_of(program, report, cancel);
        }
        return report;
    };

    ReportPrinter printer(request, sources.games,
                          sources.has_a_folder ? Rows::failed_or_unclear : Rows::all, console.out);
    ProgressLine progress(console);
    ClassSummary summary("program");
    std::set<std::string> troubles;
    Status status = Status::done;
    std::size_t done = 0;
    const auto take = [&](const ClassResult& result) {
        progress.clear();
        if (!result.trouble.empty() && troubles.insert(result.trouble).second) {
            console.err << "hitlab: " << printable(result.trouble) << '\n';
        }
        if (result.trouble.empty() || is_a_class) {
            printer.print(result.report);
        }
        if (is_for_a_student && result.program) {
            printer.search_and_print_causes(*result.program, result.report);
        }
        summary.add(result.report);
        if (!result.trouble.empty() || counts_as_failed(result.report.status(), request)) {
            status = Status::failed;
        }
        progress.show_count(++done, programs.size());
    };
    test_class(programs, test_one, take);

    if (sources.has_a_folder) {
        std::ostream& out = request.json || request.csv ? console.err : console.out << '\n';
        out << what_was_passed_over(sources.contents) << summary.text();
    }
    return status;
}

} // namespace

Status test(const Request& request, Games games, const Console& console)
{
    const bool names_a_game = std::any_of(
        request.sources.begin(), request.sources.end(),
        [games](const std::string& source) { return game_called(source, games) != nullptr; });
    return names_a_game ? test_games(request, games, console)
                        : test_programs(request, games, console);
}

} // namespace hitlab::cli
