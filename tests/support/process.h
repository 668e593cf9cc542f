#pragma once

#include <sys/types.h>

#include <optional>
#include <string>

namespace hitlab::tests {

// A child process whose standard output can be read. It is stopped when this goes.
class Process {
public:
    explicit Process(const std::string& shell_command);
    Process(const Process&) = delete;
    Process& operator=(const Process&) = delete;
    ~Process();

    std::optional<std::string> read_line(); // nothing at the end, or after a long silence
    int exit_status();                      // waits for it to end by itself; -1 if it does not
    pid_t id() const { return id_; }

private:
    pid_t id_ = 0;
    int output_ = -1;
};

std::string output_of(const std::string& shell_command);

} // namespace hitlab::tests
