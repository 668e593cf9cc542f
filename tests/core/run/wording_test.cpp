// Sentences are read back as a student would read them: by their figures alone.

#include "core/run/view.h"
#include "core/text/typed_number.h"
#include "kit/number_text.h"
#include "support/player.h"

#include <doctest/doctest.h>

using namespace hitlab;
using namespace hitlab::tests;

namespace {

std::vector<double> figures_in(const std::string& sentence)
{
    std::vector<double> figures;
    for (std::size_t from = sentence.find_first_of("-0123456789"); from != std::string::npos;) {
        const std::size_t to = sentence.find_first_not_of("-.0123456789", from);
        const std::string word = sentence.substr(from, to - from);
        figures.push_back(parse_number(word.substr(0, word.find_last_not_of('.') + 1)));
        from = sentence.find_first_of("-0123456789", to);
    }
    return figures;
}

// From a pixel to a billionth of one, to either side, or nothing.
double a_hair(Random& random)
{
    return random.between(-1, 1) * std::pow(10, random.decimal(-9, 0));
}

void check_where_it_ended(const std::string& sentence, Box target)
{
    const auto says = [&](const char* words) { return sentence.find(words) != std::string::npos; };
    const std::vector<double> figures = figures_in(sentence);
    if (says("went through")) {
        CHECK(figures.at(0) > 0);
        return;
    }
    const Point end{figures.at(0), figures.at(1)};
    CHECK(says("left of") == (end.x < target.left));
    CHECK(says("right of") == (end.x > target.right));
    CHECK(says("below") == (end.y < target.bottom));
    CHECK(says("above") == (end.y > target.top));
    CHECK(says("inside") == (end.x > target.left && end.x < target.right && end.y > target.bottom &&
                             end.y < target.top));
    const double away = std::hypot(std::max({target.left - end.x, end.x - target.right, 0.0}),
                                   std::max({target.bottom - end.y, end.y - target.top, 0.0}));
    if (away > 0) {
        CHECK(figures.at(2) > 0);
        CHECK(figures.at(2) == about(away, 0.0125));
    }
}

Scenario run_under(std::string_view game, std::string_view mistake, const Example& run)
{
    Scenario scenario = play_example(fresh_scenario(game_named(game), 1), run);
    choose_mistake(scenario, mistake);
    return scenario;
}

std::string detail_of(const Scenario& scenario)
{
    return final_moment(scenario).report.detail;
}

} // namespace

TEST_SUITE_BEGIN("core");

TEST_CASE("wording: where a shot ended agrees with the figures that are shown")
{
    Random random(3);
    for (int round = 0; round < 2000; ++round) {
        Player player("target",
                      {{"target_x", 100 + a_hair(random)}, {"target_y", 200 + a_hair(random)}});
        const std::vector<double> edges = figures_in(player.detail());
        const Box target{edges.at(0), edges.at(2), edges.at(1), edges.at(3)};
        const double x = target.left + 12.5 * random.below(3) + a_hair(random);
        const double y = target.bottom + 12.5 * random.below(3) + a_hair(random);
        player.fire(std::atan2(y, x) * 180 / pi, std::hypot(x, y) / 30);
        INFO(player.detail());
        check_where_it_ended(player.detail(), target);
    }
}

TEST_CASE("wording: how far a click was agrees with the figures that are shown")
{
    Random random(4);
    for (int round = 0; round < 2000; ++round) {
        const double radius = 5 + a_hair(random);
        Player player("numbers", {{"hit_radius", radius}}, 1240); // 9 is at (206, 126)
        const double shown_radius = figures_in(player.click({0, 0}).detail()).at(0);
        const Point offset = point_at(random.decimal(0, 360), radius + a_hair(random));
        player.click({206 + offset.x, 126 + offset.y});
        INFO(player.detail() << " The radius is " << exact(radius));
        const std::vector<double> figures = figures_in(player.detail());
        CHECK((figures.at(0) <= shown_radius) == (player.outcome() == "good"));
        if (player.outcome() == "oops") {
            CHECK(figures.at(2) > 0);
            CHECK(figures.at(2) == about(figures.at(0) - shown_radius, 0.0101));
        }
    }
}

TEST_CASE("wording: an Oops names what was under the click")
{
    Player player("numbers", {}, 1240); // 9 is at (206, 126) and 10 at (123, 316)
    player.click({0, 0});
    CHECK(player.click({206, 132}).detail() ==
          "On the number, but outside its circle: the click was 6 px from 9, the number that is "
          "due. That is 1 px too far.");
    CHECK(player.click({214, 126}).detail().starts_with("Empty space")); // one digit is narrower
    CHECK(
        player.click({131, 316}).detail().starts_with("Wrong number: you clicked on 10, outside"));
    CHECK(player.click({124, 316}).detail().starts_with("Wrong number: you clicked 10."));

    const Scenario as_text = run_under("numbers", "text_order",
                                       {.seed = 1240, .inputs = {"click 0 0", "click 206 126"}});
    CHECK(detail_of(as_text).find("from 10, the number that the mistake wants") !=
          std::string::npos);
}

TEST_CASE("wording: a rate is 0% or 100% only if it is")
{
    CHECK(percent(0) == "0%");
    CHECK(percent(1e-7) == "<0.0001%");
    CHECK(percent(0.99999) == ">99.99%");
    CHECK(percent(1) == "100%");
}

TEST_CASE("wording: the example of hints_from_xy gives a hint that no shot bears out")
{
    const Game& game = game_named("target");
    const Scenario example = example_of(game, game.mistakes.at(4));
    REQUIRE(final_moment(example).report.hints.at(0) == "Try a smaller angle");
    CHECK(example.inputs.at(0).values[0] < 63.43); // where the good angles start
}

TEST_CASE("history: a row has its hints and is good only if it is known to be right")
{
    Scenario scenario = run_under("target", "no_upper_bounds",
                                  {.inputs = {"fire 67 9.5", "fire 67 10", "fire 50 3"}});
    const View known(scenario);
    CHECK(known.row(0).tone == Tone::good);
    CHECK(known.row(1).verdict.value().outcome.id == "hit");
    CHECK(known.row(1).tone == Tone::neutral);
    CHECK(known.row(2).hints == std::vector<std::string>{"Try a greater angle", "Use more force"});

    scenario.mystery = 1;
    CHECK(View(scenario).row(0).tone == Tone::neutral);
    CHECK(View(scenario).row(1).tone == Tone::neutral);
}

TEST_SUITE_END();
