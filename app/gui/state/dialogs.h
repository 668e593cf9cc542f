#pragma once

#include "core/files/files.h"

#include <functional>
#include <vector>

namespace hitlab::gui {

enum class Access { open, open_a_folder_too, save, add };

enum class Closing { nothing, program, window };

struct FileDialog {
    Access access = Access::open;
    std::string title;
    std::string name; // as typed; it starts as a suggestion whose extension is the usual one
    std::function<void(const Path&)> use;
    std::function<bool(const Path&)> lists; // which files it shows

    std::string extension;
    std::vector<std::string> entries; // folders end in /
    std::string problem;
    std::optional<Path> to_overwrite;
    bool wants_typing = true;
};

struct Dialogs {
    std::optional<FileDialog> file;
    Path folder;     // where the file dialog is
    Path last_model; // that a case was added from
    std::string last_file_of_cases;
    bool wants_help = false;
    bool wants_to_save_numbers = false;
    Closing after_the_numbers = Closing::nothing; // once they are saved or dropped
};

} // namespace hitlab::gui
