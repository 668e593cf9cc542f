#include "core/background/file_watch.h"

namespace hitlab {
namespace {

constexpr std::chrono::milliseconds between_looks_at_a_file(100);
constexpr std::chrono::milliseconds until_a_save_has_settled(15);

} // namespace

FileWatch::FileWatch(const Path& path, Wake wake)
    : path_(std::filesystem::absolute(path)), wake_(std::move(wake)),
      thread_([this, first = stamp()] { watch(first); })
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

std::optional<FileWatch::Stamp> FileWatch::stamp() const
{
    std::error_code error;
    const auto written = std::filesystem::last_write_time(path_, error);
    const std::uintmax_t size = std::filesystem::file_size(path_, error);
    return error ? std::nullopt : std::optional(Stamp{written, size});
}

// An editor may empty or remove the file before it writes it, so a change counts once it has stood.
void FileWatch::watch(std::optional<Stamp> reported)
{
    std::optional<Stamp> last = reported;
    std::unique_lock lock(mutex_);
    while (!closing_.wait_for(
        lock, last && last != reported ? until_a_save_has_settled : between_looks_at_a_file,
        [this] { return is_closing_; })) {
        const std::optional<Stamp> now = stamp();
        if (now && now == last && now != reported) {
            reported = now;
            was_saved_ = true;
            wake_();
        }
        last = now;
    }
}

} // namespace hitlab
