#include "gui/panels/tabs/test_rows.h"

#include "core/testing/report_text.h"
#include "core/testing/result_order.h"
#include "gui/widgets/widgets.h"

#include <utility>

namespace hitlab::gui {
namespace {

Ink ink_of_status(TestStatus status, bool is_of_our_rules)
{
    constexpr std::array of_a_program{Ink::good, Ink::bad, Ink::measure, Ink::faint};
    constexpr std::array of_our_rules{Ink::faint, Ink::ghost, Ink::faint, Ink::faint};
    return (is_of_our_rules ? of_our_rules : of_a_program).at(static_cast<std::size_t>(status));
}

// A whole row is the button. A test that has no result yet is faint.
bool draw_test_row(const Test& test, const TestResult* result, bool is_open, bool is_of_our_rules)
{
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    const float size = ImGui::GetFontSize();
    const float right = corner.x + ImGui::GetContentRegionAvail().x;
    const bool pressed = ImGui::Selectable("##row", is_open);
    name_widget("test " + std::string(test.id));

    const TestStatus status = result != nullptr ? result->status : TestStatus::skipped;
    const ImU32 ink = colour(ink_of_status(status, is_of_our_rules));
    const ImVec2 centre{corner.x + size * 0.55F, corner.y + size / 2};
    if (status == TestStatus::pass || status == TestStatus::fail) {
        draw_icon(status == TestStatus::pass ? Icon::tick : Icon::cross, centre, size * 0.7F, ink);
    } else {
        const char* sign = status == TestStatus::unclear ? "?" : "-";
        write_at({centre.x - size_of(sign).x / 2, corner.y}, sign, ink);
    }
    write_at({corner.x + px(24), corner.y}, test.title,
             status == TestStatus::pass && !is_of_our_rules ? colour(Ink::text) : ink);

    const float taken = corner.x + px(32) + size_of(test.title).x;
    const UseFont font(Font::small);
    std::string_view word = result == nullptr ? "" : status_name(status);
    if (status == TestStatus::pass) {
        word = result->notes.empty() ? "" : "note";
    } else if (result != nullptr && result->is_not_there_yet) {
        word = "not there yet";
    }
    if (taken + size_of(word).x < right) {
        write_at({right - size_of(word).x - px(2), corner.y + px(2)}, word, ink);
    }
    return pressed;
}

void draw_details(const TestResult& result, bool is_of_our_rules)
{
    ImGui::Indent(px(24));
    text(result.explanation, Ink::text, Font::small);
    if (result.looks_like != nullptr && !is_of_our_rules) {
        text(looks_like_sentence(*result.looks_like), Ink::ghost, Font::small);
        tooltip(result.looks_like->explanation);
    }
    for (const std::string& note : result.notes) {
        text("Note: " + note, Ink::faint, Font::small);
    }
    if (result.explanation.empty() && result.notes.empty()) {
        text(result.status == TestStatus::pass
                 ? "Hitlab found no fault with any input that it tried."
                 : "An earlier test must pass first.",
             Ink::faint, Font::small);
    }
    ImGui::Unindent(px(24));
}

// For a few frames after it opens, while its lines and their values arrive.
void keep_the_row_in_view(float top)
{
    float& shown = *ImGui::GetStateStorage()->GetFloatRef(ImGui::GetID("row's end"));
    const float bottom = ImGui::GetCursorPosY();
    if (shown != bottom) {
        const float scroll =
            std::min(top - px(4), std::max(ImGui::GetScrollY(), bottom - ImGui::GetWindowHeight()));
        ImGui::SetScrollY(scroll);
        shown = scroll <= ImGui::GetScrollMaxY() ? bottom : shown;
    }
}

} // namespace

void draw_test_rows(const Game& game, const TestRows& rows, TestRowsState& state)
{
    begin_region("rows", ImGui::GetContentRegionAvail(), {px(2), px(3)});
    bool has_a_failure = false;
    for (const Test& test : game.assignment->tests) {
        const IdScope id(test.id);
        const float top = ImGui::GetCursorPosY();
        const TestResult* result = result_for(rows.report, test);
        const bool is_open = state.chosen == test.id;
        if (draw_test_row(test, result, is_open, rows.are_of_our_rules) && result != nullptr) {
            const bool closes =
                is_open && (result->inputs.empty() || rows.is_on_the_canvas(*result));
            state.chosen = closes ? "" : test.id;
            if (!closes) {
                rows.play(*result);
            }
        }
        if (is_open && result != nullptr) {
            draw_details(*result, rows.are_of_our_rules);
            rows.add_to_the_open_row(*result);
        }
        const bool fails = result != nullptr && result->status == TestStatus::fail;
        const bool is_the_first_failure = fails && !std::exchange(has_a_failure, true);
        if (result != nullptr &&
            (state.chosen.empty() ? is_the_first_failure && rows.are_of_our_rules : is_open)) {
            keep_the_row_in_view(top);
        }
    }
    text(game.assignment->remark, Ink::faint, Font::small);
    rows.add_to_the_end();
    end_region();
}

} // namespace hitlab::gui
