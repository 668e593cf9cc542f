#include "core/text/input_line.h"
#include "kit/bad_input.h"
#include "support/player.h"

#include <doctest/doctest.h>

using namespace hitlab;
using namespace hitlab::tests;
using doctest::Contains;

namespace {

std::string read(std::string_view game, std::string_view line, Times times = {})
{
    const std::optional<Input> input = parse_input(game_named(game), line, times);
    return input ? to_text(game_named(game), *input) : "nothing";
}

} // namespace

TEST_SUITE_BEGIN("core");

TEST_CASE("input lines: however people type them they mean the same")
{
    for (const std::string line :
         {"fire 67 9.5", "  FIRE \t 67   9.5\r", "fire 67, 9.5", "fire 67,9.5", "fire 67 9,5",
          "fire 67, 9,5", "f 67 9.50 # at last", "fire(67, 9.5)", "fire [67, 9.5]",
          "fire 67\u00B0,9.5", "\uFEFFfire +67 95e-1", "fire\u00A067\u00B0 9.5"}) {
        CAPTURE(line);
        CHECK(read("target", line) == "fire 67 9.5");
    }
    CHECK(read("target", "fire \u22125 1") == "fire -5 1");
    CHECK(read("target", "fire 0,125 1") == "fire 0.125 1");
    CHECK(read("numbers", "click 100,200") == "click 100 200 0");
    CHECK(read("numbers", "click 10,20,3") == "click 10 20 3");
    CHECK(read("numbers", "click 120,44 1.5") == "click 120 44 1.5");
    CHECK(read("target", "fire 67,5, 9,5") == "fire 67.5 9.5");
    CHECK(read("klunk", "U") == "up");
    CHECK(read("klunk", " \r") == "nothing");
    CHECK(read("klunk", "# a comment") == "nothing");
}

TEST_CASE("input lines: a bad one is refused with its cause")
{
    const std::vector<std::pair<std::string, const char*>> refusals{
        {"fire nan 5", "angle: 'nan' is not a finite number"},
        {"fire inf 5", "not a finite number"},
        {"fire 1e999 5", "not a finite number"},
        {"fire 67 9.5x", "force: '9.5x' is not a number"},
        {"fire 0x10 5", "is not a number"},
        {"fire 1,000 5", "ambiguous: write 1000 or 1.000"},
        {"fire 1,000 9.5", "ambiguous"},
        {"fire 67\u00B030 9", "is not a number"},
        {"fire 67\u00B05", "expected"},
        {"fire 67 11", "force must be a number from 1 to 10, not 11"},
        {"fire 67,9", "put a space between values"},
        {"fire 1 2 3", "expected 'fire ANGLE FORCE'"},
        {"fier 67 9", "did you mean 'fire'?"},
        {std::string("f\0i\0", 4), "UTF-8"},
        {std::string(4097, ' '), "4 KB"}};
    for (const auto& refusal : refusals) {
        CHECK_THROWS_WITH_AS(read("target", refusal.first), Contains(refusal.second), BadInput);
    }
}

TEST_CASE("input lines: a click takes the clock's time unless it has its own")
{
    CHECK(read("numbers", "click 1 2", {3, 4.5}) == "click 1 2 4.5");
    CHECK(read("numbers", "click 1 2 3.25", {3, 4.5}) == "click 1 2 3.25");
    CHECK_THROWS_WITH_AS(read("numbers", "click 1 2 2", {3, 4.5}), Contains("cannot go back"),
                         BadInput);
}

TEST_SUITE_END();
