#include "core/background/program_session.h"

#include "core/programs/program_files.h"
#include "core/testing/shown_review.h"
#include "core/text/names.h"

#include <utility>

namespace hitlab {
namespace {

constexpr std::size_t most_steps_traced_in_a_drag = 200;

std::vector<PlayerInput> inputs_for(const Script& script)
{
    std::vector<PlayerInput> inputs;
    for (const Reply& reply : script.replies) {
        inputs.push_back({.act = Act::reply,
                          .seconds = reply.seconds,
                          .pixel = reply.click,
                          .text = reply.text});
    }
    return inputs;
}

} // namespace

ProgramSession::ProgramSession(Program program, Demands demands, Games games, const Wake& wake)
    : live(wake), tests(std::move(demands), wake), idle_numbers(wake), program_(std::move(program)),
      games_(games), numbers_(program_.source, program_.language(), program_.changed_numbers)
{
    if (program_.has_a_file) {
        watch_.emplace(program_.path, wake);
    }
    take_version();
}

void ProgramSession::advance_to(double now)
{
    if (watch_ && watch_->was_saved()) {
        read_again();
    }
    tests.collect();
    idle_numbers.collect();
    if (assignment() != followed_) {
        follow_the_assignment();
        if (is_played_live() && chance_ != Chance::is_unused) {
            live.play_again(script());
        }
    }
    live.advance_to(now);
}

// The review comes first, while the play is still that of its numbers.
void ProgramSession::start_what_is_wanted()
{
    if (is_dragging_ || are_tests_due_) {
        tests.pause();
    }
    if (are_tests_due_ && !is_dragging_) {
        test_the_new_numbers();
    }
    if (tests.can_be_asked() && (is_played_live() || !is_dragging_)) {
        ask_the_tester();
    }
    live.start_what_is_due();
    const bool is_calm = !is_dragging_ && !live.is_starting() && !tests.worker().is_busy();
    if (is_calm && is_played_live() && std::exchange(are_numbers_untried_, false)) {
        idle_numbers.start(program_, {seed_, Tracing::off, script().seeds}, live.state());
    }
}

void ProgramSession::ask_the_tester()
{
    if (are_moves_unplayed_) {
        is_played_live() ? ask_for_the_script() : ask_for_a_showing();
    } else if (!is_reviewed() && !live.is_starting()) {
        ask_for_a_review();
    } else if (!is_played_live() || !tests.go_on_trying_numbers()) {
        tests.go_on_surveying();
    }
}

NumberScale ProgramSession::scale_of(std::size_t index) const
{
    const SourceNumber& number = numbers_.all()[index];
    Range reach = numbers_.reach_of(index);
    const double far_beyond = 5 * scale_for(number, {}).range.to; // a step of 3 in a window of 500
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
    const Playback& playback = live.playback();
    is_untraced_ = is_untraced_ || (assignment() == nullptr && playback.is_at_the_end() &&
                                    playback.last_step() > most_steps_traced_in_a_drag);
    is_dragging_ = true;
    program_.changed_numbers = numbers_.now().changed;
    source_ = std::make_unique<const SourceCode>(program_.source_to_run(), program_.language());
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

// They take a second, so the overlays catch up with the picture first.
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

void ProgramSession::read_again()
{
    try {
        if (program_.has_a_file) {
            program_.source =
                reading(printable(name()), [this] { return read_file(program_.path); });
        }
        trouble_reading_.clear();
        take_version();
    } catch (const BadInput& error) {
        trouble_reading_ = error.what();
    }
}

void ProgramSession::choose_assignment(const Game* game)
{
    if (game != program_.game) {
        tests.forget_demands();
    }
    program_.game = game;
    program_.assigned = Assigned::by_choice;
    take_version();
}

void ProgramSession::take_version()
{
    find_library_and_game(program_, games_);
    numbers_.take_source(program_.source, program_.language());
    program_.changed_numbers = numbers_.now().changed;
    are_tests_due_ = false;
    are_numbers_untried_ = true;
    idle_numbers.worker().cancel();
    if (watch_) {
        watch_->watch_too(neighbours_of(program_));
    }
    source_ = std::make_unique<const SourceCode>(program_.source_to_run(), program_.language());
    chance_ = chance_in(*source_);
    tests.start(program_);
    if (assignment() != followed_) {
        follow_the_assignment();
    }
    review_.reset();
    reviewed_.reset();
    are_moves_unplayed_ = moves_.has_value(); // its questions may have changed
    if (is_played_live()) {
        live.load(program_);
        live.play_again(script());
    }
}

void ProgramSession::follow_the_assignment()
{
    followed_ = assignment();
    aim = followed_ != nullptr ? default_input(*followed_) : Input{};
    moves_ = is_played_live() ? std::nullopt : std::optional(std::vector<Input>{});
    are_moves_unplayed_ = moves_.has_value();
    review_.reset();
}

bool ProgramSession::is_played_live() const
{
    return assignment() != nullptr ? assignment()->assignment->played == Played::live
                                   : program_.can_be_played_live();
}

// With an assignment it must deal the same boards as in the tests.
LiveScript ProgramSession::script() const
{
    return {seed_, is_untraced_ ? Tracing::off : Tracing::on,
            assignment() != nullptr ? Seeds::ours : Seeds::its_own};
}

bool ProgramSession::depends_on_the_seed() const
{
    return chance_ == Chance::follows_our_seed ||
           (chance_ == Chance::has_its_own_seed && assignment() != nullptr);
}

void ProgramSession::restart(Seed seed)
{
    if (!is_played_live()) {
        play({}, seed);
        return;
    }
    seed_ = seed;
    moves_.reset();
    are_moves_unplayed_ = false;
    has_been_played_by_hand_ = false;
    live.start(script(), {});
}

void ProgramSession::give(PlayerInput input)
{
    if (live.takes_inputs()) {
        moves_.reset();
        are_moves_unplayed_ = false;
        has_been_played_by_hand_ = true;
        live.give(std::move(input));
    }
}

void ProgramSession::play(std::vector<Input> moves, Seed seed)
{
    if (!moves.empty() && moves.back().action == 0) {
        aim = moves.back();
    }
    moves_ = std::move(moves);
    seed_ = seed;
    are_moves_unplayed_ = true;
    has_been_played_by_hand_ = false;
}

// From where the timeline stands, but moves that come faster than their reviews all count.
void ProgramSession::play_one_more(const Input& move)
{
    std::vector<Input> moves;
    if (moves_ && !is_reviewed()) {
        moves = *moves_;
    } else if (review_) {
        moves = review_->moves;
    }
    moves.push_back(move);
    play(std::move(moves), seed_);
}

bool ProgramSession::is_reviewed() const
{
    return !are_moves_unplayed_ && !live.is_starting() && review_ &&
           (!is_played_live() ||
            reviewed_ == std::pair(live.playback().revision(), live.is_at_rest()));
}

void ProgramSession::settle(const Saying& saying)
{
    tests.settle(saying);
    reviewed_.reset();
    are_moves_unplayed_ = are_moves_unplayed_ || !is_played_live();
}

void ProgramSession::ask_for_the_script()
{
    tests.ask(program_.changed_numbers, [this, moves = *moves_, seed = seed_](Tester& tester) {
        return [this, moves, inputs = inputs_for(tester.script_for(moves, seed)), seed] {
            if (moves_ == moves && seed_ == seed) {
                are_moves_unplayed_ = false;
                live.start(script(), inputs);
            }
        };
    });
}

void ProgramSession::ask_for_a_showing()
{
    tests.ask(program_.changed_numbers, [this, moves = *moves_, seed = seed_](Tester& tester) {
        const auto showing = std::make_shared<const Showing>(tester.show(moves, seed));
        return [this, showing, review = review_of(showing, moves), seed] {
            if (moves_ == review.moves && seed_ == seed) {
                are_moves_unplayed_ = false;
                live.show(showing->record);
                review_ = review;
            }
        };
    });
}

// The game's own sliders then show what was typed.
void ProgramSession::take_review(const Review& review)
{
    const bool has_a_new_move =
        !review.moves.empty() && (!review_ || review_->moves != review.moves);
    if (has_a_new_move && has_been_played_by_hand_ && review.moves.back().action == 0) {
        aim = review.moves.back();
    }
    review_ = review;
}

void ProgramSession::ask_for_a_review()
{
    const Playback& playback = live.playback();
    tests.ask(live.numbers(),
              [this, play = PlaySoFar{seed_, playback.exchanges(), {}, live.is_at_rest()},
               picture = playback.so_far().drawing.still(), revision = playback.revision(),
               numbers = live.numbers()](Tester& tester) mutable {
                  play.picture = record_of(*picture);
                  return [this, numbers, review = tester.review(play),
                          of = std::pair(revision, play.is_at_rest)] {
                      take_review(review);
                      reviewed_ = of;
                      reviewed_numbers_ = numbers;
                  };
              });
}

} // namespace hitlab
