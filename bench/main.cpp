// Measures Hitlab beside its baselines, under its own Xvfb. docs/performance.md has the method.

#include "bench.h"
#include "catalog.h"
#include "core/studies/outcome_map.h"
#include "core/text/names.h"
#include "kit/number_text.h"
#include "support/process.h"
#include "support/scratch.h"

#include <array>
#include <cmath>
#include <iostream>
#include <thread>

namespace hitlab::bench {
namespace {

void measure_map_cell()
{
    constexpr int side = 1000;
    const Game& game = find_named("game", "target", all_games());
    Axis angles = axes_of(game)[0];
    Axis forces = axes_of(game)[1];
    for (int index = 0; index < side; ++index) {
        angles.values.push_back(360.0 * index / side);
        forces.values.push_back(1 + 9.0 * index / side);
    }

    volatile int hits = 0;
    const auto bare_rule = [&] {
        hits = 0;
        for (const double angle : angles.values) {
            for (const double force : forces.values) {
                const volatile double radians =
                    angle * pi / 180; // or it is hoisted out of the loop
                const double turn = radians;
                const double x = force * 30 * std::cos(turn);
                const double y = force * 30 * std::sin(turn);
                hits = hits + (x >= 100 && x <= 125 && y >= 250 && y <= 275 ? 1 : 0);
            }
        }
    };
    std::vector<double> bare;
    std::vector<double> mapped;
    for (int round = 0; round < 9; ++round) {
        bare.push_back(seconds_for(bare_rule));
        std::optional<OutcomeMap> map;
        mapped.push_back(seconds_for(
            [&] { map.emplace(MapBase{fresh_scenario(game, 1)}, angles, forces).finish(); }));
        require(hits == std::count_if(
                            map->cells().begin(), map->cells().end(),
                            [&](Cell cell) { return map->outcome_name(cell.outcome) == "hit"; }),
                "the map and the bare rule found different hits");
    }
    const double to_nanoseconds_each = 1e9 / (side * side);
    print_row("One cell of the target map", median(bare) * to_nanoseconds_each,
              median(mapped) * to_nanoseconds_each, "ns");
}

struct Group {
    std::string_view id;
    void (*measure)();
};

constexpr std::array<Group, 12> groups{{{"limits", measure_limits},
                                        {"start", measure_start_and_memory},
                                        {"frames", measure_frames},
                                        {"map", measure_map_cell},
                                        {"programs", measure_testing},
                                        {"workbench", measure_any_program},
                                        {"sliders", measure_sliders},
                                        {"causes", measure_causes},
                                        {"class", measure_classes},
                                        {"report", measure_reports},
                                        {"rebuild", measure_rebuild},
                                        {"rest", measure_rest}}};

bool has_failed = false;

void measure(std::span<const Group> chosen)
{
    const tests::Scratch config;
    tests::Process server(
        "exec Xvfb -displayfd 1 -noreset -nolisten tcp -screen 0 1920x1080x24 2>/dev/null");
    const std::optional<std::string> display = server.read_line();
    require(display.has_value(), "Xvfb did not start (Debian: xvfb)");
    setenv("DISPLAY", (":" + display.value_or("")).c_str(), 1);
    setenv("XDG_CONFIG_HOME", config.folder().c_str(), 1);

    std::cout << "| What | Baseline | Hitlab | Ratio |\n|---|---|---|---|" << std::endl;
    for (const Group& group : chosen) {
        attempt(std::string(group.id), group.measure);
    }
}

} // namespace

void require(bool has_happened, const std::string& otherwise)
{
    if (!has_happened) {
        throw std::runtime_error(otherwise);
    }
}

std::string run(const std::string& shell_command)
{
    // The shell tells the status, because Process::exit_status() naps, which would be timed too.
    tests::Process process(shell_command + "\necho status $?");
    std::string output;
    while (const std::optional<std::string> line = process.read_line()) {
        output += *line + "\n";
    }
    const std::string_view success = "status 0\n";
    require(output.ends_with(success), "this failed: " + shell_command);
    return output.substr(0, output.size() - success.size());
}

void attempt(const std::string& what, const std::function<void()>& measure)
{
    try {
        measure();
    } catch (const std::exception& error) {
        std::cout << "| " << what << " | | FAILED: " << error.what() << " | |" << std::endl;
        has_failed = true;
    }
}

void pause(double seconds)
{
    std::this_thread::sleep_for(std::chrono::duration<double>(seconds));
}

double seconds_for(const std::function<void()>& work)
{
    const auto start = std::chrono::steady_clock::now();
    work();
    return std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
}

double median(std::vector<double> samples)
{
    std::sort(samples.begin(), samples.end());
    return samples[samples.size() / 2];
}

double median_seconds(const std::function<void()>& work)
{
    std::vector<double> seconds(5);
    for (double& each : seconds) {
        each = seconds_for(work);
    }
    return median(seconds);
}

void print_row(const std::string& what, double baseline, double hitlab, const std::string& unit)
{
    std::cout << "| " << what << " | " << (baseline > 0 ? rounded(baseline) + " " + unit : "")
              << " | " << rounded(hitlab) << ' ' << unit << " | "
              << (baseline > 0 ? rounded(hitlab / baseline) + "x" : "") << " |" << std::endl;
}

} // namespace hitlab::bench

int main(int argc, char** argv)
{
    using namespace hitlab::bench;
    try {
        require(argc <= 2, "give one group of rows, or none for them all");
        if (argc == 2) {
            measure({&hitlab::find_named("group", argv[1], std::span(groups)), 1});
        } else {
            measure(groups);
        }
    } catch (const std::exception& error) {
        std::cerr << "The benchmark cannot run: " << error.what() << '\n';
        return 2;
    }
    return has_failed ? 1 : 0;
}
