// What a program prints, and where its questions are answered.

#include "gui/panels/program/program.h"
#include "gui/widgets/widgets.h"

#include <imgui_internal.h>

#include <cmath>

namespace hitlab::gui {
namespace {

// One row on the screen. A long line has several.
struct ConsoleRow {
    std::string said;
    std::string typed;
    int line = 0;
};

// As a terminal does it: it wraps after that many letters, and a tab goes to every eighth.
void add_rows(std::vector<ConsoleRow>& rows, const ConsoleLine& line, int columns)
{
    constexpr int tab_width = 8;
    const std::string_view whole = line.text;
    const std::string said = safe_to_show(whole.substr(0, line.answer_from));
    const std::string text =
        said + std::string(whole.substr(std::min(line.answer_from, whole.size())));
    rows.push_back({.line = line.line});
    int column = 0;
    for (std::size_t at = 0; at < text.size();) {
        if (column >= columns) {
            rows.push_back({.line = line.line});
            column = 0;
        }
        std::string& part = at < said.size() ? rows.back().said : rows.back().typed;
        const auto length = static_cast<std::size_t>(
            std::max(1, ImTextCountUtf8BytesFromChar(&text[at], text.data() + text.size())));
        if (text[at] == '\t') {
            const int width = tab_width - column % tab_width;
            part.append(static_cast<std::size_t>(width), ' ');
            column += width;
        } else {
            part.append(text, at, length);
            ++column;
        }
        at += length;
    }
}

// The last line, while it is not in the console's text: what is typed, or has no line end yet.
std::optional<ConsoleLine> open_line(const OpenProgram& program)
{
    const ConsoleText& console = program.so_far().console;
    const LivePlay& live = program.session.live;
    if (program.asks_for_text() && console.ends_with_a_prompt()) {
        const ConsoleLine& prompt = console.lines().back();
        const bool needs_a_space = !prompt.text.empty() && !prompt.text.ends_with(' ');
        const std::string said = prompt.text + (needs_a_space ? " " : "");
        return ConsoleLine{said + program.typed, prompt.line, said.size()};
    }
    const std::string& unfinished = live.state().unfinished_line;
    return live.playback().is_at_the_end() && !unfinished.empty()
               ? std::optional(ConsoleLine{unfinished})
               : std::nullopt;
}

void draw_row(const ConsoleRow& row, bool has_the_caret)
{
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    const float height = ImGui::GetFontSize();
    ImGui::Dummy({ImGui::GetContentRegionAvail().x, height});
    if (row.line > 0) {
        tooltip("From line " + std::to_string(row.line));
    }
    const float typed_start = corner.x + size_of(row.said).x;
    write_at(corner, row.said, colour(Ink::text));
    write_at({typed_start, corner.y}, row.typed, colour(Ink::accent));
    if (has_the_caret) {
        const float x = std::floor(typed_start + size_of(row.typed).x);
        ImGui::GetWindowDrawList()->AddRectFilled({x, corner.y}, {x + px(7), corner.y + height},
                                                  colour(Ink::accent, 0.7));
    }
}

// Whenever it changes, unless the reader has scrolled up and is not being asked anything.
void follow_the_end(const OpenProgram& program, std::size_t rows)
{
    const std::size_t content =
        rows + program.so_far().console.lines_forgotten() + program.typed.size();
    int& followed = *ImGui::GetStateStorage()->GetIntRef(ImGui::GetID("followed"));
    const bool was_at_the_end = ImGui::GetScrollY() >= ImGui::GetScrollMaxY() - 1;
    if (was_at_the_end || (followed != static_cast<int>(content) && program.asks_for_text())) {
        ImGui::SetScrollHereY(1);
    }
    followed = static_cast<int>(content);
}

} // namespace

void draw_console(OpenProgram& program, ImVec2 size)
{
    const bool asks = program.asks_for_text();
    ImGui::PushStyleColor(ImGuiCol_ChildBg, colour(Ink::paper));
    begin_region("console", size, {px(8), px(5)});
    ImGui::PopStyleColor();
    ImGui::PushStyleVarY(ImGuiStyleVar_ItemSpacing, px(2));
    ImGui::PushFont(look().code, usual_code_size);

    const std::deque<ConsoleLine>& lines = program.so_far().console.lines();
    const std::optional<ConsoleLine> last = open_line(program);
    const float room = size.x - px(24) - ImGui::GetStyle().ScrollbarSize;
    const int columns = std::max(1, static_cast<int>(room / size_of("m").x));
    std::vector<ConsoleRow> rows;
    for (const ConsoleLine& line : lines) {
        add_rows(rows, asks && last && &line == &lines.back() ? *last : line, columns);
    }
    if (last && !asks) {
        add_rows(rows, *last, columns);
    }
    draw_rows_in_view(
        rows.size(), [&](std::size_t row) { draw_row(rows[row], asks && row + 1 == rows.size()); },
        ImGui::GetTextLineHeightWithSpacing());
    if (rows.empty()) {
        text("Console: what the program prints appears here.", Ink::faint, Font::small);
    }
    follow_the_end(program, rows.size());

    ImGui::PopFont();
    ImGui::PopStyleVar();
    end_region();
    name_widget("console");
    draw_border(ImGui::GetItemRectMin(), ImGui::GetItemRectMax(),
                asks ? colour(Ink::accent) : look().palette.line);
}

} // namespace hitlab::gui
