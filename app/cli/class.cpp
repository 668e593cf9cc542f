// The commands that take hand-ins: a whole class's, or one student's for an autograder.

#include "cli/commands.h"
#include "cli/progress_line.h"
#include "cli/source_kinds.h"
#include "core/classes/class_report.h"
#include "core/classes/gradescope.h"
#include "core/programs/program_files.h"
#include "core/testing/on_all_cores.h"

#include <ostream>

namespace hitlab::cli {
namespace {

ClassTests class_tests_of(const Request& request, Games games)
{
    const ChosenAssignment chosen = chosen_assignment(request, games);
    std::vector<const Game*> tested;
    for (const Game& game : chosen.game != nullptr ? Games(chosen.game, 1) : games) {
        if (game.assignment != nullptr) {
            tested.push_back(&game);
        }
    }
    return {games, chosen, demands_of(request, tested, chosen.file)};
}

// A report's folder is skipped when a download is read, so hand-ins in it would be missed.
bool holds_hand_ins(const Path& folder, const Path& download)
{
    namespace fs = std::filesystem;
    std::error_code ignored;
    const Path inside = fs::relative(folder, download, ignored);
    return !inside.empty() && *inside.begin() != ".." && fs::exists(folder, ignored) &&
           !fs::is_empty(folder, ignored) && !fs::exists(folder / report_list_name, ignored);
}

} // namespace

Status report_on_a_class(const Request& request, Games games, const Screen& screen,
                         const Console& console)
{
    const std::string& source = request.sources.front();
    refuse_other_kinds(source, {SourceKind::folder, SourceKind::zip}, games);
    std::error_code ignored;
    if (std::filesystem::is_regular_file(path_of(source), ignored) && !is_a_zip(path_of(source))) {
        throw BadInput(printable(source) + ": a class's download is a folder or a .zip file");
    }
    if (holds_hand_ins(path_of(request.output), path_of(source))) {
        throw BadInput("-o: the report needs a folder of its own, and not one of the download's");
    }
    ClassTests tests = class_tests_of(request, games);
    tests.finds_causes = true;
    tests.exhibited = Exhibited::faults;
    const std::shared_ptr<const Download> download =
        open_download(path_of(source), Whose::a_class, games);
    ClassReport report(path_of(request.output), *download, tests, new_lines_of(request),
                       screen.png_of_a_play);
    for (const std::string& warning : download->warnings) {
        warn(warning, console);
    }

    ProgressLine progress(console);
    std::set<std::string> missing_tools;
    const std::vector<HandIn>& hand_ins = download->hand_ins;
    progress.show_count(0, hand_ins.size());
    on_all_cores(hand_ins.size(), [&](std::size_t index, const CancelFlag& cancel) {
        return [&, index,
                tested = test_hand_in(download->archive, hand_ins[index], tests, cancel)] {
            progress.clear();
            if (!tested.missing_tool.empty() && missing_tools.insert(tested.missing_tool).second) {
                console.err << "hitlab: " << printable(tested.missing_tool) << '\n';
            }
            report.add(hand_ins[index], tested);
            progress.show_count(index + 1, hand_ins.size());
        };
    });
    report.finish();
    if (tests.chosen.game == nullptr) {
        console.out << "There was no --assignment or --game, so each program was tested for the "
                       "game whose library it imports.\n";
    }
    console.out << report.summary().text() << "Open "
                << printable(name_of(path_of(request.output) / "index.html"))
                << ". Beside it are class.csv, and a page for each student in students.\n";
    return missing_tools.empty() ? Status::done : Status::failed;
}

Status test_for_gradescope(const Request& request, Games games, const Console& console)
{
    if (request.sources.size() > 1 || request.mistake || !request.withs.empty()) {
        throw BadInput("--gradescope takes one student's file or folder, as it was handed in");
    }
    const std::string& source = request.sources.front();
    ClassTests tests = class_tests_of(request, games);
    tests.finds_causes = request.asks_for_causes();
    const CancelFlag never = false;
    TestedHandIn tested;
    if (std::error_code ignored; is_source_code(path_of(source)) &&
                                 !std::filesystem::is_directory(path_of(source), ignored)) {
        tested = test_as_handed_in(read_program(path_of(source), games), tests, never);
    } else {
        const std::shared_ptr<const Download> download =
            open_download(path_of(source), Whose::one_student, games);
        tested = test_hand_in(download->archive, download->hand_ins.front(), tests, never);
    }
    console.out << gradescope_json(tested, new_lines_of(request)) << '\n';
    return counts_as_failed(tested.status(), request) || !tested.missing_tool.empty()
               ? Status::failed
               : Status::done;
}

} // namespace hitlab::cli
