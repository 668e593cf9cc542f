#include "catalog.h"
#include "core/files/sources.h"
#include "gui/driver.h"
#include "support/scratch.h"

#include <doctest/doctest.h>

#include <set>

using namespace hitlab;
using namespace hitlab::tests;

TEST_SUITE_BEGIN("gui");

TEST_CASE("built-in lessons: each has answers, notes and a step on the tests")
{
    for (const BuiltInLesson& lesson : built_in_lessons(all_games())) {
        const std::vector<Step> steps = parse_document(lesson.text, all_games()).steps;
        std::set<std::ptrdiff_t> places_of_answers;
        for (const Step& step : steps) {
            CAPTURE(step.title);
            CHECK_FALSE(step.notes.empty());
            CHECK(step.answer.empty() == step.ask.empty());
            CHECK(step.then.empty() == step.ask.empty());
            CHECK_FALSE(fault_in_question(step));
            if (!step.choices.empty()) {
                places_of_answers.insert(choice_that_says(step, step.answer) - step.choices.data());
            }
        }
        CHECK(places_of_answers.size() >= 3);
        CHECK(steps.back().panel == Panel::tests);
    }
}

TEST_CASE("built-in lessons: a presenter's smallest screen holds every choice")
{
    for (const BuiltInLesson& lesson : built_in_lessons(all_games())) {
        Driver app(std::string(lesson.text), Mode::presenter);
        const std::vector<Step> steps = app.bench.session().lesson()->lesson->steps;
        for (std::size_t index = 0; index < steps.size(); ++index) {
            CAPTURE(steps[index].title);
            if (!steps[index].choices.empty()) {
                app.bench.go_to_step(index);
                app.settle();
                CHECK(app.is_whole(steps[index].choices.back()));
                CHECK_FALSE(app.sees(steps[index].then));
                CHECK_FALSE(app.sees(steps[index].notes));
            }
        }
    }
}

TEST_CASE("handout: the File menu makes it a picture a frame, and leaves the question open")
{
    const Scratch scratch;
    Driver app("game='klunk'\n[[step]]\nask='Where?'\nanswer='North'\ninputs=['up']");
    app.bench.dialogs.folder = scratch.folder();
    app.choose("File", "Save answer key...");
    app.press(ImGuiKey_Enter);
    app.wait(1);
    CHECK(read_file(scratch.path("klunk-key.html")).find("Answer: North") != std::string::npos);
    CHECK(app.bench.session().is_asking());

    app.bench.handout = Handout(*app.bench.session().lesson()->lesson, Edition::key,
                                scratch.path("no folder/key.html"));
    app.frame();
    CHECK(app.bench.handout.value().pictures_left() == 1);
    app.frame();
    app.frame();
    CHECK_FALSE(app.bench.handout);
    CHECK(app.bench.notice.value().tone == Tone::bad);
}

TEST_SUITE_END();
