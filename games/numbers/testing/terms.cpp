#include "numbers/testing/terms.h"

#include "kit/bad_input.h"
#include "kit/testing/spelling.h"
#include "numbers/rules.h"
#include "numbers/settings.h"
#include "numbers/testing/reading/words.h"

namespace hitlab::numbers::testing {
namespace {

constexpr std::string_view figure_mark = "{}";
constexpr Range window_sides{100, 2000};

constexpr Term window_width{"window_width", "In pixels.", window_size, window_sides};
constexpr Term window_height{"window_height", "In pixels.", window_size, window_sides};
constexpr Term window_title{"window_title", "", "Project4"};

// In the order of Message.
constexpr std::array<Term, messages.size()> text_terms{{
    {"start_text", "Before the first click.", "Click to start"},
    {"instruction_text", "In blue.", "Click numbers in increasing order"},
    {"good_text", "In green. {} is how many are left.", "Good (remaining:{})"},
    {"oops_text", "In red. {} is how many are left.", "Oops (remaining:{})"},
    {"clear_text", "At the end. {} is the seconds.", "Clear ({}s)"},
}};

bool is_said_whole(std::size_t message)
{
    return messages.at(message) == Message::start || messages.at(message) == Message::instruction;
}

// "Good (remaining:{})" has two: "Good" and "remaining".
std::vector<std::string> phrases_in(std::string_view text)
{
    std::vector<std::string> phrases;
    while (!text.empty()) {
        const std::size_t length = std::min(text.find_first_of("{}()[]:,.;!?"), text.size());
        const std::string_view phrase = text.substr(0, length);
        if (std::ranges::any_of(in_small_letters(phrase), is_a_small_letter)) {
            const std::size_t first = phrase.find_first_not_of(' ');
            phrases.emplace_back(phrase.substr(first, phrase.find_last_not_of(' ') + 1 - first));
        }
        text.remove_prefix(std::min(length + 1, text.size()));
    }
    return phrases;
}

// The letters of all that the other messages may say.
std::vector<std::string> said_by_the_others(const Demands& demands, std::size_t message)
{
    std::vector<std::string> said;
    for (std::size_t other = 0; other < text_terms.size(); ++other) {
        const std::string text = other == message ? "" : demands.text_of(text_terms[other]);
        std::ranges::transform(phrases_in(text), std::back_inserter(said), letters_and_digits);
        said.push_back(letters_and_digits(text));
    }
    return said;
}

// Empty if it has none of its own.
std::string key_words_of(const Demands& demands, std::size_t message)
{
    const std::string text = demands.text_of(text_terms.at(message));
    const std::vector<std::string> others = said_by_the_others(demands, message);
    const std::vector<std::string> phrases = phrases_in(text);
    for (const std::string& phrase :
         is_said_whole(message) && !phrases.empty() ? std::vector{text} : phrases) {
        if (std::ranges::count(others, letters_and_digits(phrase)) == 0) {
            return phrase;
        }
    }
    return "";
}

} // namespace

std::vector<Term> all_terms()
{
    std::vector<Term> all{window_width, window_height, window_title};
    all.insert(all.end(), text_terms.begin(), text_terms.end());
    return all;
}

void check_demands(const Demands& demands)
{
    for (std::size_t message = 0; message < text_terms.size(); ++message) {
        const std::string id(text_terms[message].id);
        std::string text = demands.text_of(text_terms[message]);
        if (const std::size_t figure = text.find(figure_mark);
            figure != std::string::npos && !is_said_whole(message)) {
            text.erase(figure, figure_mark.size());
        }
        if (text.find_first_of("{}") != std::string::npos) {
            throw BadInput(id + (is_said_whole(message) ? " has no figure, so it takes no {}"
                                                        : " takes one {}, with nothing inside"));
        }
        if (key_words_of(demands, message).empty()) {
            throw BadInput(id + " needs a word that tells it from the other texts");
        }
    }
    const double margin = demands.value_of(setting::margin.id).value_or(setting::margin.start);
    if (2 * margin >= std::min(demands.number_of(window_width), demands.number_of(window_height))) {
        throw BadInput("the margin leaves no room in a window of that size");
    }
}

Terms::Terms(const Demands& demands)
    : window{1.0 * demands.number_of(window_width), 1.0 * demands.number_of(window_height)},
      title(demands.text_of(window_title))
{
    for (std::size_t message = 0; message < wordings_.size(); ++message) {
        Wording& wording = wordings_[message];
        wording = {demands.text_of(text_terms[message]), key_words_of(demands, message)};
        wording.letters = letters_and_digits(wording.key_words);
        for (const std::string& other : said_by_the_others(demands, message)) {
            if (other.find(wording.letters) != std::string::npos) {
                wording.lookalikes.push_back(other);
            }
        }
    }
}

MessageSet Terms::messages_in(std::string_view text) const
{
    const std::string letters = letters_and_digits(text);
    const auto has = [&letters](const std::string& part) {
        return letters.find(part) != std::string::npos;
    };
    MessageSet found;
    for (std::size_t message = 0; message < wordings_.size(); ++message) {
        const Wording& wording = wordings_[message];
        found[message] = has(wording.letters) && std::ranges::none_of(wording.lookalikes, has);
    }
    return found;
}

bool Terms::says(std::string_view text, Message message) const
{
    return messages_in(text)[static_cast<std::size_t>(message)];
}

std::string Terms::text_of(Message message, const std::string& figure) const
{
    std::string text = at(message).text;
    return has_a_figure(message) ? text.replace(text.find(figure_mark), figure_mark.size(), figure)
                                 : text;
}

bool Terms::has_a_figure(Message message) const
{
    return at(message).text.find(figure_mark) != std::string::npos;
}

bool Terms::is_the_title(std::string_view text) const
{
    return letters_and_digits(text) == letters_and_digits(title);
}

Point Terms::banner() const
{
    return {window.x / 2, banner_centre.y};
}

} // namespace hitlab::numbers::testing
