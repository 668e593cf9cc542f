// The part of the Workbench that follows a lesson.

#include "gui/state/workbench.h"
#include "kit/bad_input.h"

#include <utility>

namespace hitlab::gui {

void Workbench::open(Document document, std::optional<std::size_t> step)
{
    const std::optional<std::string> warning = document.warning();
    if (document.steps.empty()) {
        load(document.at(0).scenario);
    } else {
        const auto lesson = std::make_shared<const Document>(std::move(document));
        const std::size_t kept = kept_step(lesson->origin);
        begin_step({lesson, step.value_or(std::min(kept, lesson->steps.size() - 1))});
    }
    if (warning) {
        tell(*warning + ".", Tone::bad);
    }
}

std::size_t Workbench::kept_step(const std::string& lesson) const
{
    const auto kept = progress.find(lesson);
    return is_answering() && kept != progress.end() ? kept->second.step : 0;
}

void Workbench::go_to_step(std::size_t step)
{
    if (!session().lesson() || step >= session().lesson()->lesson->steps.size()) {
        return;
    }
    const LessonPlace place{session().lesson()->lesson, step};
    if (place.step().scenario.game != &game()) {
        end_lesson(); // it moves on to the other game's session
    }
    begin_step(place);
}

void Workbench::begin_step(const LessonPlace& place)
{
    const Step& step = place.step();
    switch_to(*step.scenario.game);
    last_runs.on_offer = false; // the File menu still has them
    const bool is_same_lesson = session().lesson() && session().lesson()->lesson == place.lesson;
    LessonState& state = panels().lesson;
    state = {.watch = std::move(state.watch), .problem = is_same_lesson ? state.problem : ""};
    if (!is_same_lesson) {
        state.watch = place.lesson->file.empty()
                          ? nullptr
                          : std::make_unique<FileWatch>(place.lesson->file, wake_);
    }

    replace_run([&] { session().begin_step(place); });
    if (is_answering()) {
        LessonProgress& so_far = progress[place.lesson->origin];
        so_far.step = place.index;
        if (so_far.answer_to(step) != nullptr) {
            session().reveal();
        }
    }
    panels().overlays = step.overlays.empty() ? default_overlays(game()) : step.overlays;
    if (step.panel || mode == Mode::presenter) {
        panel = step.panel;
    }
}

void Workbench::answer(std::string words)
{
    const LessonPlace place = session().lesson().value();
    session().reveal(); // first, since it brings back a run that Undo has taken away
    panels().lesson.given = judge(place.step(), timeline().whole_scenario(), std::move(words));
    if (is_answering()) {
        progress[place.lesson->origin].answers[question_key(place.step())] = *panels().lesson.given;
    }
}

const GivenAnswer* Workbench::given_answer()
{
    const LessonPlace& place = session().lesson().value();
    if (panels().lesson.given) {
        return &*panels().lesson.given;
    }
    return is_answering() ? progress[place.lesson->origin].answer_to(place.step()) : nullptr;
}

void Workbench::page_forward()
{
    const std::optional<LessonPlace>& place = session().lesson();
    if (const auto marked = panels().lesson.marked_choice; marked && session().is_asking()) {
        answer(place->step().choices.at(*marked));
    } else if (session().is_asking()) {
        session().reveal();
    } else if (session().is_holding() || !place) {
        session().step_forward();
    } else if (place->is_last()) {
        panels().lesson.is_at_the_end = true;
    } else {
        go_to_step(place->index + 1);
    }
}

void Workbench::page_back()
{
    if (std::exchange(panels().lesson.is_at_the_end, false)) {
        return;
    }
    if (session().lesson()) {
        go_to_step(std::max<std::size_t>(session().lesson()->index, 1) - 1);
    } else if (timeline().cursor() > 0) {
        session().seek(timeline().cursor() - 1);
    }
}

void Workbench::start_lesson_again()
{
    progress[session().lesson().value().lesson->origin] = {};
    go_to_step(0);
}

void Workbench::end_lesson()
{
    session().end_lesson();
    panels().lesson = {};
    panels().overlays = default_overlays(game());
}

void Workbench::reload_lesson_if_saved()
{
    const LessonState& state = panels().lesson;
    if (!session().lesson() || !state.watch || !state.watch->was_saved()) {
        return;
    }
    work_on_files([this, old = session().lesson()->lesson]() -> Worker::Work {
        std::shared_ptr<const Document> lesson;
        std::string problem = "it has no [[step]]";
        try {
            lesson = std::make_shared<const Document>(old->read_again());
        } catch (const BadInput& error) {
            problem = error.what();
        }
        return [this, old, lesson, problem] {
            if (!session().lesson() || session().lesson()->lesson->origin != old->origin) {
                return; // it was left while it was being read
            }
            if (lesson && !lesson->steps.empty()) {
                follow_the_saved_lesson(lesson);
            } else {
                panels().lesson.problem = problem;
                notice.reset(); // it may be about the save before
            }
        };
    });
}

// Its author stays on the step, and on the answer if that was showing.
void Workbench::follow_the_saved_lesson(const std::shared_ptr<const Document>& lesson)
{
    const LessonPlace old = *session().lesson();
    const bool was_revealed = !old.step().ask.empty() && !session().is_asking();
    const LessonPlace place{lesson, std::min(old.index, lesson->steps.size() - 1)};
    if (place.step().scenario.game != &game()) {
        end_lesson();
    }
    begin_step(place);
    if (was_revealed) {
        session().reveal();
    }
    tell("This is the lesson as you just saved it.");
}

} // namespace hitlab::gui
