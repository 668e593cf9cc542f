#include "gui/platform/user_folder.h"

#include "core/files/progress_file.h"
#include "core/files/sources.h"
#include "kit/bad_input.h"

#include <map>

namespace hitlab::gui {
namespace {

constexpr double seconds_before_keeping = 2;
constexpr const char* layout_file = "imgui.ini";

std::string run_file(const Game& game)
{
    return "last-" + std::string(game.id) + ".toml";
}

bool is_worth_offering(const Scenario& run)
{
    return run != fresh_scenario(*run.game, run.setup.seed);
}

} // namespace

std::map<std::string, Progress> UserFolder::read_progress()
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
        kept_revisions_[&session.game()] = session.timeline().revision();
    }

    std::multimap<std::filesystem::file_time_type, Scenario> runs; // so that the newest opens last
    for (const Game& game : folder_ ? bench.games() : Games{}) {
        const Path path = *folder_ / run_file(game);
        const auto written = std::filesystem::last_write_time(path, missing);
        if (!missing) {
            bench.attempt(
                [&] { runs.emplace(written, open_file(path, bench.games()).at(0).scenario); });
        }
    }
    for (const auto& [written, run] : runs) {
        if (is_worth_offering(run)) {
            bench.last_runs.runs.push_back(run);
        }
    }
    bench.last_runs.on_offer = !bench.last_runs.runs.empty() && bench.mode == Mode::workbench;
}

void UserFolder::keep_soon(Workbench& bench)
{
    const bool has_news =
        bench.progress != kept_progress_ ||
        std::any_of(bench.sessions().begin(), bench.sessions().end(),
                    [this](const GameSession& session) { return has_changed(session); });
    if (due_ == never && has_news) {
        due_ = bench.now() + seconds_before_keeping;
    }
    if (bench.now() >= due_) {
        keep_now(bench);
    }
    bench.wake_at(due_);
}

void UserFolder::keep_now(Workbench& bench)
{
    due_ = never;
    const auto keep = [this](const GameSession& session) {
        if (has_changed(session)) {
            write(run_file(session.game()), to_toml(session.timeline().whole_scenario()));
            kept_revisions_[&session.game()] = session.timeline().revision();
        }
    };
    for (const GameSession& session : bench.sessions()) {
        if (&session.game() != &bench.game()) {
            keep(session);
        }
    }
    std::for_each(bench.sessions().begin(), bench.sessions().end(), keep); // the newest comes last
    for (const auto& [lesson, progress] : bench.progress) {
        if (std::exchange(kept_progress_[lesson], progress) != progress) {
            write(progress_file_name(lesson), to_toml(KeptProgress{lesson, progress}));
        }
    }
    if (std::exchange(kept_preferences_, bench.preferences) != bench.preferences) {
        write(layout_file, to_ini(bench.preferences));
    }
}

bool UserFolder::has_changed(const GameSession& session) const
{
    return session.timeline().revision() != kept_revisions_.at(&session.game());
}

void UserFolder::write(const std::string& name, std::string_view bytes) const
{
    if (!folder_) {
        return;
    }
    try {
        std::filesystem::create_directories(*folder_);
        write_file(*folder_ / name, bytes);
    } catch (const std::runtime_error&) {
        return; // nobody asked for this save, so its failure is no news
    }
}

} // namespace hitlab::gui
