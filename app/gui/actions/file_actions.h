#pragma once

// What the File menu does.

#include "core/files/exports.h"
#include "gui/state/workbench.h"

namespace hitlab::gui {

// Throws BadInput, and then changes nothing. If the file is slow to read, a notice says it later.
void open_path(Workbench& bench, const Path& path);
void open_a_program(Workbench& bench, const Path& path); // whatever its name ends in

// For this folder's other files.
void show_file_dialog(Workbench& bench, FileDialog dialog);
void work_with_a_notice(Workbench& bench, std::string doing, std::function<Worker::Work()> task);
void ask_to_save_a_program(Workbench& bench, const char* title, std::string name, Program program);
bool is_a_toml_file(const Path& path);

Document open_or_built_in_lesson(const Workbench& bench);
void ask_to_open(Workbench& bench);
void ask_for_a_program(Workbench& bench);
void ask_to_test_a_program(Workbench& bench);   // for the game on screen, if it has its library
void ask_to_save_draft(Workbench& bench);       // and then opens it
void ask_to_save_the_example(Workbench& bench); // likewise
void ask_to_save(Workbench& bench);
void ask_to_save_lesson(Workbench& bench); // a copy of open_or_built_in_lesson(), which then opens
void ask_to_save_handout(Workbench& bench, Edition edition);
void ask_to_save_picture(Workbench& bench);
void ask_to_export_history(Workbench& bench);
void ask_to_export_cases(Workbench& bench);

void copy_run(Workbench& bench);
void copy_as_lesson_step(Workbench& bench);
void paste_run(Workbench& bench);
void copy_board(Workbench& bench, Language language);
void restore_last_runs(Workbench& bench);

} // namespace hitlab::gui
