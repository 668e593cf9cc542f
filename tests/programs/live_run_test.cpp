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
    const std::unique_ptr<Runner> runner = runner_for(
        read_program(path_of(scratch.write(name, source)), all_games()), never, Tracing::on);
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

TEST_SUITE_END();

} // namespace hitlab::tests
