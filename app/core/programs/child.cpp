#include "core/programs/child.h"

#include "core/programs/process_tree.h"

#include <reproc++/reproc.hpp>

#include <array>
#include <fstream>
#include <random>

namespace hitlab {
namespace {

constexpr std::size_t longest_line = std::size_t{32} * 1024 * 1024; // a picture, or a test's output
constexpr reproc::milliseconds between_looks_at_cancel(20);
constexpr Child::Seconds longest_gap(0.1);

} // namespace

ScratchFolder::ScratchFolder(const Path& inside)
    : path_(inside / ("hitlab-" + std::to_string(std::random_device()()) +
                      std::to_string(std::random_device()())))
{
    path_ = std::filesystem::absolute(path_);
    const auto held = hold_off_signals();
    if (!std::filesystem::create_directory(path_)) {
        throw std::runtime_error("the scratch folder " + name_of(path_) + " is there already");
    }
    leftover_.emplace([path = path_] {
        std::error_code ignored;
        std::filesystem::remove_all(path, ignored);
    });
    std::filesystem::permissions(path_, std::filesystem::perms::owner_all);
}

void ScratchFolder::write(std::string_view name, std::string_view bytes) const
{
    const auto held = hold_off_signals();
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
    std::map<std::string, std::string> environment = own_environment();
    for (const auto& [name, value] : launch.environment) {
        environment[name] = value; // reproc would list the name twice, and the first would win
    }
    options.env.behavior = reproc::env::empty;
    options.env.extra = environment;
    options.redirect.err.type = launch.errors == Launch::Errors::with_output
                                    ? reproc::redirect::stdout_
                                    : reproc::redirect::discard;
    options.stop = {{reproc::stop::kill, reproc::infinite}};
    const auto held = hold_off_signals();
    if (const std::error_code error = process_->start(launch.command, options)) {
        throw std::system_error(error, launch.command.front());
    }
    leftover_.emplace(adopt_process_tree(process_->pid().first));
}

Child::~Child() = default;

void Child::send(std::string_view bytes)
{
    while (!bytes.empty()) {
        const auto [count, error] =
            process_->write(reinterpret_cast<const std::uint8_t*>(bytes.data()), bytes.size());
        bytes.remove_prefix(error ? bytes.size() : count);
    }
}

void Child::read_some()
{
    const auto [events, error] = process_->poll(reproc::event::out, between_looks_at_cancel);
    if (events == 0 && (!error || error == std::errc::interrupted)) {
        return;
    }
    std::array<std::uint8_t, 65'536> block;
    const auto [count, failure] = process_->read(reproc::stream::out, block.data(), block.size());
    if (failure) {
        const auto held = hold_off_signals(); // a child that Ctrl+C ended has not crashed
        has_ended_ = true;
    } else {
        unread_.append(reinterpret_cast<const char*>(block.data()), count);
    }
}

std::optional<std::string> Child::read_line(Seconds patience)
{
    std::size_t end = unread_.find('\n');
    while (end == std::string::npos && !has_ended_) {
        if (cancel_) {
            throw Cancelled{};
        }
        if (patience.count() < 0 || unread_.size() > longest_line) {
            return std::nullopt;
        }
        const std::size_t searched = unread_.size();
        const auto start = std::chrono::steady_clock::now();
        read_some();
        end = unread_.find('\n', searched);
        // A long gap means that Hitlab itself was paused, which is not the child's fault.
        patience -= std::min<Seconds>(std::chrono::steady_clock::now() - start, longest_gap);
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
