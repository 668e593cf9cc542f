#include "gui/widgets/code_view.h"

#include "gui/widgets/widgets.h"

#include <algorithm>

namespace hitlab::gui {
namespace {

constexpr std::size_t most_chips = 3;
constexpr std::size_t most_notes = 6;

// The values that one line saw. A line in a loop sees the same ones many times.
struct Chip {
    std::string values;
    std::optional<bool> result;
    std::string_view code;
    int times = 1;

    std::string words() const
    {
        if (!result) {
            return values;
        }
        return values + (*result ? "  yes" : "  NO") +
               (times > 1 ? "  x" + std::to_string(times) : "");
    }
};

std::vector<Chip> chips_for(const Listing& listing, int line, Readings readings)
{
    std::vector<Chip> chips;
    std::size_t notes = 0;
    for (const Reading& reading : readings) {
        if (reading.site.line != line || !listing.holds(reading.site)) {
            continue;
        }
        const std::string values = reading.values();
        const auto same = std::find_if(chips.begin(), chips.end(), [&](const Chip& chip) {
            return chip.code == reading.site.code && (!reading.result || chip.values == values);
        });
        if (same == chips.end()) {
            chips.push_back(
                {reading.result ? values : "= " + values, reading.result, reading.site.code});
        } else if (reading.result) {
            ++same->times;
        } else if (++notes <= most_notes) {
            same->values += notes < most_notes ? ", " + values : ", ...";
        }
    }
    chips.erase(chips.begin(),
                chips.end() - static_cast<std::ptrdiff_t>(std::min(chips.size(), most_chips)));
    return chips;
}

// What stands between the brackets of a line's WATCH or NOTE.
std::vector<Token> condition_in(const std::vector<Token>& line)
{
    auto token = std::find_if(line.begin(), line.end(),
                              [](const Token& one) { return one.kind == TokenKind::watch; });
    std::vector<Token> inside;
    for (int depth = 0; token != line.end() && (depth > 0 || inside.empty()); ++token) {
        depth -= token->text == ")" ? 1 : 0;
        if (depth > 0) {
            inside.push_back(*token);
        }
        depth += token->text == "(" ? 1 : 0;
    }
    return inside.empty() ? line : inside;
}

ImU32 colour_of(TokenKind kind)
{
    switch (kind) {
    case TokenKind::keyword:
    case TokenKind::type:
        return colour(Ink::accent);
    case TokenKind::number:
        return colour(Ink::measure);
    case TokenKind::comment:
    case TokenKind::watch:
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
        hanging_ = under_condition_ = at_.x + 2 * letter_;
        for (std::size_t index = indented ? 1 : 0; index < tokens.size(); ++index) {
            if (index > 0 && tokens[index - 1].kind == TokenKind::space) {
                make_room(width_until_space(tokens, index));
            }
            const Token& token = tokens[index];
            const float width = width_of(token.text);
            if (token.kind != TokenKind::space) {
                make_room(width);
            }
            if (token.kind == TokenKind::watch) {
                under_condition_ = at_.x + width;
            }
            const bool joins_two = token.kind == TokenKind::space && index > 0 &&
                                   index + 1 < tokens.size() && tokens[index - 1].differs &&
                                   tokens[index + 1].differs;
            if (token.differs || joins_two) {
                fill(width, colour(difference, 0.22), 0);
            }
            write_at(at_, token.text, colour_of(token.kind));
            at_.x += width;
        }
    }

    // Beside its line if there is room, or else under its condition.
    void chip(const Chip& chip)
    {
        const std::string words = chip.words();
        const float width = width_of(words) + 2 * letter_;
        const bool is_beside = at_.x + letter_ + width <= right_;
        at_ = {std::max(left_, std::min(is_beside ? right_ : under_condition_, right_ - width)),
               is_beside ? at_.y : at_.y + row_};
        const Ink ink = !chip.result ? Ink::measure : *chip.result ? Ink::good : Ink::bad;
        fill(width, colour(ink, 0.13), px(3));
        write_at({at_.x + letter_, at_.y}, words, colour(ink));
        at_.x = right_;
    }

    void end_line() { at_.y += row_; }

private:
    float width_of(std::string_view words) const
    {
        return letter_ * static_cast<float>(words.size());
    }

    float width_until_space(const std::vector<Token>& tokens, std::size_t index) const
    {
        float width = 0;
        for (; index < tokens.size() && tokens[index].kind != TokenKind::space; ++index) {
            width += width_of(tokens[index].text);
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
    float under_condition_ = 0;
    float letter_ = size_of(std::string(100, 'm')).x / 100;
    float row_ = ImGui::GetFontSize() + px(3);
};

} // namespace

std::string_view draw_code(const Listing& listing, Readings readings, CodeStyle style)
{
    const float width = style.width;
    const UseFont font(Font::code);
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    const float padding = px(8);
    ImDrawList& list = *ImGui::GetWindowDrawList();
    list.ChannelsSplit(2); // the background is drawn last, when its height is known, but lies below
    list.ChannelsSetCurrent(1);

    std::string_view hovered;
    Writer writer({corner.x + padding, corner.y + padding}, width - 2 * padding);
    const auto differing_lines = std::count_if(listing.lines.begin(), listing.lines.end(), differs);
    int line = listing.first_line;
    for (const std::vector<Token>& tokens : listing.lines) {
        const ImVec2 first{corner.x, writer.y() - px(2)};
        std::vector<Chip> chips = chips_for(listing, line++, readings);
        const bool is_the_difference = differs(tokens) && differing_lines == 1;
        if ((style.extent == Extent::differences && !differs(tokens) && differing_lines > 0) ||
            (style.extent == Extent::essentials && chips.empty() && !is_the_difference)) {
            continue;
        }
        if (style.extent == Extent::few_values && !differs(tokens)) {
            chips.clear();
        }
        const bool is_cut = style.extent == Extent::essentials && !chips.empty();
        writer.code(is_cut ? condition_in(tokens) : tokens, style.difference);
        for (const Chip& chip : chips) {
            writer.chip(chip);
        }
        writer.end_line();
        if (chips.empty()) {
            continue;
        }
        // A line with values is an item, so the keyboard can light it up as the pointer does.
        const IdScope id(static_cast<std::size_t>(line));
        ImGui::SetCursorScreenPos(first);
        ImGui::InvisibleButton("line", {std::max(width, 1.0F), writer.y() - px(2) - first.y},
                               ImGuiButtonFlags_EnableNav);
        name_widget(chips.back().code);
        if (ImGui::IsItemHovered() || (ImGui::IsItemFocused() && ImGui::GetIO().NavVisible)) {
            hovered = chips.back().code;
            list.AddRectFilled(first, ImGui::GetItemRectMax(), colour(Ink::glow, 0.18));
        }
    }

    const float height = writer.y() + padding - px(3) - corner.y;
    list.ChannelsSetCurrent(0);
    list.AddRectFilled(corner, {corner.x + width, corner.y + height}, look().palette.well, px(6));
    list.ChannelsMerge();
    ImGui::SetCursorScreenPos(corner);
    ImGui::Dummy({width, height});
    return hovered;
}

} // namespace hitlab::gui
