// The part of a ProgramSession that plays a test's inputs or a proved change, and has its tester
// review a play.

#include "core/background/program_session.h"

#include "core/testing/shown_review.h"

#include <utility>

namespace hitlab {

void ProgramSession::ask_the_tester()
{
    if (are_moves_unplayed_ && is_played_live()) {
        ask_for_the_script();
    } else if (are_moves_unplayed_) {
        ask_for_a_showing();
    } else if (!is_reviewed() && !live.is_starting() && shown_change_.empty()) {
        ask_for_a_review();
    } else if (!is_played_live() || !tests.go_on_trying_numbers()) {
        tests.go_on_surveying();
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
            reviewed_ == PlayVersion{live.playback().revision(), live.is_at_rest()});
}

void ProgramSession::look_for_causes()
{
    if (tests.testing() == Testing::done && causes.searching() == Searching::not_yet) {
        causes.start(program_, tests.report());
    }
}

void ProgramSession::show_the_change(const TestResult& red)
{
    const Mend& mend = causes.of(red.test.id)->mend.value();
    Program changed = program_;
    changed.source = mend.source;
    changed.changed_numbers = {};
    shown_change_ = red.test.id;
    show_source(changed.source);
    moves_ = red.inputs;
    seed_ = red.seed;
    are_moves_unplayed_ = has_been_played_by_hand_ = false;
    live.load(changed);
    live.start(script(), mend.inputs);
}

void ProgramSession::show_the_program_itself()
{
    if (!std::exchange(shown_change_, {}).empty()) {
        show_source(program_.source_to_run());
        are_moves_unplayed_ = moves_.has_value();
        review_.reset();
        live.load(program_);
        live.play_again(script());
    }
}

void ProgramSession::settle(const Saying& saying)
{
    tests.settle(saying);
    show_the_program_itself();
    causes.forget();
    reviewed_.reset();
    are_moves_unplayed_ = are_moves_unplayed_ || !is_played_live();
}

void ProgramSession::ask_for_the_script()
{
    tests.ask(program_.changed_numbers, [this, moves = *moves_, seed = seed_](Tester& tester) {
        return [this, moves, inputs = tester.inputs_for(moves, seed), seed] {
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
                  play.picture = as_a_record(*picture);
                  return [this, numbers, review = tester.review(play),
                          version = PlayVersion{revision, play.is_at_rest}] {
                      take_review(review);
                      reviewed_ = version;
                      reviewed_numbers_ = numbers;
                  };
              });
}

} // namespace hitlab
