#include "target/testing/reading/interview.h"

#include "target/testing/reading/clause.h"
#include "target/testing/reading/drawing.h"
#include "target/testing/reading/replies.h"
#include "target/testing/reading/stated_range.h"

#include <numeric>
#include <set>

namespace hitlab::target {
namespace {

constexpr std::size_t most_questions = 10;
constexpr int most_interview_runs = 300;

// Whether the questions that name neither the angle nor the force may be tried as those too.
enum class Guessing { off, on };

// The same question, if it has been asked since any earlier shot.
const Question* asked_before(const Dialogue& dialogue, const Event& event)
{
    const Question* found = nullptr;
    for (const Question& question : dialogue.questions) {
        found = question.is_asked_by(event) ? &question : found;
        found = question.role == Role::earlier_shot ? nullptr : found;
    }
    return found;
}

// From where the shot starts to where it ends.
std::optional<Point> shot_in(const Record& record, const Dialogue& dialogue)
{
    const auto flight = flight_among(record.after_replies(dialogue.questions.size()),
                                     {.angle = dialogue.plain_aim().angle});
    if (!dialogue.is_complete() || !flight) {
        return std::nullopt;
    }
    return Point{flight->end.x - flight->start.x, flight->end.y - flight->start.y};
}

// As in "could not convert string to float: 'Sam'".
bool quotes_a_reply(const Record& record, const Dialogue& dialogue)
{
    return std::ranges::any_of(dialogue.questions, [&record](const Question& question) {
        return question.role == Role::other &&
               record.problem.find("'" + question.reply + "'") != std::string::npos;
    });
}

// How far a list of answers gets. A later field counts only between equals in the earlier ones.
struct Progress {
    bool is_complete = false; // it has an angle and a force, by their words or by what they do
    bool fires_without_an_error = false;
    int controls_obeyed = 0;
    bool has_an_aim = false; // or half of one
    bool takes_our_replies = false;
    bool has_ended = false;

    // NOLINTNEXTLINE(modernize-use-nullptr): the linter misreads the 0 that <=> is compared with
    auto operator<=>(const Progress&) const = default;
    bool is_enough() const { return fires_without_an_error && controls_obeyed == 2; }
};

// A search, depth first, for answers that lead to a shot which obeys both the angle and the force.
// If there are none, the first try that got farthest is the one to tell about.
class Interviewer {
public:
    Interviewer(Subject& subject, const Dictionary& dictionary)
        : subject_(subject), dictionary_(dictionary)
    {
    }

    bool search(const Dialogue& start, Guessing guessing)
    {
        guessing_ = guessing;
        runs_ = 0;
        return follow(start);
    }
    const Interview& best() const { return best_; }
    bool is_sure() const { return farthest_ && farthest_->controls_obeyed == 2; }

private:
    bool follow(const Dialogue& dialogue);
    Progress progress_of(const Dialogue& dialogue, const Record& record);
    std::vector<Question> answers_to(const Dialogue& dialogue, const Record& record) const;
    void read_range(Dialogue& dialogue, const Record& record) const;

    Subject& subject_;
    const Dictionary& dictionary_;
    Guessing guessing_ = Guessing::off;
    int runs_ = 0;
    std::set<std::vector<int>> paths_;
    Interview best_;
    std::optional<Progress> farthest_;
};

// NOLINTNEXTLINE(misc-no-recursion): it goes no deeper than most_questions
bool Interviewer::follow(const Dialogue& dialogue)
{
    if (++runs_ > most_interview_runs ||
        (farthest_ && farthest_->is_complete && subject_.share_of_time_used() > 1)) {
        return false;
    }
    const Record record = subject_.run_one(dialogue.script_for(dialogue.plain_aim(), 1));
    const Progress progress = progress_of(dialogue, record);
    if ((guessing_ == Guessing::off || progress.is_complete) && progress > farthest_) {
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
    // Guessing has many more ways to try, so it goes on from each question with one reply only.
    std::vector<int> path{record.events.back().line};
    for (const Question& question : dialogue.questions) {
        path.insert(path.end(), {question.line, static_cast<int>(question.role)});
    }
    if (guessing_ == Guessing::on && !paths_.insert(path).second) {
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
    const Question* before = words_of(prompt).empty() ? nullptr : asked_before(dialogue, event);
    const bool is_for_the_next_player = before != nullptr && before->role == Role::other &&
                                        before->prompt != prompt && !before->is_a_guess;
    if (before != nullptr &&
        !is_for_the_next_player) { // it may ask for several shots before it fires one
        const auto place = static_cast<std::size_t>(before - dialogue.questions.data());
        const Question again{prompt, event.line, Role::other,
                             dialogue.script_for(dialogue.plain_aim(), 1).replies[place].text};
        const bool was_refused = before == &dialogue.questions.back();
        return dialogue.is_complete() && !was_refused ? std::vector{again}
                                                      : std::vector<Question>{};
    }

    const Senses senses =
        dictionary_.senses_in(words_of(prompt).empty() && !lines.empty() ? lines.front() : prompt);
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
    std::vector<Question> others = other_answers(event, lines, dictionary_);
    others.resize(names_a_control(senses) && !answers.empty()
                      ? std::min<std::size_t>(others.size(), 2)
                      : others.size());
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

// It takes any number there, and no word. So our number was a sensible reply.
void confirm_numbers(Dialogue& dialogue, Subject& subject)
{
    for (std::size_t index = 0; index < dialogue.questions.size(); ++index) {
        Question& question = dialogue.questions[index];
        if (question.is_a_guess && question.reply.find_first_of("0123456789") == 0) {
            Script script = dialogue.script_for(dialogue.plain_aim(), 1);
            script.replies.resize(index);
            script.replies.push_back({"word"});
            question.is_a_guess = !subject.run_one(script).problem.ends_with("'word'");
        }
    }
}

// After the shot it may offer a hint, or ask something that leads to its last lines.
void go_on_after_the_shot(Interview& found, Subject& subject, const Dictionary& dictionary)
{
    Interview longer = found;
    while (longer.record.ending == Ending::waiting &&
           longer.dialogue.questions.size() < most_questions) {
        const Event& event = longer.record.events.back();
        const std::optional<std::string> reply =
            reply_after_a_shot(event.as<Asked>()->prompt, dictionary);
        if (!reply || asked_before(longer.dialogue, event) != nullptr) {
            return;
        }
        const bool offers_a_hint =
            has(dictionary.senses_in(event.as<Asked>()->prompt), Sense::hint);
        longer.dialogue.questions.push_back(
            {event.as<Asked>()->prompt, event.line, Role::other, *reply});
        longer.record = subject.run_one(longer.dialogue.script_for(longer.dialogue.plain_aim(), 1));
        const bool shows_more = longer.record.ending == Ending::error
                                    ? !has_guessed_wrongly(longer)
                                    : reply->empty() && longer.record.ending == Ending::finished;
        if (offers_a_hint || shows_more) {
            found = longer;
        }
    }
}

} // namespace

bool has_guessed_wrongly(const Interview& interview)
{
    const std::string& problem = interview.record.problem;
    const auto is_a = [&problem](std::initializer_list<const char*> errors) {
        return std::ranges::any_of(errors, [&](auto error) { return problem.starts_with(error); });
    };
    const bool may_come_from_any_reply =
        is_a({"ValueError", "KeyError", "IndexError", "Assertion", "TurtleGraphics", "TclError"});
    // A reply that no branch expects leaves a name without its value.
    const bool may_come_from_a_guess =
        !is_a({"TypeError", "AttributeError", "ImportError", "ModuleNotFound"}) ||
        problem.find("NoneType") != std::string::npos;
    const auto is_suspect = [&](const Question& question) {
        return question.role == Role::other &&
               (may_come_from_any_reply || (question.is_a_guess && may_come_from_a_guess));
    };
    const auto& [dialogue, record, may_have_mixed_them_up] = interview;
    if (may_have_mixed_them_up) {
        return true;
    }
    return record.ending == Ending::error &&
           (quotes_a_reply(record, dialogue) ||
            (!dialogue.is_complete() && std::ranges::any_of(dialogue.questions, is_suspect)));
}

// Questions in unknown words are told apart by what their answers do to the shot.
Interview interview(Subject& subject, const Dictionary& dictionary)
{
    Interviewer interviewer(subject, dictionary);
    if (!interviewer.search({}, Guessing::off) &&
        interviewer.best().record.ending != Ending::limit) {
        interviewer.search({}, Guessing::on);
    }
    Interview best = interviewer.best();
    const auto could_be_a_control = [&dictionary](const Question& question) {
        return question.role == Role::other && question.is_a_guess &&
               names_a_control(dictionary.senses_in(question.prompt));
    };
    best.may_have_mixed_them_up =
        !interviewer.is_sure() && std::ranges::any_of(best.dialogue.questions, could_be_a_control);
    if (best.record.ending == Ending::error) {
        confirm_numbers(best.dialogue, subject);
    } else if (best.dialogue.is_complete()) {
        go_on_after_the_shot(best, subject, dictionary);
    }
    return best;
}

// A spiral may ask for an angle and a speed, but what it then draws is no single shot.
bool asks_for_an_angle_and_a_force(Subject& subject, const Dictionary& dictionary)
{
    Interviewer by_words(subject, dictionary);
    by_words.search({}, Guessing::off);
    const Interview& best = by_words.best();
    if (!best.dialogue.is_complete()) {
        return false;
    }
    const auto names_the_force = [](const Question& question) {
        return has_word(question.prompt, "force") || has_word(question.prompt, "power");
    };
    const auto strokes = std::ranges::count_if(
        best.record.after_replies(best.dialogue.replies_to_aim()), [](const Event& event) {
            const auto* drew = event.as<Drew>();
            return drew != nullptr && drew->shape.form == Form::line && is_ink(drew->shape);
        });
    return strokes == 1 || std::ranges::any_of(best.dialogue.questions, names_the_force);
}

std::optional<Dialogue> second_go(const Dialogue& first, Subject& subject,
                                  const Dictionary& dictionary)
{
    Dialogue second = first;
    second.earlier_shot = first.plain_aim();
    const Script script = first.script_for(first.plain_aim(), 1);
    for (std::size_t index = 0; index < second.questions.size(); ++index) {
        Question& question = second.questions[index];
        question.role = question.role == Role::other ? Role::other : Role::earlier_shot;
        question.reply = script.replies[index].text;
    }
    Interviewer interviewer(subject, dictionary);
    interviewer.search(second, Guessing::off);
    const Interview& best = interviewer.best();
    return best.dialogue.is_complete() && !has_guessed_wrongly(best) ? std::optional(best.dialogue)
                                                                     : std::nullopt;
}

} // namespace hitlab::target
