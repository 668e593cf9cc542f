#pragma once

#include "core/programs/process_tree.h"
#include "core/programs/scratch_folder.h"

#include <atomic>
#include <chrono>
#include <memory>
#include <optional>
#include <vector>

struct reproc_t;

namespace hitlab {

// Set from any thread. Whatever is waiting for a child then throws Cancelled.
using CancelFlag = std::atomic<bool>;
struct Cancelled {};

struct Launch {
    std::vector<std::string> command; // it is never given to a shell
    Path folder;
    Environment environment; // these win over Hitlab's own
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

    // Without its line end. Nothing if its output has ended, or if no whole line came in time.
    std::optional<std::string> read_line(Seconds patience);
    bool has_ended() const { return has_ended_; }

    // Nothing if it still runs. It is 128 + the signal if one killed it, or Windows's code of a
    // crash.
    std::optional<int> exit_status();

private:
    void read_some();

    std::unique_ptr<reproc_t, reproc_t* (*)(reproc_t*)> process_;
    const CancelFlag& cancel_;
    std::optional<Leftover> leftover_;
    std::string unread_;
    bool has_ended_ = false;
};

} // namespace hitlab
