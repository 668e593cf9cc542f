// How fast students' programs are tested.

#include "bench.h"
#include "catalog.h"
#include "core/background/program_session.h"
#include "core/programs/program_files.h"
#include "support/process.h"
#include "support/scratch.h"

namespace hitlab::bench {
namespace {

constexpr int rounds_of_testing = 3;
const std::string python = "/usr/bin/python3";

Path draft_of(const Game& game)
{
    return Path(HITLAB_SOURCE) / "games" / game.id / "draft" / game.assignment->draft;
}

double median_seconds(const std::function<void()>& work)
{
    std::vector<double> seconds(rounds_of_testing);
    for (double& each : seconds) {
        each = seconds_for(work);
    }
    return median(seconds);
}

// A draft fails its tests, so the status is no sign of trouble. A report with no pass is.
void require_a_report(const std::string& line)
{
    require(line.find(R"("status":"pass")") != std::string::npos, "nothing was tested: " + line);
}

void test(const Path& path)
{
    require_a_report(
        run("'" HITLAB_BUILD "/hitlab' test --json '" + name_of(path) + "' 2>&1; true"));
}

double seconds_to_the_first_row(const Path& path)
{
    std::vector<double> seconds(rounds_of_testing);
    for (double& each : seconds) {
        ProgramSession program(open_program(path, all_games()), {}, [] {});
        each = seconds_for([&] {
            program.start_what_is_wanted();
            while (program.worker().is_busy() && program.report().results.empty()) {
                program.worker().wait();
                program.collect();
            }
        });
        require(!program.report().results.empty(), program.why_stopped());
    }
    return median(seconds);
}

void measure_a_class(int size)
{
    const tests::Scratch folder;
    for (int index = 0; index < size; ++index) {
        const Game& game = all_games()[static_cast<std::size_t>(index) % all_games().size()];
        const Path draft = draft_of(game);
        std::filesystem::copy_file(draft,
                                   folder.path(std::to_string(index) + name_of(draft.filename())));
    }
    // Hitlab's own peak, as it was last seen: the children's would be the compiler's.
    tests::Process process("exec '" HITLAB_BUILD "/hitlab' test --json '" +
                           name_of(folder.folder()) + "' 2>/dev/null");
    double megabytes = 0;
    const double seconds = seconds_for([&] {
        for (int done = 1; done <= size; ++done) {
            require_a_report(process.read_line().value_or("its output ended"));
            megabytes = done == size - 3 ? peak_megabytes(process.id()) : megabytes;
        }
    });
    const std::string what = "A class of " + std::to_string(size) + " programs";
    print_row(what, 0, seconds, "s");
    print_row(what + ", peak memory", 0, megabytes, "MB");
}

double seconds_for_the_baseline(const Game& game)
{
    const Path draft = draft_of(game);
    const std::string compile = "c++ -c -o /dev/null -I '" + name_of(draft.parent_path()) +
                                "/../stand_in' '" + name_of(draft) + "'";
    const bool is_cpp = game.assignment->language == Language::cpp;
    return median_seconds([&] { run(is_cpp ? compile : python + " -c 'import turtle'"); });
}

} // namespace

void measure_testing()
{
    setenv("HITLAB_PYTHON", python.c_str(), 1);
    for (const Game& game : all_games()) {
        const Path draft = draft_of(game);
        const std::string what = "All tests of " + name_of(draft.filename());
        attempt(what, [&] {
            print_row(what, seconds_for_the_baseline(game), median_seconds([&] { test(draft); }),
                      "s");
            print_row("Its first row", 0, seconds_to_the_first_row(draft), "s");
        });
    }
}

void measure_classes()
{
    setenv("HITLAB_PYTHON", python.c_str(), 1);
    measure_a_class(30);
    measure_a_class(120);
}

} // namespace hitlab::bench
