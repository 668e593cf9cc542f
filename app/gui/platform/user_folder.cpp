#include "gui/platform/user_folder.h"

#include "core/files/progress_file.h"
#include "core/files/sources.h"
#include "kit/bad_input.h"

#include <map>

namespace hitlab::gui {
namespace {

constexpr double seconds_before_keeping = 2;
constexpr const char* layout_file = "imgui.ini";

// A game has three runs: the last, the one that another start or window left in its place before,
// and the last that was played inside a lesson.
constexpr std::string_view last_run = "last-";
constexpr std::string_view earlier_run = "earlier-";
constexpr std::string_view run_in_a_lesson = "in-lesson-";

std::string run_file(std::string_view kind, const Game& game)
{
    return std::string(kind) + std::string(game.id) + ".toml";
}

bool is_worth_offering(const Scenario& run)
{
    return run != fresh_scenario(*run.game, run.setup.seed);
}

RecentPrograms recent_in(const std::optional<Path>& folder)
{
    try {
        return folder ? parse_recent(read_file(*folder / recent_file_name)) : RecentPrograms{};
    } catch (const BadInput&) {
        return {}; // there is none yet, or it is damaged
    }
}

} // namespace

std::map<std::string, LessonProgress> UserFolder::read_progress()
{
    std::error_code error;
    for (std::filesystem::directory_iterator entry(folder_.value_or(Path()), error), end;
         !error && entry != end; entry.increment(error)) {
        try {
            if (name_of(entry->path().filename()).starts_with("lesson-")) {
                KeptProgress kept = parse_progress(read_file(entry->path()));
                kept_progress_[kept.lesson] = std::move(kept.progress);
            }
        } catch (const BadInput&) {
            continue; // a damaged file must not keep Hitlab from starting
        }
    }
    return kept_progress_;
}

RecentPrograms UserFolder::read_recent()
{
    return kept_recent_ = recent_in(folder_);
}

void UserFolder::load(Workbench& bench)
{
    std::error_code missing;
    if (folder_ && std::filesystem::exists(*folder_ / layout_file, missing)) {
        bench.attempt(
            [&] { bench.preferences = parse_preferences(read_file(*folder_ / layout_file)); });
        bench.notice.reset(); // the default layout is the whole remedy
    }
    kept_preferences_ = bench.preferences;
    for (const GameSession& session : bench.sessions()) { // what Hitlab starts with is no news
        watched_[&session.game()].revision = session.timeline().revision();
    }

    // They open in this order, so the newest ends on top and Undo goes back to the others.
    std::multimap<std::pair<bool, std::filesystem::file_time_type>, Scenario> runs;
    for (const Game& game : folder_ ? bench.games() : Games{}) {
        for (const std::string_view kind : {earlier_run, run_in_a_lesson, last_run}) {
            const Path path = *folder_ / run_file(kind, game);
            const std::pair order(kind == last_run,
                                  std::filesystem::last_write_time(path, missing));
            if (!missing) {
                bench.attempt(
                    [&] { runs.emplace(order, open_file(path, bench.games()).at(0).scenario); });
            }
        }
    }
    for (const auto& [order, run] : runs) {
        if (is_worth_offering(run)) {
            bench.last_runs.runs.push_back(run);
        }
    }
    bench.last_runs.on_offer = !bench.last_runs.runs.empty() && bench.mode == Mode::workbench;
}

void UserFolder::keep_soon(Workbench& bench)
{
    collect_changed_runs(bench);
    if (due_ == never && (!unkept_runs_.empty() || bench.progress != kept_progress_ ||
                          bench.recent != kept_recent_)) {
        due_ = bench.now() + seconds_before_keeping;
    }
    writer_.collect();
    if (bench.now() >= due_ && writer_.is_busy()) {
        due_ = bench.now() + seconds_before_keeping;
    } else if (bench.now() >= due_) {
        writer_.start([this, files = take_changes(bench)] { write(files); });
    }
    bench.wake_at(due_);
}

void UserFolder::keep_now(Workbench& bench)
{
    writer_.wait();
    writer_.collect();
    collect_changed_runs(bench);
    write(take_changes(bench));
}

// Only a person's own work is kept: an empty run, or a lesson's, must not replace it.
void UserFolder::collect_changed_runs(const Workbench& bench)
{
    for (const GameSession& session : bench.sessions()) {
        Watched& watched = watched_[&session.game()];
        const std::uint64_t revision = session.timeline().revision();
        const bool has_changed = std::exchange(watched.revision, revision) != revision;
        if (session.lesson() && (has_changed || !watched.lesson_step)) {
            watched.lesson_step = session.lesson()->step().scenario;
        }
        if (!has_changed) {
            continue;
        }
        Scenario run = session.timeline().whole_scenario();
        const bool is_the_lessons = watched.lesson_step &&
                                    run.inputs == watched.lesson_step->inputs &&
                                    run.setup.settings == watched.lesson_step->setup.settings;
        if (is_worth_offering(run) && !is_the_lessons) {
            const std::string name =
                run_file(session.lesson() ? run_in_a_lesson : last_run, *run.game);
            std::erase_if(unkept_runs_, [&name](const auto& each) { return each.first == name; });
            unkept_runs_.emplace_back(name, std::move(run));
        }
    }
}

UserFolder::Files UserFolder::take_changes(const Workbench& bench)
{
    due_ = never;
    Files files;
    for (auto& [name, run] : std::exchange(unkept_runs_, {})) {
        files.emplace_back(name, [kept = std::move(run)] { return to_toml(kept); });
    }
    for (const auto& [lesson, progress] : bench.progress) {
        if (std::exchange(kept_progress_[lesson], progress) != progress) {
            files.emplace_back(progress_file_name(lesson),
                               [kept = KeptProgress{lesson, progress}] { return to_toml(kept); });
        }
    }
    if (std::exchange(kept_recent_, bench.recent) != bench.recent) {
        files.emplace_back(recent_file_name, [kept = bench.recent, folder = folder_]() mutable {
            add_missing(kept, recent_in(folder));
            return to_toml(kept);
        });
    }
    if (std::exchange(kept_preferences_, bench.preferences) != bench.preferences) {
        files.emplace_back(layout_file, [kept = bench.preferences] { return to_ini(kept); });
    }
    return files;
}

void UserFolder::write(const Files& files)
{
    for (const auto& [name, contents] : folder_ ? files : Files{}) {
        try {
            const std::string bytes = contents();
            std::filesystem::create_directories(*folder_);
            const Path path = *folder_ / name;
            if (name.starts_with(last_run) && std::filesystem::exists(path)) {
                if (const std::string old = read_file(path);
                    old != written_[name] && old != bytes) {
                    write_file(*folder_ / (std::string(earlier_run) + name.substr(last_run.size())),
                               old);
                }
            }
            write_file(path, written_[name] = bytes);
        } catch (const std::runtime_error&) {
            continue; // nobody asked for this save, so its failure is no news
        }
    }
}

} // namespace hitlab::gui
