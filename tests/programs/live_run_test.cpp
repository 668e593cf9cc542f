#include "catalog.h"
#include "core/programs/live_run.h"
#include "core/programs/program_files.h"
#include "support/scratch.h"

#include <doctest/doctest.h>

namespace hitlab::tests {
namespace {

// Twice, since the window shows a report only if it comes a while after the one before.
bool reports_twice_while_it_runs(const std::string& name, const std::string& source)
{
    const CancelFlag never = false;
    const Scratch scratch;
    const std::unique_ptr<Runner> runner =
        runner_for(read_program(path_of(scratch.write(name, source)), all_games()), never,
                   Extras::sliders_and_tracing);
    LiveRun run(*runner, {.tracing = Tracing::on});
    run.go_on(0);
    run.go_on(0);
    const auto is_said = [](const SharedEvent& event) { return event->as<Said>() != nullptr; };
    return !run.state().has_ended() && std::ranges::any_of(run.take_news().events, is_said);
}

} // namespace

TEST_SUITE_BEGIN("programs");

TEST_CASE("a live program: what it did before an endless loop is shown before the loop is ended")
{
    CHECK(reports_twice_while_it_runs("mine.py", "print('Hi')\nwhile True:\n    pass\n"));
    CHECK(reports_twice_while_it_runs("main.cpp", R"(#include "ccc_win.h"
#include <iostream>
int ccc_win_main()
{
    std::cout << "Hi\n";
    int count = 0;
    while (count < 10) {}
    return 0;
}
)"));
}

TEST_CASE("a live program: an endless loop is ended with its variables and its comparison" *
          doctest::test_suite("process"))
{
    const CancelFlag never = false;
    const std::unique_ptr<Runner> runner = runner_for(
        program_from("mine.py", "count = 0\nwhile count < 5:\n    pass\n", all_games()), never);
    LiveRun run(*runner, {.tracing = Tracing::on});
    while (run.go_on(0)) {
    }
    CHECK(run.state().ending == Ending::limit);
    const RunNews news = run.take_news();
    REQUIRE_FALSE(news.events.empty());
    CHECK(news.events.back()->state->variables.at(0).value == "0");
    CHECK(news.events.back()->state->comparisons.at(0).values == "0 < 5");
}

TEST_SUITE_END();

} // namespace hitlab::tests
