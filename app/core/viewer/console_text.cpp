#include "core/viewer/console_text.h"

#include "core/text/names.h"

namespace hitlab {
namespace {

constexpr std::size_t most_bytes_for_each_line = 200; // on average

// Such as "\x1b[1;31m". Zero if the text starts with none.
std::size_t length_of_a_colour_code(std::string_view text)
{
    const std::size_t end = text.find_first_not_of("0123456789;", 2);
    return text.starts_with("\x1b[") && end < text.size() && text[end] == 'm' ? end + 1 : 0;
}

} // namespace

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
        bytes_ += answered->input.text.size();
        ends_with_a_prompt_ = false;
    }
}

// A prompt may have several lines.
void ConsoleText::add_line(std::string text, int line)
{
    for (std::size_t end = text.find('\n'); end != std::string::npos; end = text.find('\n')) {
        lines_.push_back({text.substr(0, end), line});
        bytes_ += end;
        text.erase(0, end + 1);
    }
    bytes_ += text.size();
    lines_.push_back({std::move(text), line});
    ends_with_a_prompt_ = false;
    while (lines_.size() > most_lines_ ||
           (lines_.size() > 1 && bytes_ > most_lines_ * most_bytes_for_each_line)) {
        bytes_ -= lines_.front().text.size();
        lines_.pop_front();
        ++lines_forgotten_;
    }
}

std::string safe_to_show(std::string_view line)
{
    line = line.substr(0, line.find_last_not_of('\r') + 1);
    line.remove_prefix(line.rfind('\r') + 1);
    std::string shown;
    while (!line.empty()) {
        std::size_t length = length_of_a_colour_code(line);
        if (line.front() == '\t') {
            shown += '\t';
            length = 1;
        } else if (length == 0) {
            length = std::min(line.find_first_of("\t\x1b", 1), line.size());
            shown += printable(line.substr(0, length));
        }
        line.remove_prefix(length);
    }
    return shown;
}

} // namespace hitlab
