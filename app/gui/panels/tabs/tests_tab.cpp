#include "core/testing/report_text.h"
#include "core/testing/result_order.h"
#include "gui/actions/file_actions.h"
#include "gui/panels/tabs/program_source.h"
#include "gui/panels/tabs/tabs.h"
#include "gui/widgets/widgets.h"

namespace hitlab::gui {
namespace {

constexpr std::size_t most_sentences_to_settle = 12;

Ink ink_of_status(TestStatus status)
{
    constexpr std::array inks{Ink::good, Ink::bad, Ink::measure, Ink::faint};
    return inks.at(static_cast<std::size_t>(status));
}

// A whole row is the button. A test that has no result yet is faint.
bool draw_test_row(const Test& test, const TestResult* result, bool is_open)
{
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    const float size = ImGui::GetFontSize();
    const float right = corner.x + ImGui::GetContentRegionAvail().x;
    const bool pressed = ImGui::Selectable("##row", is_open);
    name_widget("test " + std::string(test.id));

    const TestStatus status = result != nullptr ? result->status : TestStatus::skipped;
    const ImU32 ink = colour(ink_of_status(status));
    const ImVec2 centre{corner.x + size * 0.55F, corner.y + size / 2};
    if (status == TestStatus::pass || status == TestStatus::fail) {
        draw_icon(status == TestStatus::pass ? Icon::tick : Icon::cross, centre, size * 0.7F, ink);
    } else {
        const char* sign = status == TestStatus::unclear ? "?" : "-";
        write_at({centre.x - size_of(sign).x / 2, corner.y}, sign, ink);
    }
    write_at({corner.x + px(24), corner.y}, test.title,
             status == TestStatus::pass ? colour(Ink::text) : ink);

    const float taken = corner.x + px(32) + size_of(test.title).x;
    const UseFont font(Font::small);
    std::string_view word = result == nullptr ? "" : status_name(status);
    if (status == TestStatus::pass) {
        word = result->notes.empty() ? "" : "note";
    }
    if (taken + size_of(word).x < right) {
        write_at({right - size_of(word).x - px(2), corner.y + px(2)}, word, ink);
    }
    return pressed;
}

void play_its_inputs(Workbench& bench, const TestReport& report, const TestResult& result)
{
    if (result.status == TestStatus::pass || result.status == TestStatus::skipped) {
        return;
    }
    bench.panels().tests.played = result.inputs;
    GameSession& session = bench.session();
    bench.replace_run([&] { session.load(scenario_of(report, result)); });
    if (!result.inputs.empty()) {
        session.seek(result.inputs.size() - 1);
        session.step_forward();
    }
}

// A save may move a fault to another input. The canvas follows, unless the student has played
// since.
void follow_the_fault(Workbench& bench, const TestReport& report, const TestResult& result)
{
    const std::vector<Input>& played = bench.panels().tests.played;
    if (bench.program() != nullptr && result.inputs != played &&
        std::ranges::equal(bench.timeline().inputs(), played)) {
        play_its_inputs(bench, report, result);
    }
}

void draw_meaning_menu(ProgramSession& program, const Saying& saying)
{
    const IdScope id(saying.text);
    const std::vector<std::string_view>& meanings = program.session.game().assignment->meanings;
    std::vector<std::string> options{"It means..."};
    options.insert(options.end(), meanings.begin(), meanings.end());
    const auto known = std::find(meanings.begin(), meanings.end(), saying.meaning);
    const auto current = known == meanings.end() ? 0 : known - meanings.begin() + 1;
    const auto chosen = choice("meaning", options, static_cast<std::size_t>(current), px(150));
    ImGui::SameLine();
    text("\"" + saying.text + "\"");
    if (chosen.value_or(0) > 0) {
        program.settle({saying.text, meanings[*chosen - 1]});
    }
}

void draw_details(Workbench& bench, const TestResult& result)
{
    ImGui::Indent(px(24));
    text(result.explanation, Ink::text, Font::small);
    if (result.looks_like != nullptr && bench.program() != nullptr) {
        text(looks_like_sentence(*result.looks_like), Ink::ghost, Font::small);
        tooltip(result.looks_like->explanation);
    }
    for (const std::string& note : result.notes) {
        text("Note: " + note, Ink::faint, Font::small);
    }
    if (result.explanation.empty() && result.notes.empty()) {
        text(result.status == TestStatus::pass ? "It held on every input that was tried."
                                               : "An earlier test must pass first.",
             Ink::faint, Font::small);
    }
    ImGui::Unindent(px(24));
    if (ProgramSession* program = bench.program()) {
        draw_lines_round(*program, result, bench.session().view_at_rest());
        for (const std::string& sentence :
             std::span(result.unread)
                 .first(std::min(result.unread.size(), most_sentences_to_settle))) {
            draw_meaning_menu(*program, {sentence});
        }
    }
}

// For a few frames after it opens, while its lines and their values arrive.
void keep_the_open_row_in_view(const TestsState& state, float top)
{
    float& shown = *ImGui::GetStateStorage()->GetFloatRef(ImGui::GetID("row's end"));
    const float bottom = ImGui::GetCursorPosY();
    if (!state.chosen.empty() && shown != bottom) {
        const float scroll =
            std::min(top - px(4), std::max(ImGui::GetScrollY(), bottom - ImGui::GetWindowHeight()));
        ImGui::SetScrollY(scroll);
        shown = scroll <= ImGui::GetScrollMaxY() ? bottom : shown;
    }
}

void draw_test_rows(Workbench& bench, const TestReport& report)
{
    TestsState& state = bench.panels().tests;
    const std::vector<Test>& tests = bench.game().assignment->tests;
    begin_region("rows", ImGui::GetContentRegionAvail(), {px(2), px(3)});
    for (std::size_t index = 0; index < tests.size(); ++index) {
        const IdScope id(index);
        const float top = ImGui::GetCursorPosY();
        const TestResult* result = result_for(report, tests[index]);
        const bool is_open = state.chosen == tests[index].id;
        const bool is_wanted = result != nullptr && state.opens_first_failure &&
                               result->status == TestStatus::fail && bench.program() != nullptr;
        if ((draw_test_row(tests[index], result, is_open) && result != nullptr) || is_wanted) {
            const bool closes = is_open && !is_wanted &&
                                (result->inputs.empty() || is_on_the_canvas(*result, bench.view()));
            state.chosen = closes ? "" : tests[index].id;
            state.opens_first_failure = false;
            if (!closes) {
                play_its_inputs(bench, report, *result);
            }
        }
        if (is_open && result != nullptr) {
            follow_the_fault(bench, report, *result);
            draw_details(bench, TestResult(*result)); // settling a sentence ends the original
            keep_the_open_row_in_view(state, top);
        }
    }
    text(bench.game().assignment->remark, Ink::faint, Font::small);
    if (ProgramSession* program = bench.program()) {
        for (const Saying& saying : std::vector(program->sayings())) {
            draw_meaning_menu(*program, saying);
        }
    }
    end_region();
}

void draw_program_heading(Workbench& bench, ProgramSession& program)
{
    const bool is_testing = program.testing() == Testing::under_way;
    const char* action = is_testing ? "Cancel" : "Test again";
    const float buttons = button_width(action) + ImGui::GetFrameHeight();
    const bool is_done = program.testing() == Testing::done;
    ImGui::PushTextWrapPos(ImGui::GetContentRegionAvail().x - buttons);
    ImGui::AlignTextToFramePadding();
    text(program.name() + (is_done ? ": " + summary_of(program.report()) : "") +
             (is_testing ? ": testing..." : ""),
         Ink::text, Font::strong);
    ImGui::PopTextWrapPos();
    same_line_right(buttons);
    if (button(action, Emphasis::quiet)) {
        is_testing ? program.cancel() : program.test_again();
    }
    tooltip("Hitlab also tests it again whenever you save the file.");
    ImGui::SameLine(0, 0);
    if (icon_button("Close my program", Icon::cross, "Close it, and go back to Hitlab's rules")) {
        bench.close_program();
    }
}

void draw_tests_of_the_program(Workbench& bench)
{
    draw_program_heading(bench, *bench.program());
    const ProgramSession* program = bench.program();
    if (program == nullptr) {
        return;
    }
    if (program->testing() == Testing::stopped) {
        text(program->why_stopped(), Ink::bad);
    } else if (!program->news().empty()) {
        const Card card(Ink::accent);
        for (const std::string& line : program->news()) {
            text(line, Ink::text, Font::small);
        }
    }
    draw_test_rows(bench, program->report());
}

void draw_invitation(Workbench& bench)
{
    if (button("Test my program...", Emphasis::primary)) {
        ask_to_test(bench);
    }
    tooltip("Or drop its file on this window. It runs on this computer, as if you had started it.");
    if (!bench.game().drafts.empty()) {
        same_line_if_it_fits(button_width("Practise on a draft..."));
        if (button("Practise on a draft...")) {
            ask_to_save_draft(bench);
        }
        tooltip("Save a beginner's program that has a few faults, and fix it.");
    }
}

void draw_tests_of_our_rules(Workbench& bench, const View& view)
{
    OwnTests& tests = bench.panels().tests.own;
    tests.follow(bench.game(), view.settings(), view.mistake);
    const TestReport none;
    const TestReport& report = tests.report() ? *tests.report() : none;
    std::string words =
        view.mistake != nullptr ? "Hitlab's rules, with the mistake: " : "Hitlab's own rules: ";
    words += tests.is_up_to_date() ? summary_of(report) : "testing...";
    if (report.used_the_example) {
        words += " Your settings hide it, so its example's settings were tried.";
    } else if (tests.is_up_to_date() && report.status() == TestStatus::pass) {
        words += " Turn on a mistake to see one fail.";
    }
    text(words, Ink::faint, Font::small);
    draw_test_rows(bench, report);
}

} // namespace

void draw_tests(Workbench& bench)
{
    const IdScope id(bench.game().id);
    const View view = bench.view();
    if (bench.game().assignment == nullptr) {
        text("This game has no tests.", Ink::faint);
        return;
    }
    if (bench.program() != nullptr) {
        draw_tests_of_the_program(bench);
        return;
    }
    draw_invitation(bench);
    if (view.mystery || view.held) {
        text("The tests would give the answer away, so they wait.", Ink::faint);
    } else {
        draw_tests_of_our_rules(bench, view);
    }
}

} // namespace hitlab::gui
