#include "core/text/names.h"
#include "gui/panels/panels.h"
#include "gui/panels/tabs/tabs.h"
#include "gui/widgets/widgets.h"
#include "kit/figures.h"

namespace hitlab::gui {
namespace {

void cell(const std::string& words, Ink ink)
{
    ImGui::TableNextColumn();
    ImGui::PushTextWrapPos(FLT_MAX); // rows must all be one line high, for the clipper
    text(words, ink);
    ImGui::PopTextWrapPos();
}

// A limit such as a hit radius is one of the settings, and a distance must not be rounded onto it.
std::string distance_text(const View& view, double distance)
{
    std::vector<Figures::Beside> comparisons{{distance, 0}};
    for (const Parameter& setting : view.game().settings) {
        comparisons.push_back({distance, view.settings()[setting]});
    }
    return Figures(comparisons).of(distance);
}

// The hints take a second line, across all the columns after the first.
void draw_hints(const std::vector<std::string>& hints, ImVec2 corner)
{
    std::string words = as_sentences(hints);
    std::replace(words.begin(), words.end(), '\n', ' ');

    const UseFont font(Font::small);
    ImDrawList& list = *ImGui::GetWindowDrawList();
    const float right = ImGui::GetWindowPos().x + ImGui::GetWindowWidth();
    list.PushClipRect({corner.x, list.GetClipRectMin().y}, {right, list.GetClipRectMax().y});
    write_at(corner, words, colour(Ink::faint));
    list.PopClipRect();
}

// Row 0 is the start, and row n the moment after input n.
bool draw_row(const Workbench& bench, const View& view, std::size_t row, float height)
{
    const IdScope id(row);
    const Timeline& timeline = bench.timeline();
    ImGui::TableNextRow(ImGuiTableRowFlags_None, height);
    ImGui::TableNextColumn();
    const bool pressed = row_button(std::to_string(row), row == timeline.cursor(),
                                    height - 2 * ImGui::GetStyle().CellPadding.y);
    if (row == 0) {
        cell("start", Ink::faint);
        return pressed;
    }
    const auto [input, verdict, right, tone, hints] = view.row(row - 1);
    cell(short_text(bench.game(), input), row > timeline.cursor() ? Ink::faint : Ink::text);
    if (!verdict) {
        cell("?", Ink::faint);
        return pressed;
    }
    if (!hints.empty()) {
        draw_hints(hints, {ImGui::GetItemRectMin().x, ImGui::GetItemRectMax().y});
    }
    cell(std::string(verdict->outcome.id), ink_of(tone));
    cell(verdict->distance ? distance_text(view, *verdict->distance) : "", Ink::text);
    if (right && !right->looks_like(*verdict)) {
        cell(std::string(right->outcome == verdict->outcome ? "differs" : right->outcome.id),
             Ink::ghost);
        tooltip("It differs in " + joined(differences(*verdict, *right), " and ") + ".");
    }
    return pressed;
}

void keep_the_cursor_in_view(const Timeline& timeline, float row_height)
{
    ImGuiStorage& storage = *ImGui::GetStateStorage();
    const ImGuiID followed = ImGui::GetID("followed");
    const auto cursor = static_cast<int>(timeline.cursor());
    const float top = static_cast<float>(cursor) * row_height;
    const float header = ImGui::GetFontSize() + 2 * ImGui::GetStyle().CellPadding.y;
    const float lowest = top + header + row_height - ImGui::GetWindowHeight();
    if (storage.GetInt(followed, -1) != cursor) {
        ImGui::SetScrollY(std::clamp(ImGui::GetScrollY(), std::min(lowest, top), top));
        storage.SetInt(followed,
                       lowest <= ImGui::GetScrollMaxY() ? cursor : -1); // it may be growing
    }
}

} // namespace

void draw_history(Workbench& bench)
{
    if (bench.timeline().inputs().empty()) {
        text("Your inputs will be listed here. Click one to go back to that moment.", Ink::faint);
        return;
    }
    const View view = bench.view();
    const bool compares = view.mistake != nullptr;
    if (!ImGui::BeginTable(compares ? "compared" : "history", compares ? 5 : 4,
                           ImGuiTableFlags_ScrollY | ImGuiTableFlags_BordersInnerH |
                               ImGuiTableFlags_PadOuterX | ImGuiTableFlags_NoSavedSettings)) {
        return;
    }
    ImGui::TableSetupScrollFreeze(0, 1);
    ImGui::TableSetupColumn("#", ImGuiTableColumnFlags_WidthFixed, size_of("10000").x);
    ImGui::TableSetupColumn("Input", ImGuiTableColumnFlags_WidthStretch, 1.7F);
    ImGui::TableSetupColumn("Outcome", ImGuiTableColumnFlags_WidthStretch, 1);
    ImGui::TableSetupColumn("Distance", ImGuiTableColumnFlags_WidthStretch, 1);
    if (compares) {
        ImGui::TableSetupColumn("Right rule", ImGuiTableColumnFlags_WidthStretch, 1.1F);
    }
    ImGui::TableHeadersRow();

    const float lines = view.has_hints_in_rows() ? 2 : 1;
    const float row_height = lines * ImGui::GetFontSize() + 2 * ImGui::GetStyle().CellPadding.y;
    std::optional<std::size_t> jump;
    draw_rows_in_view(bench.timeline().inputs().size() + 1, [&](std::size_t row) {
        jump = draw_row(bench, view, row, row_height) ? row : jump;
    });
    keep_the_cursor_in_view(bench.timeline(), row_height);
    ImGui::EndTable();
    if (jump) {
        bench.session().seek(*jump);
    }
}

} // namespace hitlab::gui
