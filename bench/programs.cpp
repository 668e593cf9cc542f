// How fast students' programs are tested.

#include "bench.h"
#include "catalog.h"
#include "core/background/program_tests.h"
#include "core/programs/program_files.h"
#include "support/process.h"
#include "support/scratch.h"

namespace hitlab::bench {
namespace {

constexpr int rounds_of_testing = 3;

Path draft_of(const Game& game)
{
    return Path(HITLAB_SOURCE) / "games" / game.id / "draft" / game.assignment->draft;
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
        ProgramTests tests({}, [] {});
        each = seconds_for([&] {
            tests.start(open_program(path, all_games()));
            while (tests.worker().is_busy() && tests.report().results.empty()) {
                tests.worker().wait();
                tests.collect();
            }
        });
        require(!tests.report().results.empty(), tests.why_stopped());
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

} // namespace

double seconds_to_import_turtle()
{
    return median_seconds([] { run(python + " -c 'import turtle'"); });
}

double seconds_to_compile(const std::string& file)
{
    const std::string libraries = HITLAB_SOURCE "/app/libraries/";
    return median_seconds([&] {
        run("c++ -c -o /dev/null -I '" + libraries + "ccc_win' -I '" + libraries + "cpp_host' '" +
            file + "'");
    });
}

void measure_testing()
{
    setenv("HITLAB_PYTHON", python.c_str(), 1);
    for (const Game& game : all_games()) {
        const Path draft = draft_of(game);
        const std::string what = "All tests of " + name_of(draft.filename());
        attempt(what, [&] {
            const bool is_cpp = game.assignment->language == Language::cpp;
            print_row(what,
                      is_cpp ? seconds_to_compile(name_of(draft)) : seconds_to_import_turtle(),
                      median_seconds([&] { test(draft); }), "s");
            print_row("Its first row", 0, seconds_to_the_first_row(draft), "s");
        });
    }
}

void measure_causes()
{
    setenv("HITLAB_PYTHON", python.c_str(), 1);
    for (const Game& game : all_games()) {
        const Path draft = draft_of(game);
        const std::string what =
            "The causes of " + name_of(draft.filename()) + ", beside its tests";
        attempt(what, [&] {
            const double tests = median_seconds([&] { test(draft); });
            const double with_causes = median_seconds([&] {
                const std::string line = run("'" HITLAB_BUILD "/hitlab' test --json --causes '" +
                                             name_of(draft) + "'; true");
                require(line.find("proved") != std::string::npos, "no cause was found: " + line);
            });
            print_row(what, tests, with_causes - tests, "s");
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
