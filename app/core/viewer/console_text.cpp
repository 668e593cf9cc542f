#include "core/viewer/console_text.h"

namespace hitlab {

void ConsoleText::add(const Event& event)
{
    if (const auto* said = event.as<Said>()) {
        add_line(said->text, event.line);
    } else if (const auto* asked = event.as<Asked>()) {
        const bool is_typed = asked->wants != Wants::click && asked->wants != Wants::key;
        if (is_typed || !asked->prompt.empty()) {
            add_line(asked->prompt, event.line);
            ends_with_a_prompt_ = is_typed;
        }
    } else if (const auto* answered = event.as<Answered>();
               answered != nullptr && answered->input.act == Act::answer && ends_with_a_prompt_) {
        lines_.back().answer_from = lines_.back().text.size();
        lines_.back().text += answered->input.text;
        ends_with_a_prompt_ = false;
    }
}

// A prompt may have several lines.
void ConsoleText::add_line(std::string text, int line)
{
    for (std::size_t end = text.find('\n'); end != std::string::npos; end = text.find('\n')) {
        lines_.push_back({text.substr(0, end), line});
        text.erase(0, end + 1);
    }
    lines_.push_back({std::move(text), line});
    ends_with_a_prompt_ = false;
    for (; lines_.size() > most_lines_; ++lines_forgotten_) {
        lines_.pop_front();
    }
}

} // namespace hitlab
