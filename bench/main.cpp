// Measures Hitlab beside its baselines, under its own Xvfb. docs/performance.md has the method.

#include "bench.h"
#include "catalog.h"
#include "core/studies/outcome_map.h"
#include "core/text/names.h"
#include "kit/number_text.h"
#include "support/process.h"
#include "support/scratch.h"

#include <cmath>
#include <iostream>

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

    const auto bare_rule = [&] {
        volatile int hits = 0;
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
        mapped.push_back(
            seconds_for([&] { OutcomeMap({fresh_scenario(game, 1)}, angles, forces).finish(); }));
    }
    const double to_nanoseconds_each = 1e9 / (side * side);
    print_row("One cell of the target map", median(bare) * to_nanoseconds_each,
              median(mapped) * to_nanoseconds_each, "ns");
}

} // namespace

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

void print_row(const std::string& what, double baseline, double hitlab, const std::string& unit)
{
    std::cout << "| " << what << " | " << (baseline > 0 ? rounded(baseline) + " " + unit : "")
              << " | " << rounded(hitlab) << ' ' << unit << " | "
              << (baseline > 0 ? rounded(hitlab / baseline) + "x" : "") << " |" << std::endl;
}

} // namespace hitlab::bench

int main()
{
    using namespace hitlab;
    try {
        const tests::Scratch config;
        tests::Process server(
            "exec Xvfb -displayfd 1 -noreset -nolisten tcp -screen 0 1920x1080x24 2>/dev/null");
        setenv("DISPLAY", (":" + server.read_line().value()).c_str(), 1);
        setenv("XDG_CONFIG_HOME", config.folder().c_str(), 1);

        std::cout << "| What | Baseline | Hitlab | Ratio |\n|---|---|---|---|\n";
        bench::measure_start_and_memory();
        bench::measure_frames();
        bench::measure_map_cell();
        bench::measure_testing();
        bench::measure_rebuild();
        bench::measure_rest();
    } catch (const std::exception& error) {
        std::cerr << "The benchmark needs Xvfb, xdotool and openbox: " << error.what() << '\n';
        return 1;
    }
}
