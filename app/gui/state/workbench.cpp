#include "gui/state/workbench.h"

namespace hitlab::gui {

Workbench::Workbench(const Opening& opening, Wake wake, std::map<std::string, LessonProgress> kept,
                     RecentPrograms opened_lately)
    : mode(opening.mode), progress(std::move(kept)), recent(std::move(opened_lately)),
      games_(opening.games), wake_(std::move(wake)), file_worker_(wake_)
{
    // What Hitlab starts with is no edit, so there is nothing to undo.
    const Scenario* first =
        opening.document ? &opening.document->at(opening.step.value_or(0)).scenario : nullptr;
    for (const Game& each : games_) {
        const bool is_first = first != nullptr && first->game == &each;
        sessions_.emplace_back(is_first ? *first : fresh_scenario(each, random_seed()));
        sessions_.back().on_input_shown = [this] { echo_.print_input(session(), frame); };
        panels_.emplace_back(each, wake_);
    }
    if (mode == Mode::presenter) {
        panel.reset();
    }
    // --echo promises a first line, which is about a game.
    if (!opening.document && mode == Mode::workbench &&
        (opening.program || opening.echo == nullptr)) {
        page_ = Page::home;
    }
    if (opening.document) {
        open(*opening.document, opening.step);
    } else if (opening.program) {
        open_program(*opening.program, opening.demands);
        program_->first_step = opening.step;
    } else if (opening.download) {
        const Path& path = *opening.download;
        open_class(name_of_a_class(path), open_download(path, Whose::a_class, games_),
                   opening.assignment);
    } else if (opening.assignment) {
        show_assignment(opening.assignment);
    }
}

void Workbench::turn_to(Page page)
{
    if (page == page_) {
        return;
    }
    if (page == Page::program) {
        page_before_the_program_ = page_ == Page::assignment ? Page::home : page_;
    }
    page_ = page;
    frame.dragged.reset();
    frame.pointer.reset();
    frame.is_pressing_a_programs_window = false;
    notice.reset();
}

void Workbench::turn_to_button(std::size_t index)
{
    if (index == 0) {
        turn_to(Page::home);
    } else if (index <= games_.size()) {
        switch_to(games_[index - 1]);
    } else if (const std::size_t other = index - games_.size() - 1; other < open_pages().size()) {
        turn_to(open_pages()[other]);
    }
}

std::vector<Page> Workbench::open_pages() const
{
    std::vector<Page> pages;
    pages.insert(pages.end(), waiting_ ? 1 : 0, Page::assignment);
    pages.insert(pages.end(), class_ ? 1 : 0, Page::wall);
    pages.insert(pages.end(), program_ ? 1 : 0, Page::program);
    return pages;
}

void Workbench::switch_to(const Game& game)
{
    turn_to(Page::game);
    if (&game == &this->game()) {
        return;
    }
    if (session().is_replaying()) {
        session().toggle_replay();
    }
    current_ = static_cast<std::size_t>(&game - games_.data());
    frame.dragged.reset();
    notice.reset();
}

void Workbench::begin_frame(double seconds)
{
    now_ = seconds;
    wake_at_ = never;
    if (notice && now_ >= notice->until) {
        notice.reset();
    }
    for (GameSession& each : sessions_) {
        each.advance_to(now_);
    }
    attempt([this] { file_worker_.collect(); });
    if (page_ == Page::program) {
        program_->advance_to(now_);
    }
    if (waiting_) {
        waiting_->painter.collect();
    }
    if (class_) {
        attempt([this] { class_->wall.collect(); });
    }
    panels().own_tests.update();
    if (page_ == Page::game) {
        reload_lesson_if_saved();
    }
}

bool Workbench::wait_for_a_worker()
{
    std::vector<Worker*> workers{&file_worker_, &panels().own_tests.worker()};
    if (page_ == Page::program) {
        workers.insert(workers.end(),
                       {&program_->painter.worker(), &program_->magnifier.worker(),
                        &program_->session.live.worker(), &program_->session.tests.worker(),
                        &program_->session.causes.worker(),
                        &program_->session.idle_numbers.worker()});
    }
    if (waiting_) {
        workers.push_back(&waiting_->painter.worker());
    }
    if (class_) {
        workers.push_back(&class_->wall.worker());
    }
    const auto busy = std::ranges::find_if(workers, &Worker::is_busy);
    if (busy != workers.end()) {
        (*busy)->wait();
    }
    return busy != workers.end();
}

bool Workbench::work_on_files(std::function<Worker::Work()> task)
{
    if (!longest_wait_for_files) {
        task()();
        return true;
    }
    const bool must_queue = file_worker_.is_busy();
    file_worker_.start([this, work = std::move(task)] { file_worker_.hand_over(work()); });
    if (!must_queue) {
        file_worker_.wait_for_a_task(*longest_wait_for_files);
        file_worker_.collect();
    }
    return !file_worker_.is_busy();
}

void Workbench::destroy_in_the_background(std::shared_ptr<void> thing)
{
    if (thing) {
        work_on_files([old = std::move(thing)]() mutable {
            old.reset();
            return [] {};
        });
    }
}

void Workbench::finish_work_on_files()
{
    while (file_worker_.is_busy()) {
        file_worker_.wait();
        attempt([this] { file_worker_.collect(); });
    }
}

void Workbench::end_frame()
{
    if (page_ == Page::program) {
        program_->session.start_what_is_wanted();
        wake_at(program_->session.live.next_change());
        echo_.print_any_change(program_->session, frame);
    } else if (page_ == Page::game) {
        wake_at(session().next_change());
        echo_.print_any_change(session(), frame);
    }
    if (notice) {
        wake_at(notice->until);
    }
}

void Workbench::start_echo(std::ostream& out)
{
    echo_.start(out);
    if (page_ == Page::game) {
        echo_.print_the_run_so_far(session(), frame);
    }
}

void Workbench::play(Input input)
{
    if (session().is_holding()) {
        tell("Reveal the last input first.");
        return;
    }
    if (game().actions[input.action].control == Control::click) {
        input.seconds = session().times().now;
    }
    if (attempt([&] { session().play(input, predict_first ? Reveal::later : Reveal::at_once); })) {
        last_runs.on_offer = false; // the File menu still has them
    }
}

void Workbench::change(std::span<const Change> changes)
{
    attempt([&] { session().change(changes); });
}

void Workbench::replace_run(const std::function<void()>& replace)
{
    const Settings before = timeline().setup().settings;
    const std::optional<LessonPlace>& lesson = session().lesson();
    const bool were_their_own =
        before != (lesson ? lesson->step().scenario.setup.settings : Settings(game().settings));
    replace();
    if (were_their_own && timeline().setup().settings != before) {
        tell("That replaced your settings. Undo brings them back.");
    }
}

void Workbench::load(const Scenario& scenario)
{
    switch_to(*scenario.game);
    replace_run([&] { session().load(scenario); });
}

std::optional<Point> Workbench::pointer_if_moved() const
{
    return frame.pointer_moved_at == timeline().revision() ? frame.pointer : std::nullopt;
}

void Workbench::tell(std::string text, Tone tone)
{
    const double seconds_to_read = tone == Tone::bad ? 20 : 6;
    notice = Notice{std::move(text), tone, now_ + seconds_to_read};
}

bool Workbench::attempt(const std::function<void()>& action)
{
    try {
        action();
        return true;
    } catch (const std::runtime_error& error) {
        tell(error.what(), Tone::bad);
        return false;
    }
}

} // namespace hitlab::gui
