#include "core/background/program_session.h"

#include "core/programs/program_files.h"
#include "core/testing/shown_review.h"
#include "core/text/names.h"

#include <utility>

namespace hitlab {
namespace {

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
    : live(wake), tests(std::move(demands), wake), program_(std::move(program)), games_(games)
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
    if (assignment() != followed_) {
        follow_the_assignment();
        if (is_played_live() && chance_ != Chance::is_unused) {
            live.play_again(script());
        }
    }
    live.advance_to(now);
}

void ProgramSession::start_what_is_wanted()
{
    live.start_what_is_due();
    if (!tests.can_be_asked()) {
        return;
    }
    if (are_moves_unplayed_) {
        is_played_live() ? ask_for_the_script() : ask_for_a_showing();
    } else if (!is_reviewed() && !live.is_starting()) {
        ask_for_a_review();
    } else {
        tests.go_on_surveying();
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
    if (watch_) {
        watch_->watch_too(neighbours_of(program_));
    }
    source_ = std::make_unique<const SourceCode>(program_.source, program_.language());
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
    return {seed_, Tracing::on, assignment() != nullptr ? Seeds::ours : Seeds::its_own};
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
    tests.ask([this, moves = *moves_, seed = seed_](Tester& tester) {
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
    tests.ask([this, moves = *moves_, seed = seed_](Tester& tester) {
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

void ProgramSession::ask_for_a_review()
{
    const Playback& playback = live.playback();
    tests.ask([this, play = PlaySoFar{seed_, playback.exchanges(), {}, live.is_at_rest()},
               picture = playback.so_far().drawing.still(),
               revision = playback.revision()](Tester& tester) mutable {
        play.picture = record_of(*picture);
        return [this, review = tester.review(play), of = std::pair(revision, play.is_at_rest)] {
            review_ = review;
            reviewed_ = of;
        };
    });
}

} // namespace hitlab
