#pragma once

#include "gui/state/workbench.h"

#include <map>

namespace hitlab::gui {

// Keeps the layout, each game's last run and the answers to lessons between starts. A folder that
// cannot be read or written, as in a locked-down lab, only means that nothing is kept.
class UserFolder {
public:
    explicit UserFolder(std::optional<Path> folder) : folder_(std::move(folder)) {}

    std::map<std::string, Progress>
    read_progress(); // first, since a lesson opens where it was left
    void load(Workbench& bench);
    void keep_soon(Workbench& bench); // call every frame; it writes a moment after a change
    void keep_now(Workbench& bench);

private:
    bool has_changed(const GameSession& session) const;
    void write(const std::string& name, std::string_view bytes) const;

    std::optional<Path> folder_;
    Preferences kept_preferences_;
    std::map<std::string, Progress> kept_progress_;
    std::map<const Game*, std::uint64_t> kept_revisions_;
    double due_ = never;
};

} // namespace hitlab::gui
