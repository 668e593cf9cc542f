#include "target/testing/reading/interview.h"

#include "kit/number_text.h"
#include "target/testing/reading/drawing.h"
#include "target/testing/reading/stated_range.h"

namespace hitlab::target {
namespace {

constexpr std::size_t most_questions = 10;
constexpr int most_interview_runs = 150;

// Whether the questions that name neither the angle nor the force may be tried as those too.
enum class Guessing { off, on };

// The console's lines since the last question, the latest first.
Words lines_before_question(const Record& record, std::size_t replies)
{
    Words lines;
    for (const Event& event : record.after_replies(replies)) {
        if (const auto* said = event.as<Said>(); said != nullptr && !said->text.empty()) {
            lines.insert(lines.begin(), said->text);
        }
    }
    return lines;
}

bool has_word(std::string_view text, std::string_view word)
{
    const Words words = words_of(text);
    return std::find(words.begin(), words.end(), word) != words.end();
}

bool is_asked_again(const Dialogue& dialogue, const Event& event)
{
    bool was_asked = false; // since the earlier shot
    for (const Question& question : dialogue.questions) {
        was_asked =
            question.role != Role::earlier_shot && (was_asked || question.is_asked_by(event));
    }
    return was_asked;
}

// A search, depth first, for answers that lead to a shot.
class Interviewer {
public:
    Interviewer(Subject& subject, const Dictionary& dictionary, Guessing guessing)
        : subject_(subject), dictionary_(dictionary), guessing_(guessing)
    {
    }

    bool follow(const Dialogue& dialogue);
    Interview take_best() { return std::move(best_); }

private:
    bool has_fired(const Dialogue& dialogue, const Record& record) const;
    void remember(const Dialogue& dialogue, const Record& record);
    std::vector<Question> answers_to(const Dialogue& dialogue, const Record& record) const;
    Words other_replies(const std::string& prompt, const Words& lines) const;
    void read_range(Dialogue& dialogue, const Record& record) const;

    Subject& subject_;
    const Dictionary& dictionary_;
    Guessing guessing_;
    int runs_ = 0;
    Interview best_;
};

// NOLINTNEXTLINE(misc-no-recursion): it goes no deeper than most_questions
bool Interviewer::follow(const Dialogue& dialogue)
{
    if (++runs_ > most_interview_runs) {
        return false;
    }
    const Record record = subject_.run_one(dialogue.script_for(dialogue.plain_aim(), 1));
    remember(dialogue, record);
    if (record.ending == Ending::limit) {
        runs_ = most_interview_runs; // each further try could take seconds
    }
    if (has_fired(dialogue, record) && !record.went_wrong()) {
        best_ = {dialogue, record};
        const auto* next = record.events.back().as<Asked>();
        if (next != nullptr && has(dictionary_.senses_in(next->prompt), Sense::hint) &&
            has(dictionary_.senses_in(next->prompt), Sense::choice)) {
            best_.dialogue.questions.push_back({next->prompt, record.events.back().line,
                                                Role::other,
                                                has_word(next->prompt, "yes") ? "yes" : "y"});
        }
        return true;
    }
    if (record.ending != Ending::waiting || dialogue.questions.size() == most_questions) {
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

bool Interviewer::has_fired(const Dialogue& dialogue, const Record& record) const
{
    const Aim aim = dialogue.plain_aim();
    const auto flight =
        flight_among(record.after_replies(dialogue.questions.size()), {.angle = aim.angle});
    if (!dialogue.is_complete() || !flight) {
        return false;
    }
    const Point step{flight->end.x - flight->start.x, flight->end.y - flight->start.y};
    return guessing_ == Guessing::off || std::abs(angle_of(step) - aim.angle) < 1;
}

// If no shot is found, the first try that got farthest is the one to tell about.
void Interviewer::remember(const Dialogue& dialogue, const Record& record)
{
    const auto progress = [](const Dialogue& each, const Record& its_record) {
        const bool was_asked = each.asks_for(Role::angle) || each.asks_for(Role::force);
        return std::tuple(each.is_complete(), was_asked, its_record.ending != Ending::waiting);
    };
    if (runs_ == 1 || progress(dialogue, record) > progress(best_.dialogue, best_.record)) {
        best_ = {dialogue, record};
    }
}

std::vector<Question> Interviewer::answers_to(const Dialogue& dialogue, const Record& record) const
{
    const Event& event = record.events.back();
    const std::string& prompt = event.as<Asked>()->prompt;
    const Words lines = lines_before_question(record, dialogue.questions.size());
    if (is_asked_again(dialogue, event) && !words_of(prompt).empty()) {
        return {};
    }

    const Senses senses =
        dictionary_.senses_in(words_of(prompt).empty() && !lines.empty() ? lines.front() : prompt);
    const auto may_be = [&](Role role, Sense sense) {
        return !dialogue.asks_for(role) && !has(senses, Sense::choice) &&
               (has(senses, sense) || guessing_ == Guessing::on);
    };
    std::vector<Question> answers;
    if (may_be(Role::angle, Sense::angle)) {
        answers.push_back({prompt, event.line, Role::angle});
    }
    if (may_be(Role::force, Sense::force)) {
        answers.push_back({prompt, event.line, Role::force});
    }
    if (answers.size() == 2 && guessing_ == Guessing::off) {
        answers.push_back({prompt, event.line, Role::both, " "});
        answers.push_back({prompt, event.line, Role::both, ","});
    }
    if (answers.empty() || guessing_ == Guessing::on) {
        for (const std::string& reply : other_replies(prompt, lines)) {
            answers.push_back({prompt, event.line, Role::other, reply});
        }
    }
    return answers;
}

// The usual answers, and then the words that the question itself offers.
Words Interviewer::other_replies(const std::string& prompt, const Words& lines) const
{
    const Senses senses = dictionary_.senses_in(prompt);
    if (has(senses, Sense::name)) {
        return {"Sam"};
    }
    if (has_word(prompt, "press") && has_word(prompt, "enter")) {
        return {""};
    }
    Words replies{"1", "y", "yes", "", "n", "5"};
    if (has(senses, Sense::choice)) {
        replies = {has_word(prompt, "yes") ? "yes" : "y", "n"};
    } else if (has(senses, Sense::colour)) {
        replies = {"red", "1"};
    }
    const std::size_t list = prompt.find_first_of("([:");
    Words offered = words_of(list == std::string::npos ? prompt : prompt.substr(list));
    if (offered.empty()) {
        offered = words_of((lines.empty() ? "" : lines.front()) + " " + prompt);
    }
    std::erase_if(offered, [](const std::string& word) { return word == "," || word == "#"; });
    if (const auto range = range_stated_in(prompt, dictionary_)) {
        replies.insert(replies.begin(), exact(std::round((range->from + range->to) / 2)));
    }
    const bool offers_a_list = prompt.find_first_of("/,") != std::string::npos &&
                               list != std::string::npos && !has(senses, Sense::number);
    replies.insert(offers_a_list ? replies.begin() : replies.end(), offered.begin(), offered.end());
    return replies;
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
    range = range_stated_in(question.prompt, dictionary_).value_or(range);
    const Asked& asked = *record.events.back().as<Asked>();
    const Range limits{asked.least.value_or(range.from), asked.most.value_or(range.to)};
    range = limits.from < limits.to && std::isfinite(limits.to - limits.from) ? limits : range;
}

} // namespace

bool has_guessed_wrongly(const Interview& interview)
{
    const Dialogue& dialogue = interview.dialogue;
    const auto is_suspect = [&](const Question& question) {
        return question.role == Role::other &&
               (!dialogue.is_complete() ||
                interview.record.problem.find("'" + question.reply + "'") != std::string::npos);
    };
    return interview.record.ending == Ending::error &&
           std::any_of(dialogue.questions.begin(), dialogue.questions.end(), is_suspect);
}

// Questions in an unknown language are told apart by where the shot goes.
Interview interview(Subject& subject, const Dictionary& dictionary)
{
    Interviewer by_words(subject, dictionary, Guessing::off);
    const bool found = by_words.follow({});
    Interview best = by_words.take_best();
    if (found || best.dialogue.is_complete() || best.record.ending == Ending::limit) {
        return best;
    }
    Interviewer by_trying(subject, dictionary, Guessing::on);
    return by_trying.follow({}) ? by_trying.take_best() : best;
}

// A spiral may ask for an angle and a speed, but what it then draws is no single shot.
bool asks_for_an_angle_and_a_force(Subject& subject, const Dictionary& dictionary)
{
    Interviewer by_words(subject, dictionary, Guessing::off);
    by_words.follow({});
    const Interview best = by_words.take_best();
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
    Interviewer interviewer(subject, dictionary, Guessing::off);
    interviewer.follow(second);
    const Interview best = interviewer.take_best();
    return best.dialogue.is_complete() && !has_guessed_wrongly(best) ? std::optional(best.dialogue)
                                                                     : std::nullopt;
}

} // namespace hitlab::target
