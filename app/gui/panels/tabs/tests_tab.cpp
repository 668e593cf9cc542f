// A game's Tests tab: the way to one's own program, and the tests of Hitlab's own rules.

#include "core/testing/report_text.h"
#include "gui/actions/file_actions.h"
#include "gui/panels/tabs/tabs.h"
#include "gui/panels/tabs/test_rows.h"
#include "gui/widgets/widgets.h"

namespace hitlab::gui {
namespace {

void play_on_our_rules(Workbench& bench, const TestReport& report, const TestResult& result)
{
    if (!needs_a_look(result)) {
        return;
    }
    GameSession& session = bench.session();
    bench.replace_run([&] { session.load(scenario_of(report, result)); });
    if (!result.inputs.empty()) {
        session.seek(result.inputs.size() - 1);
        session.step_forward();
    }
}

void draw_invitation(Workbench& bench)
{
    if (button("Test my program...", Emphasis::primary)) {
        ask_to_test_a_program(bench);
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
    OwnTests& tests = bench.panels().own_tests;
    tests.follow(bench.game(), view.settings(), view.mistake);
    TestRows rows{.report = tests.report().value_or(TestReport{}), .are_of_our_rules = true};
    rows.play = [&](const TestResult& result) { play_on_our_rules(bench, rows.report, result); };
    rows.is_on_the_canvas = [&view](const TestResult& result) {
        return view.seed() == result.seed && std::ranges::equal(view.played(), result.inputs);
    };

    std::string words = view.mistake != nullptr ? "With the mistake on: " : "";
    words += tests.is_up_to_date() ? summary_of(rows.report) : "testing...";
    if (rows.report.used_the_example) {
        words += " Your settings hide it, so its example's settings were tried.";
    } else if (tests.is_up_to_date() && rows.report.status() == TestStatus::pass) {
        words += " Turn on a mistake to see one fail.";
    }
    text("Hitlab's own rules, not your program", Ink::text, Font::strong);
    ImGui::SetCursorPosY(ImGui::GetCursorPosY() - px(5));
    text(words, Ink::faint, Font::small);
    draw_test_rows(bench.game(), rows, bench.panels().rows);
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
    // A presented lesson needs the room, and any lesson's last card invites by itself.
    if (!bench.session().lesson() ||
        (bench.mode != Mode::presenter && !bench.panels().lesson.is_at_the_end)) {
        draw_invitation(bench);
    }
    if (view.mystery || view.held) {
        text("The tests would give the answer away, so they wait.", Ink::faint);
    } else {
        draw_tests_of_our_rules(bench, view);
    }
}

} // namespace hitlab::gui
