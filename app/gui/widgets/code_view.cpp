#include "gui/widgets/code_view.h"

#include "gui/widgets/widgets.h"
#include "kit/testing/characters.h"

#include <algorithm>
#include <cmath>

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

constexpr double code_padding = 8;

float columns_of(std::string_view words)
{
    return static_cast<float>(character_count(words));
}

float letter_width()
{
    return size_of(std::string(100, 'm')).x / 100;
}

float code_row()
{
    return ImGui::GetFontSize() + px(3);
}

// With half a letter on each side of a chip's words, and as much between chips.
float columns_of(std::span<const Chip> chips)
{
    float columns = 0;
    for (const Chip& chip : chips) {
        columns += columns_of(chip.words) + 1.5F;
    }
    return columns;
}

// The room on the left for line numbers, or for crosses and ticks.
float margin_of(std::span<const CodeLine> lines)
{
    if (!lines.empty() && lines.back().number > 0) {
        return size_of(std::to_string(lines.back().number) + " ").x;
    }
    const bool has_tones = std::any_of(lines.begin(), lines.end(), [](const CodeLine& line) {
        return line.tone != Tone::neutral;
    });
    return has_tones ? px(12) : 0;
}

class CodeFont {
public:
    explicit CodeFont(float size) { ImGui::PushFont(look().code, size); }
    CodeFont(const CodeFont&) = delete;
    CodeFont& operator=(const CodeFont&) = delete;
    ~CodeFont() { ImGui::PopFont(); }
};

// Half their width keeps most of our lines from wrapping. A student's, which alone have numbers,
// are shown as they were typed.
float indent_scale(const CodeLine& line)
{
    return line.number > 0 ? 1 : 0.5F;
}

// Writes from left to right, and wraps with a hanging indent.
class Writer {
public:
    Writer(ImVec2 corner, float width) : at_(corner), left_(corner.x), right_(corner.x + width) {}

    float y() const { return at_.y; }

    void code(const CodeLine& line, std::vector<DrawnNumber>& numbers)
    {
        std::size_t in_line = 0;
        const Tokens& tokens = line.tokens;
        const Ink difference = line.tone == Tone::neutral ? Ink::accent : ink_of(line.tone);
        const bool indented = !tokens.empty() && tokens.front().kind == TokenKind::space;
        at_.x = left_ + (indented ? size_of(tokens.front().text).x * indent_scale(line) : 0);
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
            if (token.kind == TokenKind::number) {
                const DrawnNumber number{line.number,
                                         in_line++,
                                         {at_.x - width, at_.y - px(1)},
                                         {at_.x, at_.y + row_ - px(2)},
                                         letter_};
                if (line.number > 0) {
                    numbers.push_back(number);
                }
            }
        }
    }

    // Beside their line if there is room, or else under it.
    void chips(std::span<const Chip> chips)
    {
        for (; !chips.empty(); chips = chips.subspan(1)) {
            const float all = letter_ * columns_of(chips);
            const float width = width_of(chips.front().words) + letter_;
            if (at_.x + all > right_ + 1) {
                at_.y += row_;
            }
            const bool share_a_row = all <= right_ - left_;
            at_.x = std::max(left_, right_ - (share_a_row ? all - letter_ / 2 : width));
            fill(width, colour(chips.front().ink, 0.13), px(3));
            write_at({at_.x + letter_ / 2, at_.y}, chips.front().words, colour(chips.front().ink));
            at_.x += width;
        }
    }

    void end_line() { at_.y += row_; }

private:
    float width_of(std::string_view words) const { return letter_ * columns_of(words); }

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
    float letter_ = letter_width();
    float row_ = code_row();
};

void draw_version(Tone tone, ImVec2 first, ImVec2 last)
{
    ImGui::GetWindowDrawList()->AddRectFilled(first, last, colour(ink_of(tone), 0.07));
    draw_icon(tone == Tone::bad ? Icon::cross : Icon::tick,
              {first.x + px(11), first.y + code_row() / 2}, px(8), colour(ink_of(tone)));
}

void draw_fold(ImVec2 first, float width)
{
    const int dashes = static_cast<int>(width / px(8));
    for (int dash = 0; dash < dashes; ++dash) {
        const float x = first.x + px(8 * dash + 2);
        ImGui::GetWindowDrawList()->AddRectFilled({x, first.y}, {x + px(4), first.y + px(1)},
                                                  colour(Ink::faint, 0.6));
    }
}

// A line with a condition is an item, so the keyboard can light it up as the pointer does.
bool is_pointed_at(const CodeLine& line, ImVec2 first, ImVec2 last)
{
    if (line.condition.empty()) {
        if (line.number > 0 && ImGui::IsRectVisible(first, last) && look().observer != nullptr) {
            look().observer->saw_widget("line " + std::to_string(line.number), first, last);
        }
        return line.number > 0 && ImGui::IsWindowHovered() &&
               ImGui::IsMouseHoveringRect(first, last);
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

std::vector<CodeLine> numbered_lines(const SourceCode& source, int first, int last)
{
    std::vector<CodeLine> lines;
    for (int number = std::max(1, first); number <= std::min(last, source.line_count()); ++number) {
        lines.push_back({.tokens = source.line(number), .number = number});
    }
    return lines;
}

CodeLine* line_numbered(std::vector<CodeLine>& lines, int number)
{
    const auto found = std::ranges::lower_bound(lines, number, {}, &CodeLine::number);
    return found != lines.end() && found->number == number ? &*found : nullptr;
}

CodeSize measure_code(std::span<const CodeLine> lines, CodeStyle style)
{
    constexpr float usual_comparison = 18; // columns, so that the type stays as values change
    const CodeFont font(style.type_size);
    const float room = (style.width - 2 * px(code_padding) - margin_of(lines)) / letter_width();
    CodeSize size{2 * px(code_padding) - px(3)};
    for (const CodeLine& line : lines) {
        const bool compares = !line.chips.empty() && line.chips.front().ink != Ink::measure;
        float columns = std::max(columns_of(line.chips), compares ? usual_comparison : 0);
        for (const Token& token : line.tokens) {
            const bool is_indent = &token == line.tokens.data() && token.kind == TokenKind::space;
            columns += columns_of(token.text) * (is_indent ? indent_scale(line) : 1);
        }
        size.height += code_row() * std::max(1.0F, std::ceil(columns / std::max(room, 1.0F)));
        size.wraps = size.wraps || columns > room;
    }
    return size;
}

DrawnCode draw_code(std::span<const CodeLine> lines, CodeStyle style)
{
    const float width = style.width;
    const CodeFont font(style.type_size);
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    const float padding = px(code_padding);
    const float margin = margin_of(lines);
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
        writer.code(line, drawn.numbers);
        writer.chips(line.chips);
        writer.end_line();

        const ImVec2 last{corner.x + width, writer.y() - px(2)};
        if (line.tone != Tone::neutral) {
            draw_version(line.tone, first, last);
        }
        if (line.follows_a_fold) {
            draw_fold(first, width);
        }
        if (line.highlight) {
            drawn.highlight_y = line.highlight != Ink::faint ? first.y : drawn.highlight_y;
            list.AddRectFilled(first, last, colour(*line.highlight, 0.1));
            list.AddRectFilled(first, {first.x + px(3), last.y}, colour(*line.highlight));
        }
        if (is_pointed_at(line, first, last)) {
            drawn.pointed_at = line.condition;
            drawn.line_pointed_at = line.number;
            list.AddRectFilled(first, last, colour(Ink::glow, 0.18));
        }
    }

    std::erase_if(drawn.numbers, [&style](const DrawnNumber& each) {
        return each.line != style.line_in_use && !ImGui::IsRectVisible(each.first, each.last);
    });

    const float height = writer.y() + padding - px(3) - corner.y;
    list.ChannelsSetCurrent(0);
    list.AddRectFilled(corner, {corner.x + width, corner.y + height}, look().palette.well, px(6));
    list.ChannelsMerge();
    ImGui::SetCursorScreenPos(corner);
    ImGui::Dummy({width, height});
    return drawn;
}

} // namespace hitlab::gui
