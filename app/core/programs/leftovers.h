#pragma once

// Processes and scratch folders must not outlive Hitlab, even if Ctrl+C ends it.

#include <functional>
#include <list>
#include <mutex>

namespace hitlab {

// Calls `clear_away` once: when this goes, or when a signal ends Hitlab, the youngest first.
class Leftover {
public:
    explicit Leftover(std::function<void()> clear_away);
    Leftover(const Leftover&) = delete;
    Leftover& operator=(const Leftover&) = delete;
    ~Leftover();

private:
    std::list<std::function<void()>>::iterator place_;
};

void outlive_closed_pipes(); // writing to one then fails, and does not end Hitlab

// A signal's clearing away waits while this is held. Once it has begun, this never returns.
[[nodiscard]] std::unique_lock<std::recursive_mutex> hold_off_signals();

} // namespace hitlab
