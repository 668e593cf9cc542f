#include "core/background/program_session.h"

#include "core/programs/program_files.h"
#include "core/text/hidden_names.h"
#include "core/text/input_line.h"
#include "core/text/names.h"

#include <utility>

namespace hitlab {

ProgramSession::ProgramSession(Program program, Demands demands, Games games, const Wake& wake)
    : live(wake), tests(std::move(demands), wake), causes(wake), idle_numbers(wake),
      program_(std::move(program)), games_(games),
      numbers_(program_.source, program_.language(), program_.changed_numbers)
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
    causes.collect();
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
    if (tests.testing() != Testing::done) {
        show_the_program_itself();
        causes.forget();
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

std::string ProgramSession::name() const
{
    return is_anonymous_ ? "The program" : name_of(program_.path.filename());
}

void ProgramSession::set_anonymous(bool is_anonymous)
{
    if (std::exchange(is_anonymous_, is_anonymous) != is_anonymous) {
        show_source(shown_source_);
    }
}

std::string ProgramSession::as_shown(const std::string& source) const
{
    return is_anonymous_ ? without_comments(source, program_.language()) : source;
}

void ProgramSession::show_source(std::string source)
{
    shown_source_ = std::move(source);
    source_ = std::make_unique<const SourceCode>(as_shown(shown_source_), program_.language());
}

void ProgramSession::choose_assignment(const ChosenAssignment& chosen, Assigned assigned)
{
    if (chosen.game != program_.game) {
        tests.demand(demands_in(chosen.file));
    }
    program_.game = chosen.game;
    program_.own_assignment = chosen.file;
    program_.assigned = assigned;
    take_version();
}

void ProgramSession::take_version()
{
    find_library_and_game(program_, games_);
    numbers_.take_source(program_.source, program_.language());
    program_.changed_numbers = numbers_.now().changed;
    shown_change_ = {};
    causes.forget();
    are_tests_due_ = false;
    are_numbers_untried_ = true;
    idle_numbers.worker().cancel();
    if (watch_) {
        watch_->watch_too(neighbours_of(program_));
    }
    show_source(program_.source_to_run());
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

} // namespace hitlab
