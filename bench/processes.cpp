// What is measured from outside, on whole processes.

#include "bench.h"
#include "support/process.h"

#include <ctime>
#include <iostream>
#include <memory>
#include <thread>

namespace hitlab::bench {
namespace {

using tests::output_of;
using tests::Process;

const std::string bare_command = "exec '" HITLAB_BUILD "/bare_window'";
const std::string hitlab_command = "exec '" HITLAB_BUILD "/hitlab' --echo ";
const std::string turtle_command =
    "exec /usr/bin/python3 '" HITLAB_SOURCE "/bench/turtle_target.py' 2>/dev/null";

struct Starts {
    std::vector<double> milliseconds;
    std::vector<double> megabytes;
};

void pause(double seconds)
{
    std::this_thread::sleep_for(std::chrono::duration<double>(seconds));
}

void start_once(const std::string& command, Starts& starts)
{
    std::unique_ptr<Process> process;
    bool shown = false;
    const double seconds = seconds_for([&] {
        process = std::make_unique<Process>(command);
        shown = process->read_line().has_value();
    });
    if (shown) {
        pause(0.3);
        starts.milliseconds.push_back(seconds * 1000);
        starts.megabytes.push_back(peak_megabytes(process->id()));
    }
}

double per_cent_of_a_core(const std::string& command, const std::string& xdotool_words)
{
    constexpr double seconds = 10;
    Process process(command);
    process.read_line();
    pause(1);
    output_of("xdotool " + xdotool_words);
    pause(3);
    const auto used = [&process] {
        clockid_t clock = 0;
        timespec time{};
        clock_getcpuclockid(process.id(), &clock);
        clock_gettime(clock, &time);
        return static_cast<double>(time.tv_sec) + static_cast<double>(time.tv_nsec) / 1e9;
    };
    const double before = used();
    pause(seconds);
    return (used() - before) / seconds * 100;
}

} // namespace

double peak_megabytes(int process)
{
    return std::stod(
               output_of("awk '/VmHWM/ {print $2}' /proc/" + std::to_string(process) + "/status")) /
           1024;
}

void measure_start_and_memory()
{
    Starts bare;
    Starts hitlab;
    Starts turtle;
    for (int round = 0; round < 15; ++round) { // in turns, so that all meet the same machine
        start_once(bare_command, bare);
        start_once(hitlab_command + "target", hitlab);
        start_once(turtle_command, turtle);
    }
    print_row("Start to first frame", median(bare.milliseconds), median(hitlab.milliseconds), "ms");
    if (turtle.milliseconds.empty()) {
        std::cerr << "Python's turtle is not installed (Debian: python3-tk).\n";
    } else {
        print_row("Start, beside Python turtle", median(turtle.milliseconds),
                  median(hitlab.milliseconds), "ms");
    }
    print_row("Peak memory", median(bare.megabytes), median(hitlab.megabytes), "MB");
}

void measure_rest()
{
    const Process manager("exec openbox 2>/dev/null"); // only a window manager can minimise
    pause(1);
    const std::string minimise = "getactivewindow windowminimize";
    const double polling = per_cent_of_a_core(bare_command, "sleep 0");
    print_row("CPU at rest", polling, per_cent_of_a_core(hitlab_command + "target", "key Return"),
              "%");
    print_row("CPU at rest, with the clock running", polling,
              per_cent_of_a_core(hitlab_command + "numbers", "key Return"), "%");
    print_row("CPU minimised", per_cent_of_a_core(bare_command, minimise),
              per_cent_of_a_core(hitlab_command + "numbers", "key Return sleep 0.5 " + minimise),
              "%");
}

void measure_rebuild()
{
    std::vector<double> seconds(3);
    for (double& each : seconds) {
        each = seconds_for([] {
            output_of("touch '" HITLAB_SOURCE
                      "/games/target/rules.cpp' && MAKEFLAGS= cmake --build '" HITLAB_BUILD
                      "' -j 2 --target hitlab");
            Process(hitlab_command + "target").read_line();
        });
    }
    print_row("Edit one rule, rebuild, see it", 0, median(seconds), "s");
}

} // namespace hitlab::bench
