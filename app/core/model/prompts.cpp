#include "core/model/prompts.h"

#include "core/viewer/console_text.h"
#include "kit/testing/spelling.h"

namespace hitlab {
namespace {

bool has_any_of(std::string_view text, std::initializer_list<std::string> phrases)
{
    std::string words = " ";
    for (const std::string& word : words_in_small_letters(text)) {
        words += word + " ";
    }
    return std::ranges::any_of(phrases, [&](const std::string& phrase) {
        return words.find(" " + phrase + " ") != std::string::npos;
    });
}

bool has_a_digit(std::string_view text)
{
    return text.find_first_of("0123456789") != std::string_view::npos;
}

bool sounds_like_a_prompt(std::string_view text)
{
    const char last = text[text.find_last_not_of(" \t")];
    return last == '?' || last == ':' || last == '>' ||
           has_any_of(text, {"enter", "please", "press", "click", "type"});
}

// Follows a run. The lines since the last question are results until another question comes.
class PromptFinder {
public:
    void add_a_line(const std::string& text, int line)
    {
        if (text.find_first_not_of(" \t") != std::string::npos) {
            printed.push_back(
                {text, is_about_closing(text) ? Printed::prompt : Printed::result, line});
        }
    }

    void add_a_question(const Event& question, const Event* next)
    {
        const std::span<PrintedLine> before = std::span(printed).subspan(settled_);
        const bool is_bare = words_in_small_letters(question.as<Asked>()->prompt).empty();
        if (!prints_its_prompts_) {
            prints_its_prompts_ = is_bare && !before.empty();
        }
        for (PrintedLine& line : before) {
            if (line.role == Printed::result) {
                line.role = is_bare && &line == &before.back()
                                ? role_of_the_last(line, question, next)
                                : role_of_an_earlier(line);
            }
        }
        settled_ = printed.size();
    }

    std::vector<PrintedLine> printed;

private:
    // A greeting looks like "Too low", which is a result.
    static Printed role_of_an_earlier(const PrintedLine& line)
    {
        if (has_a_digit(line.text)) {
            return sounds_like_a_prompt(line.text) ? Printed::perhaps_a_prompt : Printed::result;
        }
        return sounds_like_a_prompt(line.text) ? Printed::prompt : Printed::perhaps_a_prompt;
    }

    // `print("Side", i)` and then `input()` asks. But `print(total)` and then `input()` does not.
    Printed role_of_the_last(const PrintedLine& line, const Event& question,
                             const Event* next) const
    {
        const auto* answer = next != nullptr ? next->as<Answered>() : nullptr;
        const bool stands_above_it =
            question.line == line.line + 1 && answer != nullptr && !answer->input.text.empty();
        const bool has_words = !words_in_small_letters(line.text).empty();
        return sounds_like_a_prompt(line.text) ||
                       (stands_above_it && has_words && prints_its_prompts_ == true)
                   ? Printed::prompt
                   : Printed::perhaps_a_prompt;
    }

    std::size_t settled_ = 0;
    std::optional<bool> prints_its_prompts_; // going by its first question
};

} // namespace

std::vector<PrintedLine> lines_printed_in(const Record& record)
{
    PromptFinder finder;
    for (auto each = record.events.begin(); each != record.events.end(); ++each) {
        if (const auto* said = each->as<Said>()) {
            finder.add_a_line(safe_to_show(said->text), each->line);
        } else if (each->as<Asked>() != nullptr) {
            finder.add_a_question(*each, each + 1 == record.events.end() ? nullptr : &each[1]);
        }
    }
    return std::move(finder.printed);
}

bool is_about_closing(std::string_view text)
{
    return !has_a_digit(text) &&
           (has_any_of(text, {"press enter", "press return", "hit enter", "any key"}) ||
            (has_any_of(text, {"click", "press", "enter"}) &&
             has_any_of(text, {"close", "quit", "exit", "to end", "finish"})));
}

} // namespace hitlab
