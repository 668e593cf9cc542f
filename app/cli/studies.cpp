// The commands that study a game without playing it: map, trials and cases.

#include "cli/commands.h"
#include "cli/progress_line.h"
#include "core/files/exports.h"
#include "core/files/json.h"
#include "core/text/input_line.h"
#include "core/text/names.h"
#include "core/text/size_limits.h"
#include "core/text/typed_number.h"
#include "kit/number_text.h"

#include <cmath>
#include <ostream>

namespace hitlab::cli {
namespace {

struct AxisRequest {
    Axis axis;
    Range range;
    double count = 0;
};

void work_with_progress(Job& job, const Console& console)
{
    constexpr std::chrono::milliseconds between_reports(250);
    ProgressLine progress(console);
    for (job.work_for(between_reports); !job.finished(); job.work_for(between_reports)) {
        progress.show(fixed(100 * job.progress(), 1) + "% done.");
    }
    progress.clear();
}

AxisRequest parse_axis(const Game& game, const std::string& text)
{
    const std::size_t equals = text.find('=');
    const std::size_t first = text.find(':', equals);
    const std::size_t last = text.rfind(':');

    const std::vector<Axis> axes = axes_of(game);
    Names names;
    for (const Axis& axis : axes) {
        names.push_back(axis.parameter->id);
    }
    if (first == std::string::npos || first == last) {
        const Parameter& sample = *axes.front().parameter;
        throw BadInput("expected NAME=FROM:TO:COUNT, such as " + std::string(sample.id) + "=" +
                       exact(sample.handy.from) + ":" + exact(sample.handy.to) +
                       ":11. NAME is one of: " + joined(names));
    }
    const Axis& axis = axes[index_of_name("axis", text.substr(0, equals), names)];
    const auto end = [&](std::size_t after, std::size_t before) {
        return axis.parameter->checked(parse_number(text.substr(after + 1, before - after - 1)));
    };
    return {axis, {end(equals, first), end(first, last)}, parse_count(text.substr(last + 1))};
}

Axis with_values(AxisRequest request)
{
    const auto count = static_cast<std::size_t>(request.count);
    const Parameter& parameter = *request.axis.parameter;
    for (std::size_t index = 0; index < count; ++index) {
        const double share = index == 0 ? 0 : static_cast<double>(index) / (request.count - 1);
        double value = std::lerp(request.range.from, request.range.to, share);
        if (index != 0 && index + 1 != count && std::isfinite(tidy(value))) {
            value = tidy(value);
        }
        request.axis.values.push_back(parameter.kind == Kind::angle ? value
                                                                    : parameter.held(value));
    }
    return request.axis;
}

void print_histogram(const Histogram& histogram, std::ostream& out)
{
    constexpr std::size_t most_rows = 12;
    constexpr std::uint64_t longest_bar = 40;
    out << '\n' << histogram.summary() << '\n';

    const std::size_t per_row = (histogram.bars.size() + most_rows - 1) / most_rows;
    std::vector<std::uint64_t> rows((histogram.bars.size() + per_row - 1) / per_row);
    for (std::size_t bar = 0; bar < histogram.bars.size(); ++bar) {
        rows[bar / per_row] += histogram.bars[bar];
    }
    const std::uint64_t tallest =
        std::max<std::uint64_t>(1, *std::max_element(rows.begin(), rows.end()));
    for (std::size_t row = 0; row < rows.size(); ++row) {
        const double width = static_cast<double>(per_row) * histogram.bar_width;
        const double from = histogram.range.from + static_cast<double>(row) * width;
        const double to = std::min(from + width, histogram.range.to);
        std::string label =
            "  " + rounded(std::ceil(from)) +
            (histogram.overflows && row + 1 == rows.size() ? " or more"
                                                           : " to " + rounded(std::floor(to)));
        label.resize(18, ' ');
        out << label << std::string(rows[row] * longest_bar / tallest, '#') << ' ' << rows[row]
            << '\n';
    }
}

} // namespace

void map(const Request& request, Games games, const Console& console)
{
    const Scenario scenario = chosen_scenario(request, games);
    const Game& game = *scenario.game;
    const AxisRequest x = reading("--x", [&] { return parse_axis(game, request.x); });
    const AxisRequest y = reading("--y", [&] { return parse_axis(game, request.y); });
    if (request.compare && View(scenario).mystery) {
        throw BadInput("--compare would give the mystery away; leave out one of the two");
    }
    if (x.axis.parameter == y.axis.parameter) {
        throw BadInput("--x and --y must name different things");
    }
    if (x.count * y.count > most_cells) {
        throw BadInput("a map is limited to 4 million cells, and --x by --y makes " +
                       rounded(x.count * y.count));
    }

    const Input aim = scenario.inputs.empty() ? default_input(game) : scenario.inputs.back();
    OutcomeMap outcomes(map_base(scenario, aim, suggested_view(scenario)), with_values(x),
                        with_values(y));
    work_with_progress(outcomes, console);
    write_map_csv(console.out, outcomes,
                  request.compare ? Columns::with_right_outcome : Columns::outcome);
}

void trials(const Request& request, Games games, const Console& console)
{
    const Scenario scenario = chosen_scenario(request, games);
    const double count = reading("--count", [&] { return parse_count(request.count); });
    if (count > most_trials) {
        throw BadInput("--count: trials are limited to 10 million, not " + rounded(count));
    }
    Trials rounds(scenario, static_cast<std::size_t>(count));
    work_with_progress(rounds, console);

    std::ostream& out = console.out;
    if (request.json) {
        out << trials_json(scenario, rounds) << '\n';
        return;
    }
    out << scenario.game->title << ": " << counted(count, "random round") << ", seed "
        << scenario.setup.seed << ". " << rounds.tally().method << "\n\n";
    for (const Rate& rate : rounds.tally().rates) {
        out << rate.label << ": " << percent(rounds.estimate(rate)) << " +/- "
            << percent(rounds.margin_of_error(rate));
        out << (rate.exact ? " (exact: " + percent(*rate.exact) + ")\n" : "\n");
    }
    for (const Histogram& histogram : rounds.tally().histograms) {
        print_histogram(histogram, out);
    }
}

void cases(const Request& request, Games games, const Console& console)
{
    const Names formats{"csv", "json"};
    const std::string_view format = formats[reading(
        "--format", [&] { return index_of_name("format", request.format, formats); })];
    const std::vector<BoundaryCase> found = boundary_cases(chosen_scenario(request, games));
    console.out << (format == "json" ? cases_json(found) + "\n" : cases_csv(found));
}

} // namespace hitlab::cli
