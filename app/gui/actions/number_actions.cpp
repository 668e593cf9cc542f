#include "gui/actions/number_actions.h"

#include "core/files/saving.h"
#include "core/text/names.h"
#include "core/text/typed_number.h"
#include "gui/actions/file_actions.h"

namespace hitlab::gui {

void type_a_number(Workbench& bench, std::size_t index, const std::string& typed)
{
    ProgramSession& session = bench.program()->session;
    const SourceNumber& number = session.numbers().all()[index];
    try {
        session.change_number(index, checked_for(number, parse_number(typed)));
        bench.notice.reset(); // it may be about an earlier try
    } catch (const BadInput& error) {
        const std::string name = number.name.empty() ? "The number" : printable(number.name);
        bench.tell(name + " is unchanged: " + error.what() + ".", Tone::bad);
    }
}

void reset_all_numbers(Workbench& bench)
{
    ProgramSession& session = bench.program()->session;
    session.change_numbers({});
    for (std::size_t index = 0; index < session.numbers().all().size(); ++index) {
        session.forget_number(index);
    }
}

void ask_to_save_the_numbers(Workbench& bench)
{
    if (bench.program()->session.program().has_a_file) {
        bench.dialogs.wants_to_save_numbers = true;
        bench.dialogs.after_the_numbers = Closing::nothing;
    } else {
        ask_to_save_the_example(bench);
    }
}

void ask_to_close(Workbench& bench, Closing what)
{
    if (bench.mode == Mode::classic || bench.program() == nullptr ||
        !bench.program()->has_unsaved_numbers()) {
        close_now(bench, what);
        return;
    }
    bench.turn_to(Page::program);
    bench.is_blanked = false;
    bench.dialogs.file.reset();
    bench.dialogs.wants_to_save_numbers = true;
    bench.dialogs.after_the_numbers = what;
}

void close_now(Workbench& bench, Closing what)
{
    if (what == Closing::window) {
        bench.requests.quit = true;
    } else if (what == Closing::program) {
        bench.close_program();
    }
}

void take_history_step(Workbench& bench, HistoryStep step, Closing then)
{
    ProgramSession& session = bench.program()->session;
    if (!session.numbers().can_take(step)) {
        return;
    }
    const std::string before = session.program().source;
    const std::string after = *session.numbers().version_after(step).source;
    if (after == before) {
        session.take_step(step);
        close_now(bench, then);
        return;
    }
    const std::string done = step == HistoryStep::undo
                                 ? printable(session.name()) + " is as it was before the save."
                                 : "Saved " + printable(session.name()) + ".";
    // A slow disk leaves time to do something else. Then the write is noticed like any other.
    const auto finish = [&bench, step, then, after,
                         opened = bench.programs_opened()](const Notice& news) {
        if (bench.program() != nullptr && bench.programs_opened() == opened) {
            ProgramSession& open = bench.program()->session;
            const NumberEdits& numbers = open.numbers();
            const bool is_as_planned = news.tone != Tone::bad && numbers.can_take(step) &&
                                       *numbers.version_after(step).source == after;
            is_as_planned ? open.take_step(step) : open.read_again();
            close_now(bench, is_as_planned ? then : Closing::nothing);
        }
        bench.tell(news.text, news.tone);
    };
    bench.work_on_files([path = session.program().path, before, after, done, finish] {
        Notice news{done};
        try {
            rewrite_program(path, before, after);
        } catch (const std::runtime_error& error) {
            news = {error.what(), Tone::bad};
        }
        return [finish, news] { finish(news); };
    });
}

} // namespace hitlab::gui
