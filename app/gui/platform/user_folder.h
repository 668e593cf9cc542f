#pragma once

#include "gui/state/workbench.h"

#include <map>

namespace hitlab::gui {

// Keeps the layout, the last runs, the answers to lessons and the list of programs between starts.
// A folder that cannot be read or written, as in a locked-down lab, only means that nothing is
// kept.
class UserFolder {
public:
    explicit UserFolder(std::optional<Path> folder) : folder_(std::move(folder)) {}

    std::map<std::string, LessonProgress>
    read_progress(); // first: a lesson opens where it was left
    RecentPrograms read_recent();
    void load(Workbench& bench);
    void keep_soon(Workbench& bench); // call every frame; it writes a moment after a change
    void keep_now(Workbench& bench);

private:
    // What is known of one game's session.
    struct Watched {
        std::uint64_t revision = 0;
        std::optional<Scenario> lesson_step; // the last one that it showed
    };

    // Each name, with what makes its bytes on the writer's thread.
    using Files = std::vector<std::pair<std::string, std::function<std::string()>>>;

    void collect_changed_runs(const Workbench& bench);
    Files take_changes(const Workbench& bench);
    void write(const Files& files);

    std::optional<Path> folder_;
    std::map<const Game*, Watched> watched_;
    std::vector<std::pair<std::string, Scenario>> unkept_runs_; // by file, the newest last
    Preferences kept_preferences_;
    std::map<std::string, LessonProgress> kept_progress_;
    RecentPrograms kept_recent_;
    double due_ = never;
    std::map<std::string, std::string> written_; // by this window; only write() uses it
    Worker writer_{[] {}};                       // a slow disk must not hold up a frame
};

} // namespace hitlab::gui
