#include "target/testing/reading/interviewer.h"

#include "target/testing/reading/clause.h"
#include "target/testing/reading/drawing.h"
#include "target/testing/reading/replies.h"
#include "target/testing/reading/stated_range.h"

#include <numeric>

namespace hitlab::target {
namespace {

constexpr int most_interview_runs = 300;

// From where the shot starts to where it ends.
std::optional<Point> shot_in(const Record& record, const Dialogue& dialogue)
{
    const auto flight = flight_among(record.after_replies(dialogue.questions.size()),
                                     {.angle = dialogue.plain_aim().angle});
    if (!dialogue.is_complete() || !flight) {
        return std::nullopt;
    }
    return flight->offset();
}

} // namespace

const Question* asked_before(const Dialogue& dialogue, const Event& event)
{
    const Question* found = nullptr;
    for (const Question& question : dialogue.questions) {
        found = question.is_asked_by(event) ? &question : found;
        found = question.role == Role::earlier_shot ? nullptr : found;
    }
    return found;
}

bool quotes_a_reply(const Record& record, const Dialogue& dialogue)
{
    const Script script = dialogue.script_for(dialogue.plain_aim(), 1);
    for (std::size_t index = 0; index < dialogue.questions.size(); ++index) {
        const bool may_be_mistaken =
            dialogue.questions[index].role == Role::other || !dialogue.is_complete();
        if (may_be_mistaken &&
            record.problem.find("'" + script.replies[index].text + "'") != std::string::npos) {
            return true;
        }
    }
    return false;
}

bool passes_over_a_control(const Dialogue& dialogue, const Dictionary& dictionary)
{
    return std::ranges::any_of(dialogue.questions, [&dictionary](const Question& question) {
        return question.role == Role::other && question.is_a_guess &&
               names_a_control(dictionary.senses_in(question.prompt));
    });
}

// NOLINTNEXTLINE(misc-no-recursion): it goes no deeper than most_questions
bool Interviewer::follow(const Dialogue& dialogue)
{
    if (++runs_ > most_interview_runs ||
        (farthest_ && farthest_->is_complete && subject_.share_of_time_used() > 1)) {
        return false;
    }
    const Record record = subject_.run_one(dialogue.script_for(dialogue.plain_aim(), 1));
    const Progress progress = progress_of(dialogue, record);
    if ((guessing_ == Guessing::off || progress.is_complete) &&
        (!farthest_ || progress.rank() > farthest_->rank())) {
        farthest_ = progress;
        best_ = {dialogue, record};
    }
    if (record.ending == Ending::limit && !farthest_.value_or(Progress{}).fires_without_an_error) {
        runs_ = most_interview_runs; // each further try could take seconds
    }
    if (progress.fires_without_an_error || record.ending != Ending::waiting ||
        dialogue.questions.size() == most_questions) {
        return progress.is_enough();
    }
    // An unlikely path goes on from each question with one reply only, or there would be too many.
    const bool is_unlikely =
        guessing_ == Guessing::on || passes_over_a_control(dialogue, dictionary_);
    std::vector<int> path{static_cast<int>(guessing_), record.events.back().line};
    for (const Question& question : dialogue.questions) {
        path.insert(path.end(), {question.line, static_cast<int>(question.role)});
    }
    if (is_unlikely && !paths_.insert(path).second) {
        return false;
    }
    for (const Question& question : answers_to(dialogue, record)) {
        Dialogue longer = dialogue;
        longer.questions.push_back(question);
        read_range(longer, record);
        if (follow(longer)) {
            return true;
        }
    }
    return false;
}

Progress Interviewer::progress_of(const Dialogue& dialogue, const Record& record)
{
    Progress progress{.has_an_aim =
                          dialogue.asks_for(Role::angle) || dialogue.asks_for(Role::force),
                      .takes_our_replies = !quotes_a_reply(record, dialogue),
                      .has_ended = record.ending != Ending::waiting};
    if (const std::optional<Point> shot = shot_in(record, dialogue);
        shot && record.ending != Ending::limit) {
        const Aim aim = dialogue.plain_aim();
        const Aim harder{aim.angle, std::ceil(std::midpoint(aim.force, dialogue.forces.to))};
        const std::optional<Point> longer =
            shot_in(subject_.run_one(dialogue.script_for(harder, 1)), dialogue);
        const double growth =
            distance_between({}, longer.value_or(*shot)) / distance_between({}, *shot);
        progress.fires_without_an_error = !record.went_wrong();
        progress.controls_obeyed = (std::abs(angle_of(*shot) - aim.angle) < 1 ? 1 : 0) +
                                   (growth > std::sqrt(harder.force / aim.force) ? 1 : 0);
    }
    progress.is_complete =
        guessing_ == Guessing::off ? dialogue.is_complete() : progress.controls_obeyed == 2;
    return progress;
}

std::vector<Question> Interviewer::answers_to(const Dialogue& dialogue, const Record& record) const
{
    const Event& event = record.events.back();
    const std::string& prompt = event.as<Asked>()->prompt;
    const Words lines = lines_before(record.after_replies(dialogue.questions.size()));
    const Question* before = has_only_signs(prompt) ? nullptr : asked_before(dialogue, event);
    const bool is_for_the_next_player = before != nullptr && before->role == Role::other &&
                                        before->prompt != prompt && !before->is_a_guess;
    // It may ask for several shots before it fires one.
    if (before != nullptr && !is_for_the_next_player) {
        const auto place = static_cast<std::size_t>(before - dialogue.questions.data());
        const Question again{prompt, event.line, Role::other,
                             dialogue.script_for(dialogue.plain_aim(), 1).replies[place].text};
        const bool was_refused = before == &dialogue.questions.back();
        return dialogue.is_complete() && !was_refused ? std::vector{again}
                                                      : std::vector<Question>{};
    }

    const Senses senses =
        dictionary_.senses_in(has_only_signs(prompt) && !lines.empty() ? lines.front() : prompt);
    const auto may_be = [&](Role role, Sense sense) {
        return !dialogue.asks_for(role) && !has(senses, Sense::choice) &&
               (has(senses, sense) || (guessing_ == Guessing::on && !names_a_control(senses)));
    };
    std::vector<Question> answers;
    if (may_be(Role::angle, Sense::angle)) {
        answers.push_back({prompt, event.line, Role::angle});
    }
    if (may_be(Role::force, Sense::force)) {
        answers.push_back({prompt, event.line, Role::force});
    }
    if (answers.size() == 2) {
        answers.push_back({prompt, event.line, Role::both, " "});
        answers.push_back({prompt, event.line, Role::both, ","});
    }
    // Even a question with the word in it may be about something else, such as the wind's speed.
    const std::vector<Question> others = other_answers(event, lines, dictionary_);
    answers.insert(answers.end(), others.begin(), others.end());
    return answers;
}

void Interviewer::read_range(Dialogue& dialogue, const Record& record) const
{
    const Question& question = dialogue.questions.back();
    if (question.role != Role::angle && question.role != Role::force) {
        return;
    }
    const bool is_angle = question.role == Role::angle;
    Range& range = is_angle ? dialogue.angles : dialogue.forces;
    for (const Event& event : record.events) {
        const auto* said = event.as<Said>();
        const Senses senses = said != nullptr ? dictionary_.senses_in(said->text) : Senses{};
        if (has(senses, is_angle ? Sense::angle : Sense::force) &&
            !has(senses, is_angle ? Sense::force : Sense::angle)) {
            // Advice such as "angles from 60 to 70 work best" must not shrink what is allowed.
            const Range told = range_stated_in(said->text, dictionary_).value_or(range);
            range = told.from <= range.from ? told : range;
        }
    }
    const std::optional<Range> stated = range_stated_in(question.prompt, dictionary_);
    range = stated.value_or(range);
    dialogue.has_an_unread_range =
        dialogue.has_an_unread_range || (!stated && !is_angle && has_word(question.prompt, "#"));
    const Asked& asked = *record.events.back().as<Asked>();
    const Range limits{asked.least.value_or(range.from), asked.most.value_or(range.to)};
    range = limits.from < limits.to && std::isfinite(limits.to - limits.from) ? limits : range;
}

} // namespace hitlab::target
