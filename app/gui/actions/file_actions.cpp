#include "gui/actions/file_actions.h"

#include "core/files/saving.h"
#include "core/files/sources.h"
#include "core/programs/program_files.h"
#include "core/text/names.h"
#include "gui/drawing/picture.h"

#include <imgui.h>

namespace hitlab::gui {
namespace {

constexpr double picture_scale = 2; // sharp on a slide

void ask(Workbench& bench, FileDialog dialog)
{
    std::error_code ignored;
    if (bench.dialogs.folder.empty()) {
        bench.dialogs.folder = std::filesystem::current_path(ignored);
    }
    if (dialog.access == Access::save) {
        dialog.extension = name_of(path_of(dialog.name).extension());
        dialog.lists = [ending = dialog.extension](const Path& path) {
            return path.extension() == ending;
        };
    }
    bench.dialogs.file = std::move(dialog);
}

// What is saved is what is on screen, which is less than everything if the timeline is wound back.
std::string left_out(const Timeline& timeline)
{
    if (timeline.at_end()) {
        return "";
    }
    return " It stops where the timeline stands, after " + std::to_string(timeline.cursor()) +
           " of " + std::to_string(timeline.inputs().size()) + " inputs.";
}

void ask_to_write(Workbench& bench, const char* title, const char* ending,
                  const std::function<std::string()>& contents)
{
    ask(bench, {Access::save, title, std::string(bench.game().id) + ending,
                [&bench, contents](const Path& path) {
                    refuse_to_replace_work(path);
                    write_file(path, contents());
                    bench.tell("Saved " + name_of(path) + "." + left_out(bench.timeline()));
                }});
}

// Opening may have news of its own, which matters more.
void open_and_tell(Workbench& bench, Document document, const std::string& words)
{
    bench.notice.reset();
    bench.open(std::move(document));
    if (!bench.notice) {
        bench.tell(words);
    }
}

} // namespace

void open_path(Workbench& bench, const Path& path)
{
    if (is_source_code(path)) {
        bench.open_program(open_program(path, bench.games()));
        return;
    }
    open_and_tell(bench, open_file(path, bench.games()),
                  "Opened " + name_of(path.filename()) + ".");
}

void ask_to_open(Workbench& bench)
{
    ask(bench, {Access::open, "Open a scenario or a lesson", "",
                [&bench](const Path& path) { open_path(bench, path); },
                [](const Path& path) {
                    return path.extension() == ".toml" ||
                           path.stem().extension() == ".toml"; // Notepad adds .txt
                }});
}

void ask_to_test(Workbench& bench)
{
    ask(bench,
        {Access::open, "Test my program", "",
         [&bench](const Path& path) { bench.open_program(open_program(path, bench.games())); },
         is_source_code});
}

void ask_to_save_draft(Workbench& bench)
{
    const Game& game = bench.game();
    const auto draft = std::find_if(game.drafts.begin(), game.drafts.end(), [&](const auto& file) {
        return file.name == game.assignment->draft;
    });
    ask(bench, {Access::save, "Save a draft to practise on", "draft-" + std::string(draft->name),
                [&bench, &game, draft](const Path& path) {
                    write_file(path, draft->bytes);
                    bench.open_program({path, std::string(draft->bytes), &game});
                    bench.tell("Open " + name_of(path) + " in your editor. Fix it, and save.");
                }});
}

void ask_to_save(Workbench& bench)
{
    ask_to_write(bench, "Save the run", ".toml",
                 [&bench] { return to_toml(bench.timeline().scenario()); });
}

Document lesson_at_hand(const Workbench& bench)
{
    const std::optional<LessonPlace>& place = bench.session().lesson();
    return place ? *place->lesson
                 : open_source(built_in_lessons({&bench.game(), 1}).at(0).id, bench.games());
}

void ask_to_save_lesson(Workbench& bench)
{
    const std::size_t step = bench.session().lesson() ? bench.session().lesson()->index : 0;
    ask(bench, {Access::save, "Save a lesson to edit",
                "my-" + std::string(bench.game().id) + "-lesson.toml",
                [&bench, step, text = lesson_at_hand(bench).text](const Path& path) {
                    write_file(path, text);
                    bench.open(open_file(path, bench.games()), step);
                    bench.tell("Edit " + name_of(path) + ". Each save shows here at once.");
                }});
}

void ask_to_save_picture(Workbench& bench)
{
    ask_to_write(bench, "Save a picture of the canvas", ".png",
                 [&bench] { return canvas_png(bench, picture_scale); });
}

void ask_to_export_history(Workbench& bench)
{
    ask_to_write(bench, "Export the history", "-history.csv",
                 [&bench] { return history_csv(bench.timeline().scenario()); });
}

void ask_to_export_cases(Workbench& bench)
{
    ask_to_write(bench, "Export test cases for these settings", "-cases.csv",
                 [&bench] { return cases_csv(boundary_cases(bench.timeline().scenario())); });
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
    bench.attempt([&] {
        open_and_tell(bench,
                      reading("The clipboard holds no run",
                              [&] { return parse_document(pasted, bench.games()); }),
                      "Opened the run from the clipboard.");
    });
}

void copy_board(Workbench& bench, Language language)
{
    ImGui::SetClipboardText(board_as_list(*bench.view().board, language).c_str());
    bench.tell("Copied the board.");
}

void restore_last_runs(Workbench& bench)
{
    for (const Scenario& run : bench.last_runs.runs) {
        bench.load(run);
    }
    bench.last_runs.on_offer = false;
    bench.tell(bench.last_runs.runs.size() > 1
                   ? "Restored. Where a game had an earlier run too, Undo goes back to it."
                   : "Restored.");
}

} // namespace hitlab::gui
