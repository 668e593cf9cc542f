#include "core/background/file_watch.h"

#include <algorithm>
#include <utility>

namespace hitlab {
namespace {

constexpr std::chrono::milliseconds between_looks_at_a_file(100);
constexpr std::chrono::milliseconds until_a_save_has_settled(15);
constexpr int looks_until_it_is_gone = 5;

} // namespace

FileWatch::FileWatch(const Path& path, Wake wake)
    : files_{as_it_is(std::filesystem::absolute(path))}, wake_(std::move(wake)),
      thread_([this] { watch(); })
{
}

FileWatch::~FileWatch()
{
    {
        const std::lock_guard lock(mutex_);
        is_closing_ = true;
    }
    closing_.notify_all();
    thread_.join();
}

void FileWatch::watch_too(const std::vector<Path>& others)
{
    std::vector<Watched> files;
    files.reserve(others.size() + 1);
    for (const Path& path : others) {
        files.push_back(as_it_is(std::filesystem::absolute(path)));
    }
    const std::lock_guard lock(mutex_);
    files.insert(files.begin(), files_.front());
    files_ = std::move(files);
}

FileWatch::Watched FileWatch::as_it_is(const Path& path)
{
    std::error_code error;
    const auto written = std::filesystem::last_write_time(path, error);
    const std::uintmax_t size = std::filesystem::file_size(path, error);
    const std::optional<Stamp> stamp = error ? std::nullopt : std::optional(Stamp{written, size});
    return {path, stamp, stamp};
}

// An editor may empty or remove the file before it writes it, so a change counts once it lasts.
bool FileWatch::has_changed(Watched& file)
{
    const std::optional<Stamp> now = as_it_is(file.path).last;
    file.times_missing = now ? 0 : std::min(file.times_missing + 1, looks_until_it_is_gone);
    const bool has_lasted = now ? now == file.last : file.times_missing == looks_until_it_is_gone;
    file.last = now;
    return has_lasted && std::exchange(file.reported, now) != now;
}

void FileWatch::watch()
{
    const auto is_being_saved = [](const Watched& file) {
        return file.last && file.last != file.reported;
    };
    std::unique_lock lock(mutex_);
    while (!closing_.wait_for(lock,
                              std::ranges::any_of(files_, is_being_saved) ? until_a_save_has_settled
                                                                          : between_looks_at_a_file,
                              [this] { return is_closing_; })) {
        if (std::ranges::count_if(files_, has_changed) > 0) {
            is_gone_ = !files_.front().reported;
            was_saved_ = !is_gone_;
            wake_();
        }
    }
}

} // namespace hitlab
