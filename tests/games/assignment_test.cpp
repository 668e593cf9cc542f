// The very tests that `hitlab test` runs on a student's program, here on Hitlab's own rules.

#include "core/testing/report_text.h"
#include "support/player.h"

#include <doctest/doctest.h>

using namespace hitlab;
using namespace hitlab::tests;

namespace {

void check_the_assignment(std::string_view id)
{
    const Game& game = game_named(id);
    const TestReport report = test_own_rules(game, {Settings(game.settings), chosen_mistake});
    CHECK(report.results.size() == game.assignment->tests.size());
    for (const TestResult& result : report.results) {
        CHECK_MESSAGE(result.status == TestStatus::pass, result_text(result));
    }
}

} // namespace

TEST_CASE("numbers assignment: every test of hitlab test passes" * doctest::test_suite("numbers"))
{
    check_the_assignment("numbers");
}

TEST_CASE("target assignment: every test of hitlab test passes" * doctest::test_suite("target"))
{
    check_the_assignment("target");
}

TEST_CASE("klunk assignment: every test of hitlab test passes" * doctest::test_suite("klunk"))
{
    check_the_assignment("klunk");
}
