#pragma once

#include "gui/workbench.h"

namespace hitlab::gui {

// Keeps the layout and each game's last run between starts. A folder that cannot be read or
// written, as in a locked-down lab, only means that nothing is kept.
class UserFolder {
public:
    explicit UserFolder(std::optional<Path> folder) : folder_(std::move(folder)) {}

    void load(Workbench& bench);
    void keep_soon(Workbench& bench); // call every frame; it writes a moment after a change
    void keep_now(Workbench& bench);

private:
    void write(const std::string& name, std::string_view bytes) const;

    std::optional<Path> folder_;
    Preferences kept_preferences_;
    double due_ = Workbench::never;
};

} // namespace hitlab::gui
