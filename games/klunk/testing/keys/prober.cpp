#include "klunk/testing/keys/prober.h"

#include "kit/testing/finding.h"

#include <cctype>

namespace hitlab::klunk {
namespace {

constexpr std::size_t most_words = 80;
constexpr std::size_t longest_word = 24;

void add_word(Answers& words, const std::string& word)
{
    if (!word.empty() && word.size() <= longest_word && words.size() < most_words &&
        std::find(words.begin(), words.end(), word) == words.end()) {
        words.push_back(word);
    }
}

// Any sign that could be a key, such as < or ^, is a word too.
void add_words(Answers& words, const std::string& text)
{
    std::string word;
    for (const char letter : text + " ") {
        const auto byte = static_cast<unsigned char>(letter);
        if (std::isalnum(byte) != 0 || byte > 127) {
            word += letter;
            continue;
        }
        add_word(words, word);
        word.clear();
        if (std::string_view("<>^+-*").find(letter) != std::string_view::npos) {
            add_word(words, {letter});
        }
    }
}

Answers words_in(const Record& record)
{
    Answers words;
    for (std::size_t count = record.events.size(); count > 0; --count) {
        if (const std::string* text = record.events[count - 1].text()) {
            add_words(words, *text);
        }
    }
    return words;
}

} // namespace

Prober::Prober(Subject& subject, Answers opening, const Terms& terms)
    : subject_(subject), opening_(std::move(opening)), terms_(terms),
      record_(subject.run_one(script_of(opening_))),
      sight_(sights_of(record_, opening_.size(), terms_).back()), words_(words_in(record_))
{
}

bool Prober::mentions(const std::string& word) const
{
    return std::find(words_.begin(), words_.end(), word) != words_.end();
}

// `cin >> number` never gets past a letter. That is no fault here, but each try may take seconds.
const AnswerEffect& Prober::effect_of(const std::string& answer)
{
    const auto [place, is_new] = effects_.try_emplace(answer);
    AnswerEffect& effect = place->second;
    bool& is_stuck = is_stuck_on_[is_number(answer) ? 1 : 0];
    if (!is_new || is_stuck) {
        effect.went_wrong = effect.went_wrong || is_new;
        return effect;
    }
    Answers typed = opening_;
    typed.push_back(answer);
    Record record = subject_.run_one(script_of(typed));
    is_stuck = record.ending == Ending::limit;
    if (ran_into_trouble(record)) {
        effect.went_wrong = true;
        if (typed_in_trouble_.empty()) {
            trouble_ = std::move(record);
            typed_in_trouble_ = typed;
        }
        return effect;
    }
    const std::vector<Sight> sights = sights_of(record, opening_.size(), terms_);
    const Sight& before = sights.at(opening_.size());
    const Sight& after = sights.back();
    effect.next = after.question;
    effect.has_drawn =
        std::ranges::any_of(record.after_replies(typed.size()),
                            [](const Event& event) { return event.as<Drew>() != nullptr; });
    if (after.ball) {
        const Point from = before.ball ? before.ball->centre : after.frame.middle();
        effect.change = {after.ball->centre.x - from.x, after.ball->centre.y - from.y};
        effect.change = tidied(effect.change) == Point{} ? Point{} : effect.change;
        effect.direction = after.frame.direction_of(effect.change);
    }
    return effect;
}

std::size_t Prober::different_changes(const Answers& answers)
{
    std::vector<Point> changes;
    for (const std::string& answer : answers) {
        const AnswerEffect& effect = effect_of(answer);
        if (effect.moved() && std::count(changes.begin(), changes.end(), effect.change) == 0) {
            changes.push_back(effect.change);
        }
    }
    return changes.size();
}

bool is_number(const std::string& answer)
{
    return !answer.empty() && answer.find_first_not_of("0123456789") == std::string::npos;
}

} // namespace hitlab::klunk
