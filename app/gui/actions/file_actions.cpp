#include "gui/actions/file_actions.h"

#include "core/files/saving.h"
#include "core/files/sources.h"
#include "core/model/open_assignment.h"
#include "core/programs/program_files.h"
#include "core/text/names.h"
#include "gui/actions/assignment_actions.h"
#include "gui/drawing/picture.h"

#include <imgui.h>

namespace hitlab::gui {
namespace {

constexpr double picture_scale = 2; // sharp on a slide

// What is saved is what is on screen, which is less than everything if the timeline is wound back.
std::string left_out(const Timeline& timeline)
{
    if (timeline.at_end()) {
        return "";
    }
    return " It stops where the timeline stands, after " + std::to_string(timeline.cursor()) +
           " of " + std::to_string(timeline.inputs().size()) + " inputs.";
}

using Contents = std::function<std::string()>; // it shares nothing with the workbench

void ask_to_write(Workbench& bench, const char* title, const char* ending,
                  const std::function<Contents()>& prepare)
{
    const auto write = [&bench, prepare](const Path& path) {
        const std::string done = "Saved " + name_of(path) + "." +
                                 (bench.page() == Page::game ? left_out(bench.timeline()) : "");
        work_with_a_notice(bench, "Saving " + name_of(path) + "...",
                           [&bench, path, done, contents = prepare()] {
                               write_file(path, contents());
                               return [&bench, done] { bench.tell(done); };
                           });
    };
    const std::string stem = bench.page() == Page::program
                                 ? name_of(bench.program()->session.program().path.stem())
                                 : std::string(bench.game().id);
    show_file_dialog(bench, {Access::save, title, stem + ending, write});
}

void ask_to_write_the_run(Workbench& bench, const char* title, const char* ending,
                          std::string (*as_text)(const Scenario& run))
{
    ask_to_write(bench, title, ending, [&bench, as_text] {
        return [as_text, run = bench.timeline().scenario()] { return as_text(run); };
    });
}

Worker::Work work_that_opens(Workbench& bench, const std::string& name, Document read)
{
    return [&bench, name, document = std::make_shared<Document>(std::move(read))] {
        bench.notice.reset();
        bench.open(std::move(*document));
        if (!bench.notice) { // opening may have news of its own, which matters more
            bench.tell("Opened " + name + ".");
        }
    };
}

} // namespace

void show_file_dialog(Workbench& bench, FileDialog dialog)
{
    std::error_code ignored;
    if (bench.dialogs.folder.empty()) {
        bench.dialogs.folder = std::filesystem::current_path(ignored);
    }
    if (dialog.access == Access::save || dialog.access == Access::add) {
        dialog.extension = name_of(path_of(dialog.name).extension());
        dialog.lists = [ending = dialog.extension](const Path& path) {
            return path.extension() == ending;
        };
    }
    bench.dialogs.file = std::move(dialog);
}

void work_with_a_notice(Workbench& bench, std::string doing, std::function<Worker::Work()> task)
{
    if (!bench.work_on_files(std::move(task))) {
        bench.tell(std::move(doing));
    }
}

void ask_to_save_a_program(Workbench& bench, const char* title, std::string name, Program program)
{
    const auto save = [&bench, copy = std::move(program)](const Path& path) mutable {
        write_file(path, copy.source);
        copy.path = path;
        copy.has_a_file = true;
        bench.open_program(copy);
        bench.tell("Open " + name_of(path) + " in your editor. Change it, and save.");
    };
    show_file_dialog(bench, {Access::save, title, std::move(name), save});
}

bool is_a_toml_file(const Path& path)
{
    return path.extension() == ".toml" || path.stem().extension() == ".toml"; // Notepad adds .txt
}

void open_a_program(Workbench& bench, const Path& path)
{
    bench.work_on_files([&bench, path, games = bench.games()] {
        return [&bench, program = read_program(path, games)] { bench.open_program(program); };
    });
}

void open_path(Workbench& bench, const Path& path)
{
    if (std::error_code ignored; is_a_zip(path) || std::filesystem::is_directory(path, ignored)) {
        open_a_class(bench, path);
    } else if (is_source_code(path)) {
        open_a_program(bench, path);
    } else {
        const std::string name = name_of(path.filename());
        work_with_a_notice(
            bench, "Opening " + name + "...", [&bench, path, name, games = bench.games()] {
                const std::string text = reading(name_of(path), [&] { return read_file(path); });
                if (reading(name_of(path), [&] { return is_an_assignment(text); })) {
                    return Worker::Work([&bench, own = reading(name, [&] {
                                                     return assignment_from(text, name_of(path),
                                                                            games);
                                                 })] { bench.open_assignment(own); });
                }
                return work_that_opens(bench, name, open_file(path, text, games));
            });
    }
}

void ask_to_open(Workbench& bench)
{
    show_file_dialog(bench,
                     {Access::open, "Open a scenario or a lesson", "",
                      [&bench](const Path& path) { open_path(bench, path); }, is_a_toml_file});
}

void ask_for_a_program(Workbench& bench)
{
    show_file_dialog(bench,
                     {Access::open, "Open my program", "",
                      [&bench](const Path& path) { open_a_program(bench, path); }, is_source_code});
}

void ask_to_test_a_program(Workbench& bench)
{
    const auto test = [&bench, game = &bench.game()](const Path& path) {
        bench.work_on_files([&bench, path, game, games = bench.games()] {
            Program program = read_program(path, games);
            find_library_and_game(program, games);
            program.assigned = program.game == game ? Assigned::by_choice : program.assigned;
            return [&bench, program] {
                bench.open_program(program);
                bench.program()->tab = ProgramTab::tests;
            };
        });
    };
    show_file_dialog(bench, {Access::open, "Test my program", "", test, is_source_code});
}

void ask_to_save_draft(Workbench& bench)
{
    const Game& game = bench.game();
    const auto draft = std::find_if(game.drafts.begin(), game.drafts.end(), [&](const auto& file) {
        return file.name == game.assignment->draft;
    });
    ask_to_save_a_program(
        bench, "Save a draft to practise on", "draft-" + std::string(draft->name),
        {{}, std::string(draft->bytes), library_of(game), &game, Assigned::by_choice});
}

void ask_to_save_the_example(Workbench& bench)
{
    const ProgramSession& example = bench.program()->session;
    Program copy = example.program();
    copy.source = copy.source_to_run();
    copy.changed_numbers = {};
    ask_to_save_a_program(bench, "Save a copy to change", example.name(), copy);
}

void ask_to_save(Workbench& bench)
{
    ask_to_write_the_run(bench, "Save the run", ".toml",
                         [](const Scenario& run) { return to_toml(run); });
}

Document open_or_built_in_lesson(const Workbench& bench)
{
    const std::optional<LessonPlace>& place = bench.session().lesson();
    return place ? *place->lesson
                 : open_source(built_in_lessons({&bench.game(), 1}).at(0).id, bench.games());
}

void ask_to_save_lesson(Workbench& bench)
{
    const std::size_t step = bench.session().lesson() ? bench.session().lesson()->index : 0;
    const auto save = [&bench, step, text = open_or_built_in_lesson(bench).text](const Path& path) {
        bench.work_on_files([&bench, step, text, path, games = bench.games()] {
            write_file(path, text);
            return [&bench, step, path, copy = std::make_shared<Document>(open_file(path, games))] {
                bench.open(std::move(*copy), step);
                bench.tell("Edit " + name_of(path) + ". Each save shows here at once.");
            };
        });
    };
    show_file_dialog(bench, {Access::save, "Save a lesson to edit",
                             "my-" + std::string(bench.game().id) + "-lesson.toml", save});
}

void ask_to_save_handout(Workbench& bench, Edition edition)
{
    const bool is_key = edition == Edition::key;
    show_file_dialog(
        bench, {Access::save, is_key ? "Save the lesson's answer key" : "Save the lesson's handout",
                std::string(bench.game().id) + (is_key ? "-key.html" : "-handout.html"),
                [&bench, edition](const Path& path) {
                    bench.handout = Handout(open_or_built_in_lesson(bench), edition, path);
                    bench.wake_at(bench.now());
                }});
}

void ask_to_save_picture(Workbench& bench)
{
    ask_to_write(bench, "Save a picture of the canvas", ".png",
                 [&bench] { return canvas_png(bench, {.scale = picture_scale}); });
}

void ask_to_export_history(Workbench& bench)
{
    ask_to_write_the_run(bench, "Export the history", "-history.csv", history_csv);
}

void ask_to_export_cases(Workbench& bench)
{
    ask_to_write_the_run(bench, "Export test cases for these settings", "-cases.csv",
                         [](const Scenario& run) { return cases_csv(boundary_cases(run)); });
}

void copy_run(Workbench& bench)
{
    ImGui::SetClipboardText(to_toml(bench.timeline().scenario()).c_str());
    bench.tell("Copied the run as text. Paste opens it in any Hitlab." +
               left_out(bench.timeline()));
}

void copy_as_lesson_step(Workbench& bench)
{
    const bool has_a_held_input = bench.session().is_holding();
    const Step step{.scenario = has_a_held_input ? bench.timeline().whole_scenario()
                                                 : bench.timeline().scenario(),
                    .overlays = bench.panels().overlays,
                    .panel = bench.panel};
    ImGui::SetClipboardText(step_toml(step).c_str());
    bench.tell("Copied this as a step. Paste it into a lesson file, and add your words.");
}

void paste_run(Workbench& bench)
{
    const char* pasted = ImGui::GetClipboardText();
    if (pasted == nullptr || *pasted == '\0') {
        bench.tell("There is no text to paste. Copy a run as text, not as a picture.", Tone::bad);
        return;
    }
    const std::string name = "the run from the clipboard";
    const auto read = [&bench, name, text = std::string(pasted), games = bench.games()] {
        return work_that_opens(bench, name, reading("The clipboard holds no run", [&] {
                                   return parse_document(text, games);
                               }));
    };
    bench.attempt([&] { work_with_a_notice(bench, "Opening " + name + "...", read); });
}

void copy_board(Workbench& bench, Language language)
{
    ImGui::SetClipboardText(board_as_list(*bench.view().board, language).c_str());
    bench.tell("Copied the board.");
}

void restore_last_runs(Workbench& bench)
{
    for (const Scenario& run : bench.last_runs.runs) {
        bench.switch_to(*run.game);
        if (bench.session().lesson()) { // or its text would stand beside another run
            bench.end_lesson();
        }
        bench.load(run);
    }
    bench.last_runs.on_offer = false;
    std::string news = "Restored.";
    if (bench.last_runs.runs.size() > 1) {
        news += " Where a game had an earlier run too, Undo goes back to it.";
    }
    if (!bench.progress.empty()) {
        news += " To go on with a lesson, open the Lessons tab.";
    }
    bench.tell(news);
}

} // namespace hitlab::gui
