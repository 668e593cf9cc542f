// What is measured from outside, on whole processes.

#include "bench.h"
#include "support/process.h"

#include <filesystem>
#include <memory>

namespace hitlab::bench {
namespace {

using tests::Process;

const std::string turtle_command =
    "exec /usr/bin/python3 '" HITLAB_SOURCE "/bench/turtle_target.py' 2>/dev/null";

struct Starts {
    std::vector<double> milliseconds;
    std::vector<double> megabytes;
};

void start_once(const std::string& command, Starts& starts)
{
    std::unique_ptr<Process> process;
    bool shown = false;
    const double seconds = seconds_for([&] {
        process = std::make_unique<Process>(command);
        shown = process->read_line().has_value();
    });
    require(shown, "this showed no frame: " + command);
    pause(0.3);
    starts.milliseconds.push_back(seconds * 1000);
    starts.megabytes.push_back(peak_megabytes(process->id()));
}

} // namespace

double peak_megabytes(int process)
{
    const std::string kilobytes =
        run("awk '/VmHWM/ {print $2}' /proc/" + std::to_string(process) + "/status");
    require(!kilobytes.empty(), "the process ended too soon");
    return std::stod(kilobytes) / 1024;
}

void measure_start_and_memory()
{
    Starts bare;
    Starts hitlab;
    Starts turtle;
    const bool has_a_turtle = Process(turtle_command).read_line().has_value();
    for (int round = 0; round < 45; ++round) { // in turns, so that all meet the same machine
        start_once(bare_command, bare);
        start_once(hitlab_command + "target", hitlab);
        if (has_a_turtle) {
            start_once(turtle_command, turtle);
        }
    }
    print_row("Start to first frame", median(bare.milliseconds), median(hitlab.milliseconds), "ms");
    const std::string beside_turtle = "Start, beside Python turtle";
    attempt(beside_turtle, [&] {
        require(has_a_turtle, "Python has no turtle (Debian: python3-tk)");
        print_row(beside_turtle, median(turtle.milliseconds), median(hitlab.milliseconds), "ms");
    });
    print_row("Peak memory", median(bare.megabytes), median(hitlab.megabytes), "MB");
}

void measure_rebuild()
{
    const auto built_at = [] { return std::filesystem::last_write_time(HITLAB_BUILD "/hitlab"); };
    std::vector<double> seconds(3);
    for (double& each : seconds) {
        const auto before = built_at();
        each = seconds_for([] {
            run("touch '" HITLAB_SOURCE "/games/target/rules.cpp' && MAKEFLAGS= cmake --build "
                "'" HITLAB_BUILD "' -j 2 --target hitlab");
            require(Process(hitlab_command + "target").read_line().has_value(),
                    "it showed no frame");
        });
        require(built_at() != before, "nothing was rebuilt");
    }
    print_row("Edit one rule, rebuild, see it", 0, median(seconds), "s");
}

} // namespace hitlab::bench
