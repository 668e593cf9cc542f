#pragma once

#include "core/background/worker.h"

namespace hitlab {

// Notices when a file is saved. It looks from a thread of its own, so watching draws no frames.
class FileWatch {
public:
    FileWatch(const Path& path, Wake wake);
    FileWatch(const FileWatch&) = delete;
    FileWatch& operator=(const FileWatch&) = delete;
    ~FileWatch();

    bool was_saved() { return was_saved_.exchange(false); } // since the last call
    bool is_gone() const { return is_gone_; }
    void watch_too(const std::vector<Path>& others); // in place of any earlier others

private:
    // Some file systems keep times to two seconds only, so the size counts too.
    struct Stamp {
        std::filesystem::file_time_type written;
        std::uintmax_t size = 0;
        bool operator==(const Stamp&) const = default;
    };

    struct Watched {
        Path path;
        std::optional<Stamp> reported;
        std::optional<Stamp> last;
        int times_missing = 0;
    };

    static Watched as_it_is(const Path& path);
    static bool has_changed(Watched& file);
    void watch();

    std::vector<Watched> files_; // its own comes first
    Wake wake_;
    std::atomic<bool> was_saved_ = false;
    std::atomic<bool> is_gone_ = false;
    std::mutex mutex_;
    std::condition_variable closing_;
    bool is_closing_ = false;
    std::thread thread_;
};

} // namespace hitlab
