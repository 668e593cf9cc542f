#include "gui/panels/tabs/tabs.h"
#include "gui/widgets/widgets.h"
#include "kit/number_text.h"

#include <implot.h>

namespace hitlab::gui {
namespace {

constexpr std::array<std::size_t, 5> counts{1'000, 10'000, 100'000, 1'000'000, 10'000'000};
const std::vector<std::string> count_names{"1,000 rounds", "10,000 rounds", "100,000 rounds",
                                           "1 million rounds", "10 million rounds"};

void keep_up_to_date(TrialsState& state, const Timeline& timeline)
{
    Scenario wanted = timeline.start();
    wanted.setup.seed += state.reruns;
    const std::size_t count = counts.at(state.count_choice);
    if (!state.trials || state.scenario != wanted || state.trials->size() != count) {
        state.scenario = wanted;
        state.trials = std::make_unique<Trials>(wanted, count);
        state.cancelled = false;
    }
}

void draw_rates(const Trials& trials)
{
    if (!ImGui::BeginTable("rates", 3,
                           ImGuiTableFlags_BordersInnerH | ImGuiTableFlags_NoSavedSettings)) {
        return;
    }
    ImGui::TableSetupColumn("what", ImGuiTableColumnFlags_WidthStretch);
    ImGui::TableSetupColumn("estimate", ImGuiTableColumnFlags_WidthFixed, px(70));
    ImGui::TableSetupColumn("exact", ImGuiTableColumnFlags_WidthFixed, px(60));
    for (const char* heading : {"How often", "Estimate", "Exact"}) {
        ImGui::TableNextColumn();
        text(heading, Ink::faint, Font::small);
    }
    for (const Rate& rate : trials.tally().rates) {
        ImGui::TableNextColumn();
        text(rate.label);
        ImGui::TableNextColumn();
        text(percent(trials.estimate(rate)), Ink::text, Font::strong);
        tooltip(std::to_string(rate.count) + " of " + std::to_string(trials.done()) +
                " rounds. Give or take " + percent(trials.margin_of_error(rate)) +
                ", 19 times in 20.");
        ImGui::TableNextColumn();
        text(rate.exact ? percent(*rate.exact) : "-", rate.exact ? Ink::text : Ink::faint);
    }
    ImGui::EndTable();
}

void draw_histogram(const Histogram& histogram, float height)
{
    const IdScope id(histogram.id);
    const UseFont font(Font::small);
    text(histogram.summary() +
             (histogram.overflows ? ". The last bar holds all that are larger." : ""),
         Ink::text, Font::small);

    std::vector<double> centres;
    std::vector<double> heights;
    for (const std::uint64_t count : histogram.bars) {
        centres.push_back(histogram.range.from +
                          (static_cast<double>(centres.size()) + 0.5) * histogram.bar_width);
        heights.push_back(static_cast<double>(count));
    }
    // The last bar may be narrower, and must not look like a dip because of that.
    const double last_width = histogram.range.to - centres.back() + histogram.bar_width / 2;
    heights.back() *= histogram.overflows ? 1 : histogram.bar_width / last_width;
    if (begin_plot({-1, height}, ImPlotFlags_NoInputs)) {
        ImPlot::SetupAxes(nullptr, nullptr,
                          ImPlotAxisFlags_NoGridLines | ImPlotAxisFlags_NoTickMarks,
                          ImPlotAxisFlags_NoTickMarks);
        const double tallest = std::max(1.0, *std::max_element(heights.begin(), heights.end()));
        ImPlot::SetupAxesLimits(histogram.range.from, histogram.range.to, 0, tallest * 1.08,
                                ImPlotCond_Always);
        ImPlot::SetupAxisFormat(ImAxis_Y1, "%.7g");
        ImPlot::SetNextFillStyle(ImGui::ColorConvertU32ToFloat4(colour(Ink::accent, 0.7)));
        ImPlot::SetNextLineStyle({0, 0, 0, 0});
        ImPlot::PlotBars("bars", centres.data(), heights.data(), static_cast<int>(heights.size()),
                         histogram.bar_width);
        ImPlot::EndPlot();
    }
}

} // namespace

void draw_trials(Workbench& bench)
{
    TrialsState& state = bench.panels().trials;
    if (const auto chosen = choice("rounds", count_names, state.count_choice, px(170))) {
        state.count_choice = *chosen;
    }
    ImGui::SameLine();
    if (button("Run again")) {
        ++state.reruns;
    }
    keep_up_to_date(state, bench.timeline());
    work_on(bench, *state.trials, state.cancelled);

    const Tally& tally = state.trials->tally();
    text(tally.method, Ink::faint, Font::small);
    draw_rates(*state.trials);
    const auto shares = static_cast<float>(std::max<std::size_t>(1, tally.histograms.size()));
    const float height =
        std::clamp(ImGui::GetContentRegionAvail().y / shares - px(28), px(70), px(320));
    for (const Histogram& histogram : tally.histograms) {
        draw_histogram(histogram, height);
    }
}

} // namespace hitlab::gui
