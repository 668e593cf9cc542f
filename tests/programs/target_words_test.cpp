#include "catalog.h"
#include "target/testing/reading/meaning.h"
#include "target/testing/reading/stated_range.h"

#include <doctest/doctest.h>

namespace hitlab::target {
namespace {

Dictionary target_dictionary()
{
    std::string_view text;
    for (const Game& game : all_games()) {
        for (const EmbeddedFile& file : game.files) {
            text = game.id == "target" && file.name.ends_with("words.txt") ? file.bytes : text;
        }
    }
    return Dictionary(text);
}

std::string summary_of(const Meaning& meaning)
{
    constexpr std::array names{"+angle",  "-angle", "+force", "-force", "higher", "lower",
                               "farther", "nearer", "left",   "right",  "where"};
    std::string summary = std::string(meaning.hit ? " hit" : "") + (meaning.miss ? " miss" : "");
    constexpr std::array marks{"?", "~", ""}; // likely, unnamed and certain
    for (const auto& [way, certainty] : meaning.ways) {
        summary += std::string(" ") + names.at(static_cast<std::size_t>(way)) +
                   marks.at(static_cast<std::size_t>(certainty));
    }
    if (summary.empty()) {
        return meaning.clarity == Clarity::understood ? "nothing" : "unread";
    }
    return summary.substr(1);
}

} // namespace

TEST_CASE("target tests: sentences are read as a person would read them")
{
    const Dictionary dictionary = target_dictionary();
    const std::vector<std::pair<std::string, std::string>> cases{
        {"Target hit!", "hit"},
        {"You hit the target in 3 tries.", "hit"},
        {"\033[32mHIT!\033[0m", "hit"},
        {"Thanks for playing Hit the Target", "nothing"},
        {"Try again to hit the target", "nothing"},
        {"You hit the ground", "unread"},
        {"You didn't hit it", "miss"},
        {"You almost hit the target", "miss"},
        {"You failed to hit the target", "miss"},
        {"Hit: False", "miss"},
        {"You mised!", "miss"},
        {"Try a greator angel", "+angle?"},
        {"Lower the angle to go farther", "-angle"},
        {"Too much force", "-force"},
        {"A little too much power", "-force"},
        {"Use a little more force", "+force"},
        {"You need much less speed", "-force"},
        {"Not enough force", "+force"},
        {"The angle is not high enough", "+angle"},
        {"The angle is not low enough", "-angle"},
        {"Don't use so much power", "-force"},
        {"You used more force than needed", "-force"},
        {"Your angle is too low, raise it", "+angle"},
        {"Angle: too big", "-angle"},
        {"angle too low try less force", "+angle -force"},
        {"Increase the angle and decrease the force", "+angle -force"},
        {"Reduce the angle and the force", "-angle -force"},
        {"Increase the angle and keep the force", "+angle"},
        {"The angle is right, but shoot harder", "+force"},
        {"Missed - use more force", "miss +force"},
        {"Adjust your angle", "nothing"},
        {"Increase or decrease the angle", "unread"},
        {"Make the angle higher or lower", "unread"},
        {"Do not increase the angle", "unread"},
        {"Your angle is greater than the target's", "unread"},
        {"If it falls short, use more force", "+force? farther?"},
        {"Try an angle near 67", "unread"},
        {"Aim higher", "higher"},
        {"Too far left", "right~"},
        {"You fell short", "farther~"},
        {"It landed above the target", "where?"},
        {"2 tries left", "nothing"},
        {"Цель поражена!", "hit"},
        {"Вы не попали", "miss"},
        {"ПОПРОБУЙТЕ УГОЛ ПОБОЛЬШЕ", "+angle"},
        {"Слишком большая сила", "-force"},
        {"Не хватает силы", "+force"},
        {"Угол больше, чем нужно", "-angle"},
        {"Уменьшите угол и увеличьте скорость", "-angle +force"},
        {"Más fuerza", "unread"},
        {"Be less gentle", "+force"},
        {"Force ↓", "-force"},
        {"🎯 Angle: ⬆️", "+angle"},
        {">>> Use less force <<<", "-force?"},
        {"🚫 more force", "+force?"},
        {"Change your angle by -7.5 degrees", "-angle?"},
        {"force +", "+force?"},
        {"The angle must be greater than 63", "+angle?"},
        {"Нужен угол больше чем 63", "+angle?"},
        {"Not so hard", "-force?"},
        {"You're using too much force", "-force"},
        {"You are aiming too high", "lower"},
        {"You are not aiming high enough", "higher"},
        {"Don't aim so low", "higher"},
        {"Too much force?", "-force?"},
        {"Force -> more", "+force?"},
        {"Angle => decrease", "-angle?"},
        {"Угол больше чем у цели", "-angle?"},
        {"Keep it up!", "higher?"},
        {"Use less force. Keep it up!", "-force higher?"},
        {"More power to you!", "+force?"},
        {"You missed, shooter!", "miss nearer?"},
        {"A bullseye awaits", "unread"},
        {"Use great force", "unread"},
        {"Force", "unread"},
        {"Too close", "unread"},
        {"Aim closer", "unread"},
        {"Angle: 50", "nothing"},
        {"You missed by 12.5", "miss"}};
    for (const auto& each : cases) {
        INFO(each.first);
        CHECK(summary_of(meaning_of(each.first, dictionary, {})) == each.second);
    }
}

TEST_CASE("target tests: a saying settles its own words, and wins over the dictionary")
{
    const Dictionary dictionary = target_dictionary();
    const std::vector<Saying> sayings{{"más fuerza", "more force"}, {"Too high", "nothing"}};
    CHECK(summary_of(meaning_of("Missed. Más fuerza!", dictionary, sayings)) == "miss +force");
    CHECK(summary_of(meaning_of("Too high", dictionary, sayings)) == "nothing");
}

TEST_CASE("target tests: a range is read from a question")
{
    const Dictionary dictionary = target_dictionary();
    CHECK(range_stated_in("Force (1-10): ", dictionary) == Range{1, 10});
    CHECK(range_stated_in("Shot 2. Force from 0.5 to 20: ", dictionary) == Range{0.5, 20});
    CHECK(range_stated_in("Angle between -180 and 180", dictionary) == Range{-180, 180});
    CHECK(range_stated_in("Угол от 0 до 90", dictionary) == Range{0, 90});
    CHECK(!range_stated_in("Angle (0 is east and 90 is north)", dictionary));
}

} // namespace hitlab::target
