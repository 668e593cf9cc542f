#include "gui/widgets/code_view.h"

#include "gui/widgets/widgets.h"

#include <algorithm>

namespace hitlab::gui {
namespace {

ImU32 colour_of(TokenKind kind)
{
    switch (kind) {
    case TokenKind::keyword:
        return colour(Ink::accent);
    case TokenKind::number:
    case TokenKind::text:
        return colour(Ink::measure);
    case TokenKind::comment:
        return colour(Ink::faint);
    default:
        return colour(Ink::text);
    }
}

// Writes from left to right, and wraps with a hanging indent.
class Writer {
public:
    Writer(ImVec2 corner, float width) : at_(corner), left_(corner.x), right_(corner.x + width) {}

    float y() const { return at_.y; }

    void code(const std::vector<Token>& tokens, Ink difference)
    {
        // Indents are drawn at half their width, which keeps most lines from wrapping.
        const bool indented = !tokens.empty() && tokens.front().kind == TokenKind::space;
        at_.x = left_ + (indented ? size_of(tokens.front().text).x / 2 : 0);
        hanging_ = at_.x + 2 * letter_;
        for (std::size_t index = indented ? 1 : 0; index < tokens.size(); ++index) {
            if (index > 0 && tokens[index - 1].kind == TokenKind::space) {
                make_room(width_until_space(tokens, index));
            }
            const Token& token = tokens[index];
            const float width = width_of(token.text);
            if (token.differs) {
                make_room(width);
            }
            const bool joins_two = token.kind == TokenKind::space && index > 0 &&
                                   index + 1 < tokens.size() && tokens[index - 1].differs &&
                                   tokens[index + 1].differs;
            if (token.differs || joins_two) {
                fill(width, colour(difference, 0.22), 0);
            }
            write_wrapping(token.text, colour_of(token.kind));
        }
    }

    // Beside its line if there is room, or else under it.
    void chip(const Chip& chip)
    {
        const float width = width_of(chip.words) + 2 * letter_;
        const bool is_beside = at_.x + letter_ + width <= right_;
        at_ = {std::max(left_, right_ - width), is_beside ? at_.y : at_.y + row_};
        fill(width, colour(chip.ink, 0.13), px(3));
        write_at({at_.x + letter_, at_.y}, chip.words, colour(chip.ink));
        at_.x = right_;
    }

    void end_line() { at_.y += row_; }

private:
    float width_of(std::string_view words) const
    {
        const auto letters = std::count_if(words.begin(), words.end(),
                                           [](char byte) { return (byte & 0xC0) != 0x80; });
        return letter_ * static_cast<float>(letters);
    }

    // A long comment or text breaks at its spaces.
    void write_wrapping(std::string_view words, ImU32 ink)
    {
        while (!words.empty()) {
            const std::string_view word = words.substr(0, words.find(' ', 1));
            if (word.back() != ' ') {
                make_room(width_of(word));
            }
            write_at(at_, word, ink);
            at_.x += width_of(word);
            words.remove_prefix(word.size());
        }
    }

    float width_until_space(const std::vector<Token>& tokens, std::size_t index) const
    {
        float width = 0;
        for (; index < tokens.size() && tokens[index].kind != TokenKind::space; ++index) {
            const std::string_view text = tokens[index].text;
            width += width_of(text.substr(0, text.find(' ')));
            if (text.find(' ') != std::string_view::npos) {
                break;
            }
        }
        return width;
    }

    void make_room(float width)
    {
        if (at_.x + width > right_ && at_.x > hanging_) {
            at_ = {hanging_, at_.y + row_};
        }
    }

    void fill(float width, ImU32 ink, float rounding) const
    {
        ImGui::GetWindowDrawList()->AddRectFilled(
            {at_.x, at_.y - px(1)}, {at_.x + width, at_.y + row_ - px(2)}, ink, rounding);
    }

    ImVec2 at_;
    float left_;
    float right_;
    float hanging_ = 0;
    float letter_ = size_of(std::string(100, 'm')).x / 100;
    float row_ = ImGui::GetFontSize() + px(3);
};

// A line with a condition is an item, so the keyboard can light it up as the pointer does.
bool is_pointed_at(const CodeLine& line, ImVec2 first, ImVec2 last)
{
    if (line.condition.empty()) {
        return false;
    }
    ImGui::SetCursorScreenPos(first);
    ImGui::InvisibleButton("line", {std::max(last.x - first.x, 1.0F), last.y - first.y},
                           ImGuiButtonFlags_EnableNav);
    name_widget(line.condition);
    return ImGui::IsItemHovered() || (ImGui::IsItemFocused() && ImGui::GetIO().NavVisible);
}

} // namespace

Chip comparison_chip(const std::string& values, bool result)
{
    return {values + (result ? "  yes" : "  NO"), result ? Ink::good : Ink::bad};
}

DrawnCode draw_code(std::span<const CodeLine> lines, CodeStyle style)
{
    const float width = style.width;
    const UseFont font(Font::code);
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    const float padding = px(8);
    const int last_number = lines.empty() ? 0 : lines.back().number;
    const float margin = last_number > 0 ? size_of(std::to_string(last_number) + " ").x : 0;
    ImDrawList& list = *ImGui::GetWindowDrawList();
    list.ChannelsSplit(2); // the background is drawn last, when its height is known, but lies below
    list.ChannelsSetCurrent(1);

    DrawnCode drawn;
    Writer writer({corner.x + padding + margin, corner.y + padding}, width - 2 * padding - margin);
    for (const CodeLine& line : lines) {
        const IdScope id(static_cast<std::size_t>(&line - lines.data()));
        const ImVec2 first{corner.x, writer.y() - px(2)};
        if (line.number > 0) {
            const std::string number = std::to_string(line.number) + " ";
            write_at({corner.x + padding + margin - size_of(number).x, writer.y()}, number,
                     colour(line.highlight.value_or(Ink::faint)));
        }
        writer.code(line.tokens, style.difference);
        for (const Chip& chip : line.chips) {
            writer.chip(chip);
        }
        writer.end_line();

        const ImVec2 last{corner.x + width, writer.y() - px(2)};
        if (line.highlight) {
            drawn.highlight_y = first.y;
            list.AddRectFilled(first, last, colour(*line.highlight, 0.1));
            list.AddRectFilled(first, {first.x + px(3), last.y}, colour(*line.highlight));
        }
        if (is_pointed_at(line, first, last)) {
            drawn.pointed_at = line.condition;
            list.AddRectFilled(first, last, colour(Ink::glow, 0.18));
        }
    }

    const float height = writer.y() + padding - px(3) - corner.y;
    list.ChannelsSetCurrent(0);
    list.AddRectFilled(corner, {corner.x + width, corner.y + height}, look().palette.well, px(6));
    list.ChannelsMerge();
    ImGui::SetCursorScreenPos(corner);
    ImGui::Dummy({width, height});
    return drawn;
}

} // namespace hitlab::gui
