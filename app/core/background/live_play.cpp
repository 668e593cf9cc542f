#include "core/background/live_play.h"

#include "core/run/session.h"

#include <utility>

namespace hitlab {
namespace {

constexpr double shortest_frame = 1.0 / 60;
constexpr double most_lag = 0.1;           // a slow program slows its clock, and never races later
constexpr double longest_catching_up = 20; // after the last old input
constexpr double seconds_for_a_replay = 8;
constexpr double least_patience = 0.4; // with a run, before other numbers take its place
constexpr double unnoticed_wait = 0.5;
constexpr std::size_t steps_of_a_long_run = 5000;
constexpr std::chrono::milliseconds between_news(250); // of a run that goes on without waiting

} // namespace

void LivePlay::advance_to(double now)
{
    const double passed = now - std::exchange(now_, now);
    worker_.collect();
    if (replay_position_) {
        *replay_position_ += passed * replay_speed();
        playback_.seek(static_cast<std::size_t>(*replay_position_));
        replay_position_ = playback_.is_at_the_end() ? std::nullopt : replay_position_;
    } else if (is_clock_running() && !is_starting_) {
        const double due = state_.wait ? state_.wait->until.value_or(never) : state_.seconds;
        clock_ = std::max(clock_, std::min(clock_ + passed, due + most_lag));
    }
}

void LivePlay::start_what_is_due()
{
    if (next_numbers_ && (!worker_.is_busy() || now_ >= end_of_patience())) {
        take_the_next_numbers();
    }
    if (worker_.is_busy()) {
        return;
    }
    if (to_begin_) {
        begin_the_run();
        return;
    }
    const bool has_slept = state_.wait && state_.wait->until.value_or(never) <= clock_;
    if (state_.has_ended() || (ungiven_.empty() && !has_slept)) {
        return;
    }
    start_task([this, inputs = std::exchange(ungiven_, {}), horizon = clock_,
                for_old_inputs = horizon_for_old_inputs()] {
        for (const PlayerInput& input : inputs) {
            run_->give(input, Early::is_lost);
        }
        go_on_until(horizon, for_old_inputs);
    });
}

double LivePlay::next_change() const
{
    if (next_numbers_ || (is_starting_ && !keeps_one_waiting())) {
        return next_numbers_ ? end_of_patience() : quiet_until_;
    }
    if (replay_position_) {
        return now_ + shortest_frame;
    }
    if (!is_clock_running() || worker_.is_busy() || !state_.wait || !state_.wait->until) {
        return never;
    }
    return now_ + std::max(*state_.wait->until - clock_, shortest_frame);
}

// Starting Python, or compiling, takes longer than most runs, so a runner serves as long as it can.
void LivePlay::load(const Program& program)
{
    worker_.cancel();
    is_loading_ = true;
    numbers_ = program.changed_numbers;
    next_numbers_.reset();
    worker_.start([this, program] {
        run_.reset();
        try {
            if (!runner_ || !runner_->take_another_version(program)) {
                runner_.reset();
                runner_ = runner_for(program, worker_.cancel_flag(), Extras::sliders_and_tracing);
            }
        } catch (const std::exception& error) {
            runner_.reset();
            why_it_cannot_run_ = error.what();
        }
    });
}

void LivePlay::start(const LiveScript& script, std::vector<PlayerInput> inputs)
{
    clock_ = 0;
    is_paused_ = false;
    answered_.clear();
    old_inputs_ = std::move(inputs);
    play_again(script);
    step_to_return_to_.reset();
}

// Old inputs that an error kept it from reaching are not forgotten.
void LivePlay::play_again(const LiveScript& script)
{
    if (old_inputs_.empty()) {
        old_inputs_ = answered_;
    }
    if (!playback_.is_at_the_end() && !replay_position_) {
        step_to_return_to_ = playback_.cursor();
    }
    ungiven_.clear();
    replay_position_.reset();
    clock_ = std::min(clock_, horizon_for_old_inputs());
    to_begin_ = script;
    is_starting_ = true;
    if (!is_loading_) {
        worker_.cancel();
    }
}

void LivePlay::play_again_with(ChangedNumbers numbers, const LiveScript& script)
{
    next_numbers_ = {std::move(numbers), script};
}

void LivePlay::take_the_next_numbers()
{
    const auto [numbers, script] = std::exchange(next_numbers_, std::nullopt).value();
    quiet_until_ = is_starting_ ? quiet_until_ : now_ + unnoticed_wait;
    numbers_ = numbers;
    play_again(script);
}

// A value that makes it hang must not hold up the next, and a slow program must still get to show.
double LivePlay::end_of_patience() const
{
    return is_loading_ ? never : task_began_at_ + std::max(least_patience, 2 * seconds_to_start_);
}

void LivePlay::begin_the_run()
{
    is_loading_ = false;
    start_task([this, script = std::exchange(to_begin_, std::nullopt).value(), inputs = old_inputs_,
                numbers = numbers_, horizon = clock_, for_old_inputs = horizon_for_old_inputs()] {
        if (!runner_) {
            throw std::runtime_error(why_it_cannot_run_);
        }
        runner_->take_numbers(numbers);
        run_.emplace(*runner_, script, inputs);
        go_on_until(horizon, for_old_inputs);
    });
}

void LivePlay::show(const Record& record)
{
    RunNews news{.is_from_the_start = true};
    for (const Event& event : record.events) {
        news.events.push_back(std::make_shared<const Event>(event));
    }
    const auto compared =
        std::make_shared<const ProgramState>(ProgramState{.comparisons = record.evaluations});
    news.events.push_back(
        std::make_shared<const Event>(Event{Stopped{}, record.problem_line, 0, compared, true}));
    worker_.cancel();
    to_begin_.reset();
    take(news, {.ending = record.ending == Ending::waiting ? Ending::finished : record.ending,
                .problem = record.problem,
                .problem_line = record.problem_line});
}

void LivePlay::skip(double seconds)
{
    clock_ += seconds;
}

void LivePlay::give(PlayerInput input)
{
    if (takes_inputs()) {
        input.seconds = std::max(clock_, state_.seconds);
        ungiven_.push_back(std::move(input));
        old_inputs_.clear();
    }
}

bool LivePlay::takes_inputs() const
{
    return is_clock_running() && !is_starting_ && !state_.has_ended();
}

bool LivePlay::is_at_rest() const
{
    if (!playback_.is_at_the_end()) {
        return playback_.is_before_an_input();
    }
    const bool polls = state_.wait && state_.has_listened_for(Heard::click);
    return state_.has_ended() || state_.waits_for_an_input() || polls;
}

void LivePlay::seek(std::size_t step)
{
    replay_position_.reset();
    step_to_return_to_.reset();
    playback_.seek(step);
}

bool LivePlay::is_moving() const
{
    return replay_position_ || (is_clock_running() && state_.wait && state_.wait->until);
}

void LivePlay::pause_or_play()
{
    if (is_moving()) {
        is_paused_ = !std::exchange(replay_position_, std::nullopt);
        return;
    }
    if (!std::exchange(is_paused_, false) && playback_.is_at_the_end()) {
        playback_.seek(0);
    }
    if (!playback_.is_at_the_end()) {
        replay_position_ = static_cast<double>(playback_.cursor());
    }
}

double LivePlay::replay_speed() const
{
    const auto steps = static_cast<double>(playback_.last_step() - playback_.first_step());
    return chosen_speed.value_or(std::max(4.0, std::round(steps / seconds_for_a_replay)));
}

double LivePlay::horizon_for_old_inputs() const
{
    return (old_inputs_.empty() ? 0 : old_inputs_.back().seconds) + longest_catching_up;
}

void LivePlay::take(const RunNews& news, RunState state)
{
    if (news.is_from_the_start) {
        const bool has_run_away = state.ending == Ending::limit || !is_starting_;
        seconds_to_start_ = has_run_away ? 0 : now_ - task_began_at_;
        if (playback_.last_step() > steps_of_a_long_run) {
            worker_.discard(std::make_shared<Playback>(playback_.start_afresh()));
        }
        answered_.clear();
        clock_ = std::exchange(is_starting_, false) ? clock_ : 0; // or it starts at its own pace
    }
    for (const SharedEvent& event : news.events) {
        if (const auto* answered = event->as<Answered>()) {
            answered_.push_back(answered->input);
        }
    }
    playback_.take(news);
    state_ = std::move(state);
    clock_ = std::max(clock_, state_.seconds);
}

// After an error the timeline stays at its end, to show it. It returns once a save has mended it.
void LivePlay::return_to_the_step()
{
    if (step_to_return_to_ && !state_.has_a_problem()) {
        seek(*step_to_return_to_);
    }
}

// A missing Python or compiler is no fault of the program's, and neither is a full disk.
void LivePlay::start_task(const Worker::Work& task)
{
    task_began_at_ = now_;
    worker_.start([this, task] {
        try {
            task();
        } catch (const std::exception& error) {
            worker_.hand_over([this, problem = std::string(error.what())] {
                take({.is_from_the_start = is_starting_},
                     {.ending = Ending::unsupported, .problem = problem});
            });
        }
    });
}

void LivePlay::go_on_until(double horizon, double for_old_inputs)
{
    auto last_news = std::chrono::steady_clock::now();
    const auto hand_over_news = [&] {
        last_news = std::chrono::steady_clock::now();
        worker_.hand_over(
            [this, news = run_->take_news(), state = run_->state()] { take(news, state); });
    };
    // While old inputs are replayed, their pauses are skipped and nothing is shown. Only a long
    // drawing, during which the program's clock stands still, is shown as it grows.
    double last_seconds = run_->state().seconds;
    while (run_->go_on(run_->has_replies_left() ? std::max(horizon, for_old_inputs) : horizon)) {
        if (std::exchange(last_seconds, run_->state().seconds) != run_->state().seconds) {
            last_news = std::chrono::steady_clock::now();
        } else if (std::chrono::steady_clock::now() - last_news > between_news) {
            hand_over_news();
        }
    }
    hand_over_news();
    worker_.hand_over([this] { return_to_the_step(); });
}

} // namespace hitlab
