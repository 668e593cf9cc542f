#include "catalog.h"
#include "core/run/game_check.h"
#include "core/text/names.h"
#include "support/player.h"

#include <doctest/doctest.h>

using namespace hitlab;
using namespace hitlab::tests;

namespace {

std::string faults_of(const Game& game)
{
    const std::vector<std::string> faults = faults_in_game(game);
    return joined({faults.begin(), faults.end()}, "\n");
}

} // namespace

TEST_SUITE_BEGIN("core");

TEST_CASE("every game: it is put together as the kit needs")
{
    for (const Game& game : all_games()) {
        const std::string faults = faults_of(game);
        CHECK_MESSAGE(faults.empty(), "games/" << game.id << ":\n" << faults);
    }
}

TEST_CASE("the game check: it names each fault")
{
    Game game = game_named("target");
    std::string expected;
    SUBCASE("a mistake of the wrong type")
    {
        game.mistakes[1].rules = 42;
        expected = "mistake 'or_for_and': its .rules has another type";
    }
    SUBCASE("a mistake outside its namespace")
    {
        game.mistakes[1].id = "or_and";
        expected = "mistake 'or_and': Why needs its function in `namespace or_and`";
    }
    SUBCASE("an example that shows nothing")
    {
        game.mistakes[1].example = {.inputs = {"fire 67 9.5"}};
        expected = "mistake 'or_for_and': its example does not expose it";
    }
    SUBCASE("a function that Why cannot find")
    {
        std::erase_if(game.files,
                      [](const EmbeddedFile& file) { return file.name == "rules.cpp"; });
        expected = "'end.x >= target.left': Why cannot find its function";
    }
    SUBCASE("the action with values is not the first")
    {
        game.actions.insert(game.actions.begin(), {"wait", Control::up});
        expected = "action 'fire': an action with values, or a click, must come first";
    }
    SUBCASE("an outcome that is not listed")
    {
        game.outcomes.pop_back();
        expected = "outcome 'miss': the game's .outcomes lacks it";
    }
    SUBCASE("a setting that is not listed")
    {
        game.settings.pop_back();
        expected = "the game's .settings list lacks speed";
    }
    const std::string faults = faults_of(game);
    CHECK_MESSAGE(faults.find(expected) != std::string::npos, faults);
}

TEST_SUITE_END();
