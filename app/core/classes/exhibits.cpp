#include "core/classes/exhibits.h"

namespace hitlab {
namespace {

constexpr double seconds_after_the_last_input = 10;
constexpr int most_reports = 5000;
constexpr std::size_t console_lines_shown = 12;

Exhibit exhibit_of(const Sample& sample, Haste haste, Tester& tester, Runner& runner)
{
    runner.renew_time();
    const std::vector<PlayerInput> inputs = tester.inputs_for(sample.inputs, sample.seed);
    LiveRun run(runner, {.seed = sample.seed, .seeds = Seeds::ours, .haste = haste}, inputs);
    const double last_input = inputs.empty() ? 0 : inputs.back().seconds;
    Playback playback;
    double horizon = last_input + seconds_after_the_last_input;
    for (int report = 0; report < most_reports && run.go_on(horizon); ++report) {
        playback.take(run.take_news());
        horizon = run.has_replies_left()
                      ? std::max(horizon, run.state().seconds + seconds_after_the_last_input)
                      : horizon;
    }
    const RunSoFar& end = playback.so_far();
    Exhibit exhibit{end.drawing.still()};
    exhibit.review =
        tester.review({sample.seed, playback.exchanges(), as_a_record(*exhibit.picture), true});
    if (exhibit.review.layers) {
        exhibit.layers = *exhibit.review.layers;
        exhibit.layers.legend.clear();
    }
    const std::deque<ConsoleLine>& lines = end.console.lines();
    for (std::size_t index = lines.size() - std::min(lines.size(), console_lines_shown);
         index < lines.size(); ++index) {
        exhibit.console.push_back(safe_to_show(lines[index].text));
    }
    return exhibit;
}

} // namespace

Exhibits exhibits_of(const TestReport& report, Tester& tester, Runner& runner, Exhibited what)
{
    Exhibits exhibits;
    if (what == Exhibited::nothing || report.game->assignment->played != Played::live) {
        return exhibits;
    }
    try {
        for (const TestResult& result : report.results) {
            if (result.status == TestStatus::fail ||
                (result.status == TestStatus::unclear && !result.inputs.empty())) {
                const bool may_be_endless = &result == report.results.data() &&
                                            result.got.find("Error") == std::string::npos;
                exhibits[result.test.id] = exhibit_of(
                    {result.inputs, result.seed},
                    may_be_endless ? Haste::cuts_loops_short : Haste::none, tester, runner);
            }
        }
        if (exhibits.empty() && what == Exhibited::faults_or_a_play) {
            // A model's first case is where most faults show. A game's last play is its longest.
            std::vector<Sample> samples = tester.samples();
            if (model_of(report.own_assignment) != nullptr || samples.empty()) {
                samples.resize(1);
            }
            exhibits[""] = exhibit_of(samples.back(), Haste::none, tester, runner);
        }
    } catch (const std::exception&) {
        return exhibits; // the results stand without a picture
    }
    return exhibits;
}

} // namespace hitlab
