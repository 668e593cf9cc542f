// HITLAB_MONKEY_EVENTS and HITLAB_MONKEY_SEED change the run. The seed fixes the events, but new
// boards and how far other threads get in a frame still vary.

#include "catalog.h"
#include "gui/monkey.h"
#include "support/variable.h"

#include <doctest/doctest.h>

#include <ctime>
#include <set>

using namespace hitlab;
using namespace hitlab::tests;

namespace {

constexpr unsigned long usual_events = 1800; // enough for every lesson and every draft

struct Seen {
    void note(const Driver& app)
    {
        for (const auto& widget : app.widgets) {
            widgets.insert(widget.first);
        }
        const gui::Workbench& bench = app.bench;
        if (bench.session().lesson()) {
            lessons.insert(bench.session().lesson()->lesson->origin);
        }
        if (bench.program() != nullptr &&
            !bench.program()->session.tests.report().results.empty()) {
            tested.insert(bench.program()->session.assignment()->id);
        }
        has_an_answer |= std::any_of(bench.progress.begin(), bench.progress.end(),
                                     [](const auto& each) { return !each.second.answers.empty(); });
    }

    std::set<std::string> widgets;
    std::set<std::string> lessons;
    std::set<std::string_view> tested; // the games of programs that had results
    bool has_an_answer = false;
};

} // namespace

TEST_CASE("monkey: random use never breaks the workbench" * doctest::test_suite("gui"))
{
    const unsigned long events = from_environment("HITLAB_MONKEY_EVENTS", usual_events);
    const std::clock_t start = std::clock();
    Monkey monkey(from_environment("HITLAB_MONKEY_SEED", 1));
    const gui::Workbench& bench = monkey.app.bench;
    Seen seen;
    for (unsigned long event = 0; event < events; ++event) {
        CAPTURE(event);
        monkey.act();
        if (event % 10 == 0) {
            seen.note(monkey.app);
        }
        if (event % 100 == 0) { // whatever state it has reached can be saved and opened again
            const Scenario run = bench.timeline().whole_scenario();
            REQUIRE(parse_document(to_toml(run), all_games()).at(0).scenario == run);
        }
    }
    MESSAGE(events << " events took " << static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC
                   << " s of CPU time. The slowest frame took " << monkey.slowest.milliseconds
                   << " ms: " << monkey.slowest.on_screen);
    if (events >= usual_events) {
        CHECK(seen.widgets.size() > 100);
        CHECK(seen.lessons.size() >= 3);
        CHECK(seen.tested.size() >= 3);
        CHECK(seen.has_an_answer);
    }
}

TEST_CASE("monkey: nor does it break an assignment or a class" * doctest::test_suite("gui"))
{
    const unsigned long events = from_environment("HITLAB_MONKEY_EVENTS", usual_events) / 9;
    Monkey monkey(from_environment("HITLAB_MONKEY_SEED", 1));
    monkey.keep_to_a_class();
    std::set<gui::Page> pages;
    for (unsigned long event = 0; event < events; ++event) {
        CAPTURE(event);
        monkey.act();
        pages.insert(monkey.app.bench.page());
    }
    CHECK(pages.contains(gui::Page::assignment));
    CHECK(pages.contains(gui::Page::wall));
    CHECK(pages.contains(gui::Page::program));
}
