// The part of a ProgramSession that follows a dragged number.

#include "core/background/program_session.h"

#include <utility>

namespace hitlab {
namespace {

constexpr std::size_t most_steps_traced_in_a_drag = 200;

} // namespace

NumberScale ProgramSession::scale_of(std::size_t index) const
{
    const SourceNumber& number = numbers_.all()[index];
    Range reach = numbers_.reach_of(index);
    // The game's range is used only if it is far wider, as for a step of 3 in a window of 500.
    const double far_beyond = 5 * scale_for(number, {}).range.to;
    for (const SettingDriver& driver : tests.drivers()) {
        if (driver.numbers.front().offset == number.offset && driver.handy.to > far_beyond) {
            reach.to = std::max(reach.to, driver.handy.to);
        }
    }
    return scale_for(number, reach);
}

void ProgramSession::change_number(std::size_t index, double value)
{
    ChangedNumbers changed = program_.changed_numbers;
    changed.set(numbers_.all()[index], value);
    change_numbers(changed);
}

void ProgramSession::change_numbers(const ChangedNumbers& changed)
{
    if (changed != program_.changed_numbers) {
        numbers_.change_to(changed);
        take_the_numbers();
    }
}

// What was measured may be a moment old, so only the numbers that drive these settings are taken.
void ProgramSession::change_settings(std::span<const Change> settings, Fitting fitting)
{
    const std::optional<Measured> driven =
        driven_to(settings, tests.measured(), tests.drivers(), fitting);
    if (!driven) {
        return;
    }
    ChangedNumbers changed = program_.changed_numbers;
    for (const Change setting : settings) {
        for (const SourceNumber& number : best_driver_of(setting.id, tests.drivers())->numbers) {
            changed.set(number, driven->numbers.value_of(number));
        }
    }
    change_numbers(changed);
}

// Variables and comparisons take half of a long drawing's time, so they wait for the drag's end.
void ProgramSession::take_the_numbers()
{
    show_the_program_itself();
    const Playback& playback = live.playback();
    is_untraced_ = is_untraced_ || (assignment() == nullptr && playback.is_at_the_end() &&
                                    playback.last_step() > most_steps_traced_in_a_drag);
    is_dragging_ = true;
    program_.changed_numbers = numbers_.now().changed;
    show_source(program_.source_to_run());
    if (is_played_live()) {
        live.play_again_with(program_.changed_numbers, script());
    }
}

void ProgramSession::end_drag()
{
    if (std::exchange(is_dragging_, false)) {
        numbers_.end_drag();
        are_tests_due_ = true;
    }
    if (std::exchange(is_untraced_, false) && is_played_live()) {
        live.play_again_with(program_.changed_numbers, script());
    }
}

// The tests take a second, so a review first lets the overlays catch up with the picture.
void ProgramSession::test_the_new_numbers()
{
    const bool awaits_a_review = tests.testing() == Testing::paused && is_played_live() &&
                                 reviewed_numbers_ != program_.changed_numbers;
    if (!awaits_a_review) {
        are_tests_due_ = false;
        tests.start_with(program_.changed_numbers);
        reviewed_.reset();
        are_moves_unplayed_ = moves_.has_value();
    }
}

void ProgramSession::take_step(HistoryStep step)
{
    numbers_.take(step);
    if (*numbers_.now().source == program_.source) {
        take_the_numbers();
    } else {
        program_.source = *numbers_.now().source;
        take_version();
    }
}

} // namespace hitlab
