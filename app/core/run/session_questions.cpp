// The part of a GameSession that asks something: a lesson's question, or a mystery.
// What it asks decides what its view may show.

#include "core/run/session.h"

#include <utility>

namespace hitlab {
namespace {

bool has_a_reveal(const Step& step)
{
    return !step.scenario.inputs.empty() || !step.choices.empty() || !step.answer.empty() ||
           !step.then.empty();
}

} // namespace

View GameSession::view() const
{
    // A question with no answer of its own leaves the student to find settings that pass.
    const bool asks_for_fixes =
        is_asking_ || (lesson_ && !lesson_->step().ask.empty() && !has_a_reveal(lesson_->step()));
    return View(timeline_.replay(), {is_holding(), is_asking_, asks_for_fixes, progress()});
}

void GameSession::begin_step(LessonPlace place)
{
    is_asking_ = false;
    revealed_answer_.clear();
    lesson_ = std::move(place);
    const Step& step = lesson_->step();
    load(step.scenario);
    if (!step.ask.empty() && !step.scenario.inputs.empty()) {
        hold_last_input();
    }
    is_asking_ = !step.ask.empty() && has_a_reveal(step);
}

void GameSession::reveal()
{
    const bool has_an_input = is_asking_ && !lesson_->step().scenario.inputs.empty();
    if (has_an_input && !is_holding()) { // Undo has taken the question's run away
        begin_step(LessonPlace(*lesson_));
    }
    close_question();
    if (has_an_input) {
        step_forward();
    }
}

void GameSession::close_question()
{
    if (std::exchange(is_asking_, false)) {
        Scenario asked = lesson_->step().scenario;
        asked.setup = timeline_.setup();
        revealed_answer_ = right_answer(lesson_->step(), asked);
    }
}

bool GameSession::text_matches_the_run() const
{
    return !lesson_ || text_matches(lesson_->step(), timeline_.setup());
}

// The lesson's mistake and its question go with it. A mistake that the student chose stays.
void GameSession::end_lesson()
{
    if (!lesson_) {
        return;
    }
    if (timeline_.setup().mistake == lesson_->step().scenario.setup.mistake) {
        timeline_.set_mistake(nullptr);
    }
    if (is_holding()) {
        seek(timeline_.inputs().size());
    }
    is_asking_ = false;
    lesson_.reset();
}

bool GameSession::has_left_the_step() const
{
    if (!lesson_) {
        return false;
    }
    const Scenario& step = lesson_->step().scenario;
    const std::span<const Input> inputs = timeline_.inputs();
    return step.setup != timeline_.setup() ||
           !std::equal(inputs.begin(), inputs.end(), step.inputs.begin(), step.inputs.end());
}

void GameSession::start_mystery(Seed number)
{
    Scenario scenario = fresh_scenario(game(), timeline_.setup().seed);
    choose_mystery(scenario, number);
    load(scenario);
    guesses_.reset();
}

void GameSession::guess(const Mistake& named)
{
    Guesses& guesses = guesses_at_the_mystery();
    guesses.named.push_back(&named);
    Setup guessed = timeline_.setup();
    guessed.mistake = &named;
    const std::optional<std::size_t> difference =
        first_difference(Playthrough(game(), guessed, timeline_.inputs(), 0).transcript,
                         timeline_.replay()->played.transcript);
    guesses.ruled_out_by =
        difference ? std::optional(timeline_.inputs()[*difference]) : std::nullopt;
    if (&named == timeline_.setup().mistake) {
        give_up();
    }
}

void GameSession::give_up()
{
    guesses_at_the_mystery().actual = timeline_.setup().mistake;
    timeline_.set_mistake(timeline_.setup().mistake);
}

const Guesses* GameSession::guesses() const
{
    if (!guesses_) {
        return nullptr;
    }
    const std::optional<Seed> mystery = timeline_.mystery();
    const bool is_revealed =
        guesses_->actual != nullptr && guesses_->actual == timeline_.setup().mistake;
    return (mystery ? mystery == guesses_->mystery : is_revealed) ? &*guesses_ : nullptr;
}

Guesses& GameSession::guesses_at_the_mystery()
{
    const Seed mystery = timeline_.mystery().value();
    if (!guesses_ || guesses_->mystery != mystery) {
        guesses_ = Guesses{mystery};
    }
    return *guesses_;
}

} // namespace hitlab
