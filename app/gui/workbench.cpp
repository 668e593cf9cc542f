#include "gui/workbench.h"

#include "core/json.h"

#include <ostream>

namespace hitlab::gui {
namespace {

constexpr double frame_seconds = 1.0 / 60;

} // namespace

Workbench::Workbench(const Opening& opening) : games(opening.games), mode(opening.mode)
{
    for (const Game& each : games) {
        desks.emplace_back(fresh_scenario(each, random_seed()));
    }
    if (mode == Mode::presenter) {
        panel.reset();
    }
    if (opening.document) {
        // What Hitlab starts with is no edit, so there is nothing to undo or to keep for next time.
        const Scenario& first = opening.document->at(opening.step).scenario;
        desks[static_cast<std::size_t>(first.game - games.data())] = Desk(first);
        open(*opening.document, opening.step);
        desk().kept_revision = timeline().revision();
    }
}

void Workbench::begin_frame(double seconds)
{
    now_ = seconds;
    wake_at_ = never;
    if (notice && now_ >= notice->until) {
        notice.reset();
    }
    if (next_replay_step_ && now_ >= *next_replay_step_) {
        const auto due = static_cast<std::size_t>((now_ - *next_replay_step_) * replay_speed);
        timeline().seek(timeline().cursor() + due); // those that a slow frame has missed
        step_forward();
        animation_.to = std::min(animation_.to, now_ + 0.7 / replay_speed);
        if (!timeline().at_end()) {
            next_replay_step_ = now_ + 1 / replay_speed;
        }
    }
}

void Workbench::end_frame()
{
    if (animation_progress() < 1) {
        wake_at(now_ + frame_seconds);
    }
    wake_at(next_replay_step_.value_or(never));
    if (notice) {
        wake_at(notice->until);
    }
    if (echoed_ != std::pair(current, timeline().revision())) {
        echo("change");
    }
}

double Workbench::run_seconds() const
{
    return desk().clock.read(last_time(timeline().played()), now_).now;
}

void Workbench::switch_to(std::size_t game_index)
{
    if (game_index != current) {
        current = game_index;
        stop_showing();
        dragged.reset();
        notice.reset();
    }
}

void Workbench::play(Input input)
{
    if (held_input() != nullptr) {
        tell("Reveal the last input first.");
        return;
    }
    const bool is_a_real_move = timeline().moment().report.any_click_will.empty();
    if (game().actions[input.action].control == Control::click) {
        input.seconds = run_seconds();
    }
    if (!attempt([&] { timeline().play(input); })) {
        return;
    }
    offering_last_runs = false; // the File menu still has them
    stand_at_the_cursor();
    if (predict_first && is_a_real_move) {
        hold_last_input();
    } else {
        show_last_input();
    }
}

void Workbench::deal_board()
{
    const Scenario dealt = with_board_dealt(timeline().scenario());
    for (const Input& click : std::span(dealt.inputs).subspan(timeline().cursor())) {
        play(click);
    }
}

void Workbench::change(std::span<const Change> changes)
{
    std::vector<Change> of_settings;
    const std::vector<Parameter>& aim_values = game().actions.front().values;
    for (const Change each : changes) {
        const auto value = std::find_if(aim_values.begin(), aim_values.end(),
                                        [&](const Parameter& one) { return one.id == each.id; });
        if (value == aim_values.end()) {
            of_settings.push_back(each);
        } else {
            desk().aim.values.at(static_cast<std::size_t>(value - aim_values.begin())) = each.value;
        }
    }
    attempt([&] {
        if (timeline().change(of_settings) == Effect::deals_again) {
            after_a_jump();
        }
    });
}

void Workbench::restart(Seed seed)
{
    timeline().restart(seed);
    after_a_jump();
}

void Workbench::load(const Scenario& scenario)
{
    switch_to(static_cast<std::size_t>(scenario.game - games.data()));
    timeline().load(scenario);
    after_a_jump();
}

void Workbench::undo()
{
    timeline().undo();
    after_a_jump();
}

void Workbench::redo()
{
    timeline().redo();
    after_a_jump();
}

void Workbench::seek(std::size_t cursor)
{
    timeline().seek(cursor);
    after_a_jump();
}

void Workbench::step_forward()
{
    const std::size_t before = timeline().cursor();
    seek(before + 1);
    if (timeline().cursor() != before) {
        show_last_input();
    }
}

void Workbench::show_last_input()
{
    animation_ = {now_, now_ + timeline().moment().round->animation_seconds()};
    echo("input");
}

void Workbench::hold_last_input()
{
    timeline().seek(timeline().cursor() - 1);
    holding_ = true;
}

void Workbench::toggle_replay()
{
    if (replaying()) {
        next_replay_step_.reset();
    } else if (!timeline().inputs().empty()) {
        seek(timeline().at_end() ? 0 : timeline().cursor());
        next_replay_step_ = now_ + 0.4 / replay_speed;
    }
}

const Input* Workbench::held_input() const
{
    const bool is_held = holding_ && !timeline().at_end();
    return is_held ? &timeline().inputs()[timeline().cursor()] : nullptr;
}

double Workbench::animation_progress() const
{
    return now_ >= animation_.to ? 1 : (now_ - animation_.from) / (animation_.to - animation_.from);
}

std::size_t Workbench::verdicts_shown() const
{
    if (animation_progress() < 1 && timeline().cursor() > 0) {
        return timeline().cursor() - 1;
    }
    return held_input() != nullptr ? timeline().cursor() : timeline().inputs().size();
}

// After a jump, unlike after a move, the run's clock must be set to where the run now stands.
void Workbench::after_a_jump()
{
    stand_at_the_cursor();
    desk().clock.resume(last_time(timeline().played()), now_);
}

void Workbench::stop_showing()
{
    animation_ = {};
    holding_ = false;
    next_replay_step_.reset();
}

void Workbench::stand_at_the_cursor()
{
    stop_showing();
    const std::span<const Input> played = timeline().played();

    if (!played.empty() && played.back().action == 0) {
        desk().aim = played.back();
    }
}

void Workbench::open(Document document, std::size_t step)
{
    if (document.steps.empty()) {
        load(document.at(0).scenario);
        return;
    }
    lesson = Lesson{std::move(document)};
    go_to_step(step);
}

void Workbench::go_to_step(std::size_t step)
{
    if (lesson && step < lesson->document.steps.size()) {
        lesson->step = step;
        show_step(lesson->document.steps[step]);
    }
}

void Workbench::show_step(const Step& step)
{
    load(step.scenario);
    desk().show_default_overlays();
    if (!step.overlays.empty()) {
        desk().overlays = step.overlays;
    }
    if (step.panel || mode == Mode::presenter) {
        panel = step.panel;
    }
    if (!step.ask.empty() && !step.scenario.inputs.empty()) {
        hold_last_input();
    }
}

void Workbench::page_forward()
{
    if (held_input() != nullptr || !lesson) {
        step_forward();
    } else {
        go_to_step(lesson->step + 1);
    }
}

void Workbench::page_back()
{
    if (lesson) {
        go_to_step(std::max<std::size_t>(lesson->step, 1) - 1);
    } else if (timeline().cursor() > 0) {
        seek(timeline().cursor() - 1);
    }
}

bool Workbench::has_left_the_step() const
{
    if (!lesson) {
        return false;
    }
    const Scenario& step = lesson->current().scenario;
    const std::span<const Input> inputs = timeline().inputs();
    return step.game != &game() || step.setup != timeline().setup() ||
           !std::equal(inputs.begin(), inputs.end(), step.inputs.begin(), step.inputs.end());
}

void Workbench::tell(std::string text, Tone tone)
{
    const double seconds_to_read = tone == Tone::bad ? 20 : 6;
    notice = Notice{std::move(text), tone, now_ + seconds_to_read};
}

bool Workbench::attempt(const std::function<void()>& action)
{
    try {
        action();
        return true;
    } catch (const std::runtime_error& error) {
        tell(error.what(), Tone::bad);
        return false;
    }
}

void Workbench::start_echo(std::ostream& out)
{
    echo_ = &out;
    Scenario so_far{&game(), timeline().setup(), {}, timeline().mystery()};
    Moment moment(game(), so_far.setup);
    out << json_line(so_far, moment, {.echo = Echo{"start", canvas_corner, canvas_size}}) << '\n';
    for (const Input& input : timeline().played()) {
        so_far.inputs = {input};
        moment.play(input);
        out << json_line(so_far, moment, {.echo = Echo{"input", canvas_corner, canvas_size}})
            << '\n';
    }
    out.flush();
}

void Workbench::echo(std::string_view event)
{
    echoed_ = {current, timeline().revision()};
    if (echo_ != nullptr) {
        *echo_ << json_line(timeline().scenario(), timeline().moment(),
                            {.echo = Echo{event, canvas_corner, canvas_size}})
               << std::endl;
    }
}

} // namespace hitlab::gui
