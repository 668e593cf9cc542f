#include "core/programs/lines/line_player.h"

#include "core/pictures/window_places.h"
#include "core/programs/lines/closing.h"
#include "core/programs/lines/run_lines.h"
#include "core/text/names.h"

namespace hitlab {
namespace {

constexpr std::size_t most_waits = 6000;
constexpr std::size_t waits_of_an_idle_loop = 1500; // in a row, with nothing drawn or said
constexpr std::size_t most_events = 300'000;

// Follows a live run, and gathers all of it in one record.
class RecordKeeper {
public:
    void take_news_of(LiveRun& run)
    {
        const RunNews news = run.take_news();
        if (news.is_from_the_start) {
            *this = {};
        }
        for (const SharedEvent& event : news.events) {
            record_.events.push_back(*event);
            window_ =
                event->as<Opened>() != nullptr ? with_nonzero_size(*event->as<Opened>()) : window_;
        }
        std::ranges::copy(news.lines_run, std::back_inserter(record_.lines_run));
        const bool is_busy = !std::ranges::all_of(news.events, &Event::as<Stopped>) ||
                             run.has_an_input_for_its_wait();
        waits_ += run.state().wait ? 1U : 0U;
        last_busy_wait_ = is_busy ? waits_ : last_busy_wait_;
    }

    bool has_seen_enough() const { return is_idle() || waits_ > most_waits || is_too_long(); }
    const std::optional<Opened>& window() const { return window_; }

    Record finish(const RunState& state)
    {
        if (!state.unfinished_line.empty() && !state.has_ended()) {
            record_.events.push_back({Said{state.unfinished_line}});
        }
        record_.ending = state.ending;
        record_.problem = state.problem;
        record_.problem_line = state.wait ? state.wait->line : state.problem_line;
        record_.explanation = state.explanation;
        record_.notes = state.notes;
        if (state.waits_for_an_input() || is_idle()) {
            record_.ending = Ending::waiting;
        } else if (!state.has_ended() && is_too_long()) {
            record_.ending = Ending::limit;
            record_.problem = "it printed or drew more than 300,000 times";
            record_.problem_line = record_.events.back().line;
        }
        return std::move(record_);
    }

private:
    bool is_idle() const { return waits_ - last_busy_wait_ > waits_of_an_idle_loop; }
    bool is_too_long() const { return record_.events.size() > most_events; }

    Record record_;
    std::optional<Opened> window_;
    std::size_t waits_ = 0;
    std::size_t last_busy_wait_ = 0;
};

} // namespace

void LinePlayer::offer_a_line(const std::optional<Opened>& window)
{
    const RunState& state = run_.state();
    while (state.wait && !run_.has_an_input_for_its_wait()) {
        line_ = line_ ? line_ : next_line_();
        if (!line_) {
            return;
        }
        const double now = std::max(state.seconds, waited_until_);
        if (state.hears(Heard::text)) {
            run_.give({.seconds = now, .text = *line_}, Early::is_kept);
        } else if (!give_to_the_window(window, now)) {
            return;
        }
        last_input_at_ = std::max(now, waited_until_);
        line_.reset();
        fault_.clear();
    }
}

bool LinePlayer::give_to_the_window(const std::optional<Opened>& window, double now)
{
    const RunState& state = run_.state();
    const bool must_answer = state.waits_for_an_input();
    RunLine parsed;
    try {
        parsed = parse_run_line(*line_, window);
    } catch (const BadInput& error) {
        fault_ = error.what();
        if (must_answer) {
            throw;
        }
        return false;
    }
    if (plain_name(*line_).empty()) {
        return must_answer; // it may be the answer to "Press Enter"
    }
    if (!parsed.inputs.empty() && !state.hears(heard_as(parsed.inputs.front().act))) {
        if (must_answer) {
            pass_over_(*line_);
        }
        return must_answer;
    }
    waited_until_ = now + parsed.seconds_to_wait;
    for (PlayerInput& input : parsed.inputs) {
        input.seconds = now;
        if (state.hears(heard_as(input.act))) {
            run_.give(std::move(input), Early::is_kept);
        }
    }
    return true;
}

Record play_the_lines(Runner& runner, const Script& script)
{
    const std::vector<std::string>& lines = script.lines.value();
    auto next = lines.begin();
    std::vector<std::string> left;
    LiveRun run(runner, {script.seed, script.tracing, Seeds::ours, Pace::at_once, script.haste,
                         LastWindow::is_closed});
    LinePlayer player(
        run, [&] { return next == lines.end() ? std::nullopt : std::optional(*next++); },
        [&left](const std::string& line) { left.push_back(line); });
    RecordKeeper keeper;
    while (!keeper.has_seen_enough() && run.go_on(HUGE_VAL)) {
        keeper.take_news_of(run);
        try {
            const std::optional<Opened>& meant = script.window_of_the_lines;
            const bool is_as_large =
                meant && keeper.window() && meant->size == keeper.window()->size;
            player.offer_a_line(is_as_large ? meant : keeper.window());
        } catch (const BadInput&) {
            break; // that line is among those that are left
        }
    }
    Record record = keeper.finish(run.state());
    left.insert(left.end(), player.kept_line() ? next - 1 : next, lines.end());
    record.lines_left = std::move(left);
    add_what_it_prints_on_closing(run, script.seed, record);
    return record;
}

} // namespace hitlab
