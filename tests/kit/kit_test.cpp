#include "kit/bad_input.h"
#include "kit/label_layout.h"
#include "kit/number_text.h"
#include "kit/parameter.h"
#include "kit/random.h"
#include "kit/trace.h"
#include "kit/transcript.h"

#include <doctest/doctest.h>

#include <cmath>

using namespace hitlab;

TEST_SUITE_BEGIN("kit");

TEST_CASE("random: it is SplitMix64")
{
    Random random(1234567); // the generator's published test vector
    CHECK(random.next() == 6457827717110365317U);
    CHECK(random.next() == 3203168211198807973U);
}

TEST_CASE("watch: each comparison gives its result and records both sides")
{
    Trace trace = Trace::recording();
    const double two = 2;
    const std::vector<bool> results{WATCH(two + 1 < 3), WATCH(two + 1 <= 3), WATCH(two > 3),
                                    WATCH(two >= 3),    WATCH(two == 2),     WATCH(two != 2)};
    CHECK(results == std::vector<bool>{false, true, false, false, true, false});
    REQUIRE(trace.readings().size() == 6);
    CHECK(std::string(trace.readings()[1].site.code) == "two + 1 <= 3");
    CHECK(trace.readings()[1].values() == "3 <= 3");
    CHECK(trace.readings()[3].values() == "2 >= 3");
}

TEST_CASE("watch: a condition with && or || is recorded whole and still short-circuits")
{
    Trace trace = Trace::recording();
    const double two = 2;
    const bool yes = true;
    int calls = 0;
    const auto called = [&calls] { return ++calls > 0; };
    const std::vector<bool> results{WATCH(two > 1 && two > 3), WATCH(two > 3 || two > 1),
                                    WATCH(yes && two > 3), WATCH(two > 3 && called())};
    CHECK(results == std::vector<bool>{false, true, false, false});
    CHECK(calls == 0);
    REQUIRE(trace.readings().size() == 4);
    for (std::size_t index = 0; index < 4; ++index) {
        CHECK(trace.readings()[index].result == results[index]);
        CHECK(trace.readings()[index].values() == (results[index] ? "true" : "false"));
    }
}

TEST_CASE("transcripts: what differs between two verdicts has a name")
{
    using Differences = std::vector<std::string_view>;
    const Verdict miss{.outcome = {"miss"}, .spot = Point{1, 2}, .facts = {{{"the hint", 1}}}};
    Verdict other = miss;
    CHECK(differences(miss, other).empty());
    other.facts[0] = {};
    CHECK(differences(miss, other) == Differences{"the hint"});
    CHECK(differences(miss, {.outcome = {"hit"}, .extras = 4, .facts = miss.facts}) ==
          Differences{"the outcome", "the place", "what is shown"});
    CHECK(first_difference({miss, miss, miss}, {miss, other, other}) == 1);
    CHECK_FALSE(first_difference({miss}, {miss}).has_value());
}

TEST_CASE("watch: a note is rounded, unless that would hide a sum's drift")
{
    CHECK(Reading{.left = 0.7 + 0.7 + 0.7}.values() == "2.0999999999999996");
    CHECK(Reading{.left = 2.1}.values() == "2.1");
    CHECK(Reading{.left = 2.1049}.values() == "2.1");
}

TEST_CASE("watch: a bool and a note are recorded only while recording")
{
    const auto use = [](Trace trace) {
        const bool flag = true;
        CHECK(WATCH(flag));
        CHECK(NOTE(6 * 7) == 42);
        return trace.readings();
    };
    CHECK(use(Trace()).empty());
    CHECK(use(Trace::recording()).front().values() == "true");
    CHECK_FALSE(use(Trace::recording()).back().result.has_value());
}

TEST_CASE("watch: rounding never shows a contradiction")
{
    const auto values = [](double left, double right) {
        return Reading{{}, left, "<=", right, left <= right}.values();
    };
    CHECK(values(248.5363, 250) == "248.54 <= 250");
    CHECK(values(5.0004, 5) == "5.0004 <= 5");
    CHECK(values(-1e-9, 0) == "-0.000000001 <= 0");
    CHECK(values(std::nextafter(5.0, 6.0), 5) == "5.000000000000001 <= 5");
}

TEST_CASE("parameter: it refuses what it would have to hold")
{
    constexpr Parameter count{.id = "count", .limits = {1, 100}, .kind = Kind::whole};
    CHECK(count.held(1000) == 100);
    CHECK_THROWS_WITH_AS(count.checked(2.5), "count must be a whole number from 1 to 100, not 2.5",
                         BadInput);
    CHECK_THROWS_AS(count.checked(std::nan("")), BadInput);

    constexpr Parameter angle{.limits = {0, 360}, .notch = 0.1, .kind = Kind::angle};
    CHECK(angle.checked(427) == 427);
    CHECK(angle.snapped(-0.12) == 359.9);
}

TEST_CASE("labels: they never touch each other or leave the canvas")
{
    LabelLayout layout({0, 0, 500, 500}, 7);
    Random random(1);
    std::vector<Box> placed;
    for (int tries = 0; tries < 300; ++tries) {
        const Point anchor{random.decimal(0, 500), random.decimal(0, 500)};
        if (const std::optional<Box> box = layout.place(anchor, {random.decimal(20, 120), 16})) {
            REQUIRE(contains({-1e-9, -1e-9, 500 + 1e-9, 500 + 1e-9}, {box->left, box->bottom}));
            REQUIRE(contains({-1e-9, -1e-9, 500 + 1e-9, 500 + 1e-9}, {box->right, box->top}));
            for (const Box other : placed) {
                REQUIRE((box->right < other.left || other.right < box->left ||
                         box->top < other.bottom || other.top < box->bottom));
            }
            placed.push_back(*box);
        }
    }
    CHECK(placed.size() > 50);
}

TEST_SUITE_END();
