#include "support/process.h"

#include <poll.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <csignal>
#include <stdexcept>

namespace hitlab::tests {
namespace {

constexpr int patience_in_ms = 30'000; // only so that a hang ends; nothing here is timed

} // namespace

Process::Process(const std::string& shell_command)
{
    std::array<int, 2> ends{};
    if (pipe(ends.data()) != 0) {
        throw std::runtime_error("no pipe");
    }
    id_ = fork();
    if (id_ == 0) {
        dup2(ends[1], STDOUT_FILENO);
        close(ends[0]);
        close(ends[1]);
        execl("/bin/sh", "sh", "-c", shell_command.c_str(), nullptr);
        _exit(127);
    }
    close(ends[1]);
    output_ = ends[0];
}

Process::~Process()
{
    if (id_ > 0) {
        kill(id_, SIGTERM);
        waitpid(id_, nullptr, 0);
    }
    close(output_);
}

std::optional<std::string> Process::read_line()
{
    std::string line;
    pollfd wanted{output_, POLLIN, 0};
    char letter = 0;
    while (poll(&wanted, 1, patience_in_ms) > 0 && read(output_, &letter, 1) == 1) {
        if (letter == '\n') {
            return line;
        }
        line += letter;
    }
    return std::nullopt;
}

int Process::exit_status()
{
    constexpr int nap_in_ms = 20;
    int status = 0;
    for (int waited = 0; waited < patience_in_ms; waited += nap_in_ms) {
        if (waitpid(id_, &status, WNOHANG) == id_) {
            id_ = 0;
            return WIFEXITED(status) ? WEXITSTATUS(status) : -1;
        }
        poll(nullptr, 0, nap_in_ms);
    }
    return -1;
}

std::string output_of(const std::string& shell_command)
{
    Process process(shell_command);
    std::string output;
    while (const std::optional<std::string> line = process.read_line()) {
        output += (output.empty() ? "" : "\n") + *line;
    }
    process.exit_status();
    return output;
}

} // namespace hitlab::tests
