#include "core/model/prompts.h"

#include "core/programs/lines/closing.h"
#include "core/viewer/console_text.h"
#include "kit/testing/spelling.h"

#include <utility>

namespace hitlab {
namespace {

bool sounds_like_a_prompt(std::string_view text)
{
    const char last = text[text.find_last_not_of(" \t")];
    return last == '?' || last == ':' || last == '>' ||
           has_any_phrase(text, {"enter", "please", "press", "click", "type"});
}

// C++ may leave its last result on the line where it waits: "Area: 12. Press Enter to exit."
std::string result_in(const std::string& prompt)
{
    const std::size_t last_digit = prompt.find_last_of("0123456789");
    if (last_digit == std::string::npos) {
        return "";
    }
    if (is_about_closing(prompt.substr(last_digit + 1))) {
        return prompt.substr(0, last_digit + 1);
    }
    return sounds_like_a_prompt(prompt) ? "" : prompt;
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

    void add_a_question(const Event& question, bool gets_an_answer)
    {
        const std::string& prompt = question.as<Asked>()->prompt;
        if (!gets_an_answer) {
            add_a_line(safe_to_show(result_in(prompt)), question.line);
        }
        const std::span<PrintedLine> before = std::span(printed).subspan(settled_);
        const bool is_bare = words_in_small_letters(prompt).empty();
        if (!std::exchange(has_asked_, true)) {
            prints_its_prompts_ = is_bare && !before.empty();
        }
        for (PrintedLine& line : before) {
            if (line.role == Printed::result) {
                line.role =
                    is_bare && &line == &before.back()
                        ? role_of_the_last(line, gets_an_answer && question.line == line.line + 1)
                        : role_of_an_earlier(line);
            }
        }
        settled_ = printed.size();
    }

    std::vector<PrintedLine> printed;

private:
    // Words alone stay in doubt: a greeting cannot be told from a result such as "Too low".
    static Printed role_of_an_earlier(const PrintedLine& line)
    {
        if (has_a_digit(line.text)) {
            return sounds_like_a_prompt(line.text) ? Printed::perhaps_a_prompt : Printed::result;
        }
        return sounds_like_a_prompt(line.text) ? Printed::prompt : Printed::perhaps_a_prompt;
    }

    // `print("Side", i)` and then `input()` asks. But `print(total)` and then `input()` does not.
    Printed role_of_the_last(const PrintedLine& line, bool stands_above_an_answer) const
    {
        const bool has_words = !words_in_small_letters(line.text).empty();
        return sounds_like_a_prompt(line.text) ||
                       (stands_above_an_answer && has_words && prints_its_prompts_)
                   ? Printed::prompt
                   : Printed::perhaps_a_prompt;
    }

    std::size_t settled_ = 0;
    bool has_asked_ = false;
    bool prints_its_prompts_ = false; // going by its first question
};

} // namespace

std::vector<PrintedLine> lines_printed_in(const Record& record)
{
    PromptFinder finder;
    for (auto each = record.events.begin(); each != record.events.end(); ++each) {
        if (const auto* said = each->as<Said>()) {
            finder.add_a_line(safe_to_show(said->text), each->line);
        } else if (each->as<Asked>() != nullptr) {
            const auto* answered =
                each + 1 != record.events.end() ? each[1].as<Answered>() : nullptr;
            finder.add_a_question(*each, answered != nullptr && !answered->input.text.empty());
        }
    }
    return std::move(finder.printed);
}

} // namespace hitlab
