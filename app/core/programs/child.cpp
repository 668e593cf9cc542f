#include "core/programs/child.h"

#include <reproc++/reproc.hpp>

#include <array>
#include <csignal>
#include <fstream>
#include <random>

#ifndef _WIN32
#include <sys/resource.h>
#endif

namespace hitlab {
namespace {

constexpr std::size_t longest_line = std::size_t{32} * 1024 * 1024; // 1 MB of output, as JSON
constexpr reproc::milliseconds between_looks_at_cancel(20);

void prepare_for_children()
{
#ifndef _WIN32
    std::signal(SIGPIPE, SIG_IGN); // a child may die while it is being written to

    // reproc closes every file number up to this limit in each child, and some systems allow a
    // million.
    rlimit files{};
    getrlimit(RLIMIT_NOFILE, &files);
    files.rlim_cur = std::min<rlim_t>(files.rlim_cur, 1024);
    setrlimit(RLIMIT_NOFILE, &files);
#endif
}

} // namespace

ScratchFolder::ScratchFolder()
    : path_(std::filesystem::temp_directory_path() /
            ("hitlab-" + std::to_string(std::random_device()()) +
             std::to_string(std::random_device()())))
{
    path_ = std::filesystem::absolute(path_);
    if (!std::filesystem::create_directory(path_)) {
        throw std::runtime_error("the scratch folder " + name_of(path_) + " is there already");
    }
    std::filesystem::permissions(path_, std::filesystem::perms::owner_all);
}

ScratchFolder::~ScratchFolder()
{
    std::error_code ignored;
    std::filesystem::remove_all(path_, ignored);
}

void ScratchFolder::write(std::string_view name, std::string_view bytes) const
{
    std::ofstream file(path_ / path_of(name), std::ios::binary);
    if (!(file << bytes << std::flush)) {
        throw std::runtime_error("could not write to the scratch folder " + name_of(path_));
    }
}

Child::Child(const Launch& launch, const CancelFlag& cancel)
    : process_(std::make_unique<reproc::process>()), cancel_(cancel)
{
    prepare_for_children();
    const std::string folder = name_of(launch.folder);
    reproc::options options;
    options.working_directory = folder.empty() ? nullptr : folder.c_str();
    options.env.extra = launch.environment;
    options.redirect.err.type = launch.errors == Launch::Errors::with_output
                                    ? reproc::redirect::stdout_
                                    : reproc::redirect::discard;
    options.stop = {{reproc::stop::kill, reproc::infinite}};
    if (const std::error_code error = process_->start(launch.command, options)) {
        throw std::system_error(error, launch.command.front());
    }
    id_ = process_->pid().first;
}

Child::~Child()
{
#ifndef _WIN32
    kill(-id_, SIGKILL);
#endif
}

void Child::send(std::string_view bytes)
{
    while (!bytes.empty()) {
        const auto [count, error] =
            process_->write(reinterpret_cast<const std::uint8_t*>(bytes.data()), bytes.size());
        bytes.remove_prefix(error ? bytes.size() : count);
    }
}

void Child::close_input()
{
    process_->close(reproc::stream::in);
}

std::optional<std::string> Child::read_line(Seconds patience)
{
    const auto deadline = std::chrono::steady_clock::now() + patience;
    std::size_t end = unread_.find('\n');
    while (end == std::string::npos && !has_ended_) {
        if (cancel_) {
            throw Cancelled{};
        }
        if (std::chrono::steady_clock::now() > deadline || unread_.size() > longest_line) {
            return std::nullopt;
        }
        const auto [events, error] = process_->poll(reproc::event::out, between_looks_at_cancel);
        if (events == 0 && (!error || error == std::errc::interrupted)) {
            continue;
        }
        std::array<std::uint8_t, 65'536> block;
        const auto [count, failure] =
            process_->read(reproc::stream::out, block.data(), block.size());
        has_ended_ = static_cast<bool>(failure);
        if (!failure) {
            unread_.append(reinterpret_cast<const char*>(block.data()), count);
            end = unread_.find('\n', unread_.size() - count);
        }
    }
    if (unread_.empty()) {
        return std::nullopt;
    }
    std::string line = unread_.substr(0, end);
    unread_.erase(0, line.size() + 1);
    return line;
}

std::optional<int> Child::exit_status()
{
    const auto [status, error] = process_->wait(reproc::milliseconds(has_ended_ ? 1000 : 0));
    return error ? std::nullopt : std::optional(status);
}

} // namespace hitlab
