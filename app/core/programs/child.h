#pragma once

#include "core/files/files.h"
#include "core/programs/leftovers.h"

#include <atomic>
#include <chrono>
#include <memory>
#include <optional>
#include <vector>

namespace reproc {
class process;
} // namespace reproc

namespace hitlab {

// Set from any thread. Whatever is waiting for a child then throws Cancelled.
using CancelFlag = std::atomic<bool>;
struct Cancelled {};

// The machine lacks Python or a compiler. The message says what to install.
class MissingTool : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

// A folder of its own, removed afterwards.
class ScratchFolder {
public:
    explicit ScratchFolder(const Path& inside = std::filesystem::temp_directory_path());

    const Path& path() const { return path_; }
    void write(std::string_view name, std::string_view bytes) const;

private:
    Path path_;
    std::optional<Leftover> leftover_;
};

struct Launch {
    std::vector<std::string> command; // it is never given to a shell
    Path folder;
    std::vector<std::pair<std::string, std::string>> environment; // these win over Hitlab's own
    enum class Errors { discarded, with_output } errors = Errors::discarded;
};

// A process that is read line by line. When this goes, it is killed with its process tree.
class Child {
public:
    using Seconds = std::chrono::duration<double>;

    Child(const Launch& launch, const CancelFlag& cancel); // throws std::system_error
    Child(const Child&) = delete;
    Child& operator=(const Child&) = delete;
    ~Child();

    void send(std::string_view bytes); // a child that has died shows in the next read

    // Nothing if its output has ended, or if no whole line came in time.
    std::optional<std::string> read_line(Seconds patience);
    bool has_ended() const { return has_ended_; }
    std::optional<int> exit_status(); // 128 + the signal if one killed it; nothing if it still runs

private:
    void read_some();

    std::unique_ptr<reproc::process> process_;
    const CancelFlag& cancel_;
    std::optional<Leftover> leftover_;
    std::string unread_;
    bool has_ended_ = false;
};

} // namespace hitlab
