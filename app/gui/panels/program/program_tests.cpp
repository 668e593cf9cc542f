// The Tests tab of a student's program.

#include "core/programs/program_files.h"
#include "core/testing/report_text.h"
#include "core/testing/result_order.h"
#include "gui/actions/assignment_actions.h"
#include "gui/panels/program/program.h"
#include "gui/panels/tabs/test_rows.h"
#include "gui/widgets/widgets.h"

namespace hitlab::gui {
namespace {

constexpr std::size_t most_sentences_to_settle = 12;
constexpr double width_for_one_row = 660;

void play_its_inputs(OpenProgram& program, const TestResult& result)
{
    if (needs_a_look(result)) {
        program.rows.played = result.inputs;
        program.session.play(result.inputs, result.seed);
    }
}

// A save may move a fault to another input. The canvas follows, unless the student has played
// since. A drag keeps its inputs.
void follow_the_fault(OpenProgram& program, const TestResult& result)
{
    if (result.inputs != program.rows.played && program.session.moves() == program.rows.played &&
        !program.session.tests.is_after_a_drag()) {
        play_its_inputs(program, result);
    }
}

// Null until every test above it has a result. If none fails, it is the first that is unclear.
const TestResult* first_failure_in(const TestReport& report)
{
    for (const Test& test : report.game->assignment->tests) {
        const TestResult* result = result_for(report, test);
        if (result == nullptr || result->status == TestStatus::fail) {
            return result;
        }
    }
    const auto unclear =
        std::ranges::find(report.results, TestStatus::unclear, &TestResult::status);
    return unclear == report.results.end() ? nullptr : &*unclear;
}

// Once for each save. The canvas keeps what the student has played.
void open_the_first_failure(OpenProgram& program)
{
    const ProgramSession& session = program.session;
    const TestReport& report = session.tests.report();
    const TestResult* failure = program.first_test.empty()
                                    ? first_failure_in(report)
                                    : result_for(report, {program.first_test});
    const int starts = session.tests.starts();
    const bool can_choose =
        !session.tests.is_after_a_drag() || session.tests.testing() == Testing::done;
    if (failure != nullptr && can_choose &&
        std::exchange(program.opened_a_failure_at, starts) != starts) {
        program.first_test = {};
        const bool keeps_its_row =
            session.tests.is_after_a_drag() &&
            std::ranges::any_of(session.tests.report().results, [&](const TestResult& each) {
                return each.test.id == program.rows.chosen && each.status != TestStatus::pass;
            });
        program.rows.chosen = keeps_its_row ? program.rows.chosen : failure->test.id;
        const bool has_no_moves = !session.moves() || session.moves()->empty();
        if (has_no_moves && !session.has_been_played_by_hand() && program.typed.empty() &&
            !session.tests.is_after_a_drag()) {
            play_its_inputs(program, *failure);
        }
    }
}

void draw_meaning_menu(ProgramSession& session, const Saying& saying)
{
    const IdScope id(saying.text);
    const std::vector<std::string_view>& meanings = session.assignment()->assignment->meanings;
    std::vector<std::string> options{"It means..."};
    options.insert(options.end(), meanings.begin(), meanings.end());
    const auto known = std::find(meanings.begin(), meanings.end(), saying.meaning);
    const auto current = known == meanings.end() ? 0 : known - meanings.begin() + 1;
    const auto chosen = choice("meaning", options, static_cast<std::size_t>(current), px(150));
    ImGui::SameLine();
    text("\"" + saying.text + "\"");
    if (chosen.value_or(0) > 0) {
        session.settle({saying.text, meanings[*chosen - 1]});
    }
}

void fade_the_old_results()
{
    const ImVec2 corner = ImGui::GetWindowPos();
    const ImVec2 size = ImGui::GetWindowSize();
    ImGui::GetWindowDrawList()->AddRectFilled(corner, {corner.x + size.x, corner.y + size.y},
                                              colour(Ink::paper, 0.45));
}

void draw_rows(Workbench& bench)
{
    OpenProgram& program = *bench.program();
    ProgramSession& session = program.session;
    open_the_first_failure(program);
    if (bench.looks_for_causes) {
        session.look_for_causes();
    }
    const TestRows rows{
        .report = TestReport(session.tests.report()), // settling a sentence ends the original
        .play = [&](const TestResult& result) { play_its_inputs(program, result); },
        .is_on_the_canvas =
            [&](const TestResult& result) { return is_on_the_canvas(result, program); },
        .add_to_the_open_row =
            [&](const TestResult& result) {
                follow_the_fault(program, result);
                draw_cause(bench, result);
                for (const std::string& sentence :
                     std::span(result.unread)
                         .first(std::min(result.unread.size(), most_sentences_to_settle))) {
                    draw_meaning_menu(session, {sentence});
                }
            },
        .add_to_the_end =
            [&] {
                const SharedAssignment& own = session.program().own_assignment;
                for (const Saying& saying : std::vector(session.tests.sayings())) {
                    if (!own || std::ranges::count(own->file.demands.sayings, saying) == 0) {
                        draw_meaning_menu(session, saying);
                    }
                }
                if (const std::string& world = session.tests.report().world.in_words;
                    !world.empty()) {
                    text("It was tested " + world + ".", Ink::faint, Font::small);
                }
                if (own && !own->file.task.empty()) {
                    section("The task");
                    text(own->file.task, Ink::text, Font::small);
                }
                if (session.tests.testing() == Testing::paused) {
                    fade_the_old_results();
                }
            }};
    draw_test_rows(*session.assignment(), rows, program.rows);
    if (program.rows.chosen != session.shown_change()) {
        session.show_the_program_itself();
    }
}

void draw_assignment_menu(Workbench& bench)
{
    const ProgramSession& session = bench.program()->session;
    std::vector<const Game*> games = games_in_the_language_of(session.program(), bench.games());
    const SharedAssignment& own = session.program().own_assignment;
    games.insert(games.begin(), own ? 1 : 0, own ? &own->game() : nullptr);
    games.insert(games.begin(), nullptr);
    std::vector<std::string> titles;
    std::size_t current = 0;
    for (const Game* game : games) {
        current = game == session.assignment() ? titles.size() : current;
        titles.push_back(shortened(game != nullptr ? game->title : "No assignment", px(138)));
    }
    titles.emplace_back("From a file...");
    const std::optional<std::size_t> chosen = choice("assignment", titles, current, px(172));
    if (chosen == games.size()) {
        ask_for_an_assignment(bench);
    } else if (chosen && (!own || *chosen != current)) {
        bench.choose_assignment(games[*chosen]);
    }
    tooltip("Which assignment to test it for. Hitlab remembers your choice for this file.");
    if (const SharedAssignment file = session.program().own_assignment) {
        ImGui::SameLine();
        if (button("Read it", Emphasis::quiet)) {
            bench.show_assignment(file);
        }
        tooltip("Show the task, and what is expected.");
    }
}

std::string summary_in_words(const ProgramSession& session)
{
    switch (session.tests.testing()) {
    case Testing::done:
        return session.name() + ": " + summary_of(session.tests.report());
    case Testing::paused:
    case Testing::under_way:
        return session.name() + (session.is_dragging() ? ": let go to test it." : ": testing...");
    default:
        return session.name();
    }
}

// Beside the menu if there is room, and else under it.
void draw_summary(ProgramSession& session)
{
    const bool is_testing = session.tests.testing() == Testing::under_way;
    const char* action = is_testing ? "Cancel" : "Test again";
    const bool is_beside = ImGui::GetContentRegionAvail().x > px(width_for_one_row) &&
                           !session.program().own_assignment;
    if (is_beside) {
        ImGui::SameLine(0, px(12));
        ImGui::PushTextWrapPos(ImGui::GetCursorPosX() + ImGui::GetContentRegionAvail().x -
                               button_width(action));
        ImGui::AlignTextToFramePadding();
        text(summary_in_words(session), Ink::text, Font::strong);
        ImGui::PopTextWrapPos();
    }
    same_line_right(button_width(action));
    if (button(action, Emphasis::quiet)) {
        is_testing ? session.tests.stop("You cancelled the tests.") : session.read_again();
    }
    tooltip("Hitlab also tests it again whenever you save the file.");
    if (!is_beside) {
        text(summary_in_words(session), Ink::text, Font::strong);
    }
}

} // namespace

bool is_on_the_canvas(const TestResult& result, const OpenProgram& program)
{
    return program.session.seed() == result.seed && program.session.moves() == result.inputs;
}

void draw_program_tests(Workbench& bench)
{
    OpenProgram& program = *bench.program();
    const ProgramTests& tests = program.session.tests;
    draw_assignment_menu(bench);
    if (tests.assignment() != nullptr) {
        draw_summary(program.session);
    }
    if (tests.testing() == Testing::stopped) {
        text(tests.why_stopped(), Ink::measure);
    } else if (tests.testing() == Testing::looking_for_a_sign) {
        text("Hitlab is finding out whether it is for one of the assignments...", Ink::faint);
    } else if (tests.assignment() == nullptr) {
        text("This program is not being tested. If it is for one of Hitlab's assignments, choose "
             "that above. If you have an assignment file, drop it on this window.",
             Ink::faint);
    } else if (!tests.news().empty()) {
        const Card card(Ink::accent);
        for (const std::string& line : tests.news()) {
            text(line, Ink::text, Font::small);
        }
    }
    if (tests.assignment() != nullptr) {
        text(next_task_in(tests.report()), Ink::accent, Font::strong);
        draw_rows(bench);
    }
}

} // namespace hitlab::gui
