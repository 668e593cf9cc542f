// Neither conda-forge nor Debian packages a native file dialog, so this is a small one of our own.

#include "core/files/saving.h"
#include "gui/panels/panels.h"
#include "gui/widgets/widgets.h"

#include <imgui_stdlib.h>

namespace hitlab::gui {
namespace {

namespace fs = std::filesystem;

struct FolderListing {
    std::vector<std::string> entries{"../"};
    std::string problem;
};

FolderListing listing_of(const Path& folder, const std::function<bool(const Path&)>& lists)
{
    FolderListing listing;
    std::error_code error;
    for (fs::directory_iterator entry(folder, error), end; !error && entry != end;
         entry.increment(error)) {
        std::error_code ignored;
        const std::string name = name_of(entry->path().filename());
        const bool is_folder = entry->is_directory(ignored);
        if (!name.starts_with('.') && (is_folder || lists(entry->path()))) {
            listing.entries.push_back(is_folder ? name + "/" : name);
        }
    }
    std::sort(listing.entries.begin() + 1, listing.entries.end(),
              [](const std::string& one, const std::string& other) {
                  return one.ends_with('/') != other.ends_with('/') ? one.ends_with('/')
                                                                    : one < other;
              });
    listing.problem = error ? "This folder cannot be read: " + error.message() : "";
    return listing;
}

// A folder may be huge, or on a slow network.
void list_folder(Workbench& bench)
{
    Dialogs& dialogs = bench.dialogs;
    dialogs.file->entries = FolderListing().entries;
    bench.work_on_files([&dialogs, folder = dialogs.folder, lists = dialogs.file->lists] {
        return [&dialogs, folder, listing = listing_of(folder, lists)]() mutable {
            if (dialogs.file && dialogs.folder == folder) {
                dialogs.file->entries = std::move(listing.entries);
                dialogs.file->problem = listing.problem;
            }
        };
    });
}

// Gives true once the dialog has done its job. A failure keeps it open, with the cause.
bool use_path(FileDialog& dialog, const Path& path)
{
    dialog.to_overwrite.reset();
    try {
        dialog.use(path);
        return true;
    } catch (const std::runtime_error& error) {
        dialog.problem = error.what();
        return false;
    }
}

bool choose(Workbench& bench, const std::string& name)
{
    FileDialog& dialog = *bench.dialogs.file;
    std::error_code ignored;
    Path path = (bench.dialogs.folder / path_of(name)).lexically_normal();
    if (fs::is_directory(path, ignored)) {
        bench.dialogs.folder = path;
        list_folder(bench);
        return false;
    }
    if (!path.has_extension()) {
        path += dialog.extension;
    }
    if (dialog.access == Access::save && fs::exists(path, ignored)) {
        try {
            refuse_to_replace_work(path);
            dialog.to_overwrite = path;
        } catch (const BadInput& error) {
            dialog.problem = error.what();
        }
        return false;
    }
    return use_path(dialog, path);
}

bool draw_entries(Workbench& bench, float height)
{
    FileDialog& dialog = *bench.dialogs.file;
    std::optional<std::string> picked;
    ImGui::PushStyleColor(ImGuiCol_ChildBg, look().palette.well);
    begin_region("entries", {ImGui::GetContentRegionAvail().x, height}, {px(8), px(6)});
    ImGui::PopStyleColor();
    draw_rows_in_view(dialog.entries.size(), [&](std::size_t row) {
        const IdScope id(row);
        if (row_button(dialog.entries[row], dialog.entries[row] == dialog.name)) {
            picked = dialog.entries[row];
        }
    });
    end_region();

    // A second click on a file chooses it.
    if (picked && (picked->ends_with('/') || *picked == dialog.name)) {
        return choose(bench, *picked);
    }
    if (picked) {
        dialog.name = *picked;
        dialog.problem.clear();
        dialog.to_overwrite.reset();
    }
    return false;
}

bool draw_overwrite_question(FileDialog& dialog)
{
    const Path path = *dialog.to_overwrite;
    text(name_of(path.filename()) + " is there already. Replace it?", Ink::bad);
    const bool done = button("Replace", Emphasis::primary) && use_path(dialog, path);
    ImGui::SameLine();
    if (button("Keep the old file") || ImGui::IsKeyPressed(ImGuiKey_Escape, false)) {
        dialog.to_overwrite.reset();
    }
    return done;
}

bool draw_name_row(Workbench& bench)
{
    FileDialog& dialog = *bench.dialogs.file;
    const char* verb =
        std::array{"Open", "Open", "Save", "Add"}.at(static_cast<std::size_t>(dialog.access));
    if (std::exchange(dialog.wants_typing, false)) {
        ImGui::SetKeyboardFocusHere();
    }
    ImGui::SetNextItemWidth(ImGui::GetContentRegionAvail().x - button_width(verb) -
                            button_width("Cancel") - px(16));
    bool chosen = ImGui::InputTextWithHint("##name", "a name, or a whole path", &dialog.name,
                                           ImGuiInputTextFlags_EnterReturnsTrue |
                                               ImGuiInputTextFlags_AutoSelectAll);
    name_widget("file name");
    ImGui::SameLine();
    chosen = button(verb, Emphasis::primary) || chosen;
    ImGui::SameLine();
    if (button("Cancel") || ImGui::IsKeyPressed(ImGuiKey_Escape, false)) {
        return true;
    }
    text(dialog.problem, Ink::bad);
    dialog.wants_typing = chosen; // if the dialog stays, the name needs another try
    return chosen && !dialog.name.empty() && choose(bench, dialog.name);
}

} // namespace

void draw_file_dialog(Workbench& bench)
{
    if (!bench.dialogs.file) {
        return;
    }
    FileDialog& dialog = *bench.dialogs.file;
    if (!ImGui::IsPopupOpen(dialog.title.c_str())) {
        ImGui::OpenPopup(dialog.title.c_str());
        list_folder(bench);
    }
    if (!begin_dialog(dialog.title.c_str(), {600, 460})) {
        return;
    }
    text(name_of(bench.dialogs.folder), Ink::faint);
    bool done = dialog.access == Access::open_a_folder_too && button("Open this folder") &&
                use_path(dialog, bench.dialogs.folder);
    done = done || draw_entries(bench, ImGui::GetContentRegionAvail().y - px(96));
    done = done || (dialog.to_overwrite ? draw_overwrite_question(dialog) : draw_name_row(bench));
    if (done) {
        ImGui::CloseCurrentPopup();
        bench.dialogs.file.reset();
    }
    ImGui::EndPopup();
}

} // namespace hitlab::gui
