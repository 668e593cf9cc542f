#include "core/run/session.h"

#include "kit/bad_input.h"

#include <utility>

namespace hitlab {
namespace {

constexpr double frame_seconds = 1.0 / 60;

} // namespace

bool set_aim(const Game& game, Input& aim, Change change)
{
    const std::vector<Parameter>& values = game.actions.front().values;
    const auto value = std::ranges::find(values, change.id, &Parameter::id);
    if (value != values.end()) {
        aim.values.at(static_cast<std::size_t>(value - values.begin())) = change.value;
    }
    return value != values.end();
}

GameSession::GameSession(const Scenario& scenario)
    : aim(default_input(*scenario.game)), timeline_(scenario)
{
    after_a_jump();
}

View GameSession::view_at_rest() const
{
    return View(timeline_);
}

void GameSession::advance_to(double seconds)
{
    now_ = seconds;
    const auto* replaying = std::get_if<Replaying>(&state_);
    if (replaying != nullptr && now_ >= replaying->next_step) {
        const auto missed = static_cast<std::size_t>((now_ - replaying->next_step) * replay_speed);
        seek(timeline_.cursor() + missed); // a slow frame may skip some
        step_forward();
        const double length = std::min(view().round->animation_seconds(), 0.7 / replay_speed);
        if (timeline_.at_end()) {
            state_ = Animating{{now_, now_ + length}};
        } else {
            state_ = Replaying{now_ + 1 / replay_speed, {now_, now_ + length}};
        }
    }
    if (std::holds_alternative<Animating>(state_) && progress() == 1) {
        state_ = Playing{};
    }
}

double GameSession::next_change() const
{
    if (progress() < 1) {
        return now_ + frame_seconds;
    }
    if (is_replaying()) {
        return std::get<Replaying>(state_).next_step;
    }
    return never;
}

Times GameSession::times() const
{
    return clock_.read(last_time(timeline_.played()), now_);
}

void GameSession::play(const Input& input, Reveal reveal)
{
    if (is_holding()) {
        throw BadInput("Reveal the last input first.");
    }
    const bool is_a_real_move = view().any_click_will.empty();
    const bool is_ahead_of_the_clock = input.seconds > times().now;
    timeline_.play(input);
    if (is_ahead_of_the_clock) {
        clock_.resume(input.seconds, now_);
    }
    return_to_playing();
    if (reveal == Reveal::later && is_a_real_move) {
        hold_last_input();
    } else {
        show_last_input();
    }
}

void GameSession::change(std::span<const Change> changes)
{
    std::vector<Change> of_settings;
    Input new_aim = aim;
    for (const Change each : changes) {
        if (!set_aim(game(), new_aim, each)) {
            of_settings.push_back(each);
        }
    }
    const Effect effect = timeline_.change(of_settings);
    aim = new_aim;
    if (effect == Effect::deals_again) {
        after_a_jump();
    }
}

void GameSession::restart(Seed seed)
{
    timeline_.restart(seed);
    after_a_jump();
}

void GameSession::load(const Scenario& scenario)
{
    timeline_.load(scenario);
    after_a_jump();
}

void GameSession::undo()
{
    if (timeline_.can_undo()) {
        state_ = Playing{}; // so that a question stays unanswered
        timeline_.undo();
        after_a_jump();
    }
}

void GameSession::redo()
{
    if (timeline_.can_redo() && !is_holding_a_question()) {
        timeline_.redo();
        after_a_jump();
    }
}

// The clock is reset only if the cursor really moves.
void GameSession::seek(std::size_t cursor)
{
    const std::size_t before = timeline_.cursor();
    if (is_holding_a_question() && cursor <= before) {
        return;
    }
    timeline_.seek(cursor);
    if (timeline_.cursor() != before) {
        after_a_jump();
    } else if (!is_holding()) {
        state_ = Playing{};
    }
}

void GameSession::step_forward()
{
    if (!timeline_.at_end()) {
        seek(timeline_.cursor() + 1);
        show_last_input();
    }
}

void GameSession::toggle_replay()
{
    if (is_replaying()) {
        state_ = Playing{};
    } else if (!timeline_.inputs().empty() && !is_holding_a_question()) {
        seek(timeline_.at_end() ? 0 : timeline_.cursor());
        state_ = Replaying{now_ + 0.4 / replay_speed};
    }
}

void GameSession::return_to_playing()
{
    if (is_holding()) {
        close_question();
    }
    state_ = Playing{};
    const std::span<const Input> played = timeline_.played();
    if (!played.empty() && played.back().action == 0) {
        aim = played.back();
    }
}

// After a jump, unlike after a move, the run's clock must be set to where the run now stands.
void GameSession::after_a_jump()
{
    return_to_playing();
    clock_.resume(last_time(timeline_.played()), now_);
}

void GameSession::show_last_input()
{
    state_ = Animating{{now_, now_ + view().round->animation_seconds()}};
    on_input_shown();
}

void GameSession::hold_last_input()
{
    timeline_.seek(timeline_.cursor() - 1);
    state_ = Held{};
}

double GameSession::progress() const
{
    Range times;
    if (const auto* animating = std::get_if<Animating>(&state_)) {
        times = animating->times;
    } else if (const auto* replaying = std::get_if<Replaying>(&state_)) {
        times = replaying->animation;
    }
    return now_ >= times.to ? 1 : (now_ - times.from) / (times.to - times.from);
}

} // namespace hitlab
