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

private:
    // Some file systems keep times to two seconds only, so the size counts too.
    struct Stamp {
        std::filesystem::file_time_type written;
        std::uintmax_t size = 0;
        bool operator==(const Stamp&) const = default;
    };

    std::optional<Stamp> stamp() const;
    void watch(std::optional<Stamp> reported);

    Path path_;
    Wake wake_;
    std::atomic<bool> was_saved_ = false;
    std::mutex mutex_;
    std::condition_variable closing_;
    bool is_closing_ = false;
    std::thread thread_;
};

} // namespace hitlab
