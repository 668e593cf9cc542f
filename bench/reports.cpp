// How fast a class's download becomes its report.

#include "bench.h"
#include "core/text/names.h"
#include "support/scratch.h"

#include <regex>

namespace hitlab::bench {
namespace {

constexpr int one_fault_in = 4;

// A download from Canvas, for the example of the house.
void hand_in(const tests::Scratch& folder, int students)
{
    const std::string right = read_file(HITLAB_SOURCE "/tests/fixtures/models/house.py");
    const std::string faulty = std::regex_replace(right, std::regex("-30, -150"), "-40, -150");
    for (int index = 0; index < students; ++index) {
        const std::string number = std::to_string(100'000 + index);
        folder.write(joined({"student", number, number, "house.py"}, "_"),
                     "# " + number + "\n" + (index % one_fault_in == 0 ? faulty : right));
    }
}

// Gives the seconds. The memory is Hitlab's own peak, as it was last seen.
double measure_a_report(const tests::Scratch& download, int students, double& megabytes)
{
    const tests::Scratch report;
    std::string output;
    const double seconds = seconds_for([&] {
        output = run("'" HITLAB_BUILD "/hitlab' class '" + name_of(download.folder()) +
                     "' --assignment house-assignment -o '" + name_of(report.folder()) +
                     "' & while grep -s VmHWM /proc/$!/status; do sleep 0.5; done");
    });
    const std::string counts = std::to_string(students - students / one_fault_in) + " passed, " +
                               std::to_string(students / one_fault_in) + " failed";
    require(output.find(counts) != std::string::npos, "the counts are wrong: " + output);
    megabytes = std::stod(output.substr(output.find(':', output.rfind("VmHWM")) + 1)) / 1024;
    return seconds;
}

} // namespace

void measure_reports()
{
    setenv("HITLAB_PYTHON", python.c_str(), 1);
    const tests::Scratch small;
    const tests::Scratch large;
    hand_in(small, 120);
    hand_in(large, 1200);
    attempt("Reports", [&] {
        const double tests = seconds_for([&] {
            const std::string rows = run(
                "'" HITLAB_BUILD "/hitlab' test --json --causes --assignment house-assignment '" +
                name_of(small.folder()) + "' 2>&1; true");
            require(rows.find("proved") != std::string::npos, "no cause was found");
        });
        double small_memory = 0;
        double large_memory = 0;
        const double of_the_small = measure_a_report(small, 120, small_memory);
        print_row("A report on 120, beside test --causes", tests, of_the_small, "s");
        print_row("A report on 1,200, beside that on 120", of_the_small,
                  measure_a_report(large, 1200, large_memory), "s");
        print_row("Its peak memory", small_memory, large_memory, "MB");
    });
}

} // namespace hitlab::bench
