#include "target/testing/reading/replies.h"

#include "kit/number_text.h"
#include "target/testing/reading/stated_range.h"

#include <cctype>

namespace hitlab::target {
namespace {

constexpr std::size_t most_offered_words = 30;

bool wants_enter(const std::string& prompt)
{
    return (has_word(prompt, "press") || has_word(prompt, "hit") || has_word(prompt, "нажмите")) &&
           (has_word(prompt, "enter") || has_word(prompt, "return") || has_word(prompt, "key"));
}

// "y" or "yes", as the question spells it.
std::string spelt_for(const std::string& prompt, const std::string& word)
{
    return has_word(prompt, word) ? word : word.substr(0, 1);
}

// Those of its list if it has one, and then those of the lines above it, which may be a menu.
Words words_offered(const std::string& prompt, const Words& lines)
{
    const std::size_t list = prompt.find_first_of("([:");
    Words offered = words_of(list == std::string::npos ? prompt : prompt.substr(list));
    if (offered.empty()) {
        offered = words_of(prompt);
    }
    for (const std::string& line : lines) {
        std::ranges::copy(words_of(line), std::back_inserter(offered));
    }
    std::erase_if(offered,
                  [](const std::string& word) { return has_only_signs(word) || word == "#"; });
    for (std::size_t index = offered.size(); index-- > 0;) { // it may want "Easy", and not "easy"
        std::string word = offered[index];
        word[0] = static_cast<char>(std::toupper(static_cast<unsigned char>(word[0])));
        const auto shows_it = [&word](const std::string& text) {
            return text.find(word) != std::string::npos;
        };
        if (word != offered[index] && (shows_it(prompt) || std::ranges::any_of(lines, shows_it))) {
            offered.insert(offered.begin() + static_cast<std::ptrdiff_t>(index), word);
        }
    }
    offered.resize(std::min(offered.size(), most_offered_words));
    return offered;
}

Words guesses_for(const std::string& prompt, const Words& lines, const Dictionary& dictionary)
{
    const Senses senses = dictionary.senses_in(prompt);
    Words replies{"1", "0", "y", "yes", "", "n", "5"};
    const bool has_numbers =
        has(senses, Sense::number) ||
        std::ranges::any_of(lines, [](auto& line) { return has_word(line, "#"); });
    replies.insert(has_numbers ? replies.end() : replies.begin(), "Sam");
    if (has(senses, Sense::colour)) {
        replies = {"red", "1"};
    }
    if (const auto range = range_stated_in(prompt, dictionary)) {
        replies.insert(replies.begin(), exact(std::round((range->from + range->to) / 2)));
    }
    const Words offered = words_offered(prompt, lines);
    const bool offers_a_list = prompt.find_first_of("/,") != std::string::npos &&
                               prompt.find_first_of("([:") != std::string::npos &&
                               !has(senses, Sense::number);
    replies.insert(offers_a_list ? replies.begin() : replies.end(), offered.begin(), offered.end());
    return replies;
}

} // namespace

Words lines_before(std::span<const Event> events)
{
    Words lines;
    for (const Event& event : events) {
        if (const auto* said = event.as<Said>(); said != nullptr && !said->text.empty()) {
            lines.push_back(said->text);
        }
    }
    std::reverse(lines.begin(), lines.end());
    return lines;
}

std::vector<Question> other_answers(const Event& question, const Words& lines,
                                    const Dictionary& dictionary)
{
    const std::string& prompt = question.as<Asked>()->prompt;
    const Senses senses = dictionary.senses_in(prompt);
    Words sure;
    if (wants_enter(prompt)) {
        sure = {""};
    } else if (has(senses, Sense::name)) {
        sure = {"Sam", "Sam Lee"};
    } else if (has(senses, Sense::choice)) {
        sure = {spelt_for(prompt, "yes"), spelt_for(prompt, "no"), "Y"};
    }
    std::vector<Question> answers;
    for (const std::string& reply : sure) {
        answers.push_back({prompt, question.line, Role::other, reply});
    }
    if (sure.empty() || has(senses, Sense::choice)) {
        for (const std::string& reply : guesses_for(prompt, lines, dictionary)) {
            answers.push_back({prompt, question.line, Role::other, reply, true});
        }
    }
    return answers;
}

std::optional<std::string> reply_after_a_shot(const std::string& prompt,
                                              const Dictionary& dictionary)
{
    const Senses senses = dictionary.senses_in(prompt);
    if (has(senses, Sense::choice)) {
        return spelt_for(prompt, has(senses, Sense::hint) ? "yes" : "no");
    }
    return wants_enter(prompt) ? std::optional<std::string>("") : std::nullopt;
}

} // namespace hitlab::target
