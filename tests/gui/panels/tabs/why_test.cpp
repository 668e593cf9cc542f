#include "catalog.h"
#include "core/run/merged_rule.h"
#include "gui/driver.h"

#include <doctest/doctest.h>

using namespace hitlab;
using namespace hitlab::tests;

namespace {

void check_pair_is_in_view(Driver& app, const Mistake& mistake, Language language)
{
    CHECK(app.is_whole("wrong and right"));
    const Comparison pair =
        compare(app.bench.game(), app.bench.panels().functions(), mistake).value();
    for (const MergedLine& each :
         merged(pair.wrong->lines(language), pair.right->lines(language))) {
        const std::string line = text_of(each.line.tokens);
        if (each.version != Version::both && line.find_first_not_of(" {}") != std::string::npos) {
            CHECK_MESSAGE(app.sees(line.substr(line.find_first_not_of(' '))), line);
        }
    }

    // A line whose values had to go under it would be twice as high. Big type may need that.
    const View view = app.bench.view();
    for (const Reading& reading : view.answer->readings) {
        if (pair.wrong->holds(reading.site) && app.bench.mode != Mode::presenter) {
            const Area row = app.area_of(reading.site.code);
            CHECK_MESSAGE(row.last.y - row.first.y < 28, std::string(reading.site.code));
        }
    }
}

} // namespace

TEST_SUITE_BEGIN("gui");

TEST_CASE("why: every mistake and its right rule fit 1280 by 720 in both languages and modes")
{
    for (const Mode mode : {Mode::workbench, Mode::presenter}) {
        Driver app("game='target'", mode);
        for (const Game& game : all_games()) {
            for (const Mistake& mistake : game.mistakes) {
                app.bench.load(example_of(game, mistake));
                app.bench.panel = Panel::why;
                for (const Language language : {Language::python, Language::cpp}) {
                    INFO(mistake.id << (language == Language::cpp ? " in C++" : " in Python")
                                    << (mode == Mode::presenter ? ", presented" : ""));
                    app.bench.preferences.why_language = language;
                    app.wait(9);
                    check_pair_is_in_view(app, mistake, language);
                }
            }
        }
    }
}

TEST_CASE("why: it starts in the assignment's language and remembers another")
{
    CHECK(Driver("game='klunk'\ninputs=['up']").sees("bool may_move(Circle circle, Box edge){"));

    Driver app("game='target'\ninputs=['fire 67 9']\nsettings={speed=0}");
    CHECK(app.sees("def is_hit(end, target):left_ok = end.x >= target.left105.5 >= 100  yes"));
    app.click("C++");
    CHECK(app.sees("bool left_ok = end.x >= target.left;105.5 >= 100  yes"));
    CHECK(gui::parse_preferences(gui::to_ini(app.bench.preferences)).why_language == Language::cpp);
    app.click("Python");
    CHECK(gui::parse_preferences(gui::to_ini(app.bench.preferences)).why_language ==
          Language::python);
    CHECK_FALSE(gui::parse_preferences("[Hitlab][Layout]\nZoom=150\nDark=1\n").why_language);
}

TEST_CASE("why: a value whose line is not shown says what it is")
{
    Driver app("game='numbers'\nseed=1240\ninputs=['click 0 0', 'click 0 0']");
    app.click("Also ran: find_due");
    CHECK(app.sees("return duedue.value = 9"));
}

TEST_SUITE_END();
