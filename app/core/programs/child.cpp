#include "core/programs/child.h"

#include <reproc/reproc.h>

#include <algorithm>
#include <array>

namespace hitlab {
namespace {

constexpr std::size_t longest_line = std::size_t{32} * 1024 * 1024; // a picture, or a test's output
constexpr int milliseconds_between_looks_at_cancel = 20;
constexpr Child::Seconds longest_gap(0.1);

// As C wants a list of texts. It points into `texts`.
std::vector<const char*> ended_by_null(const std::vector<std::string>& texts)
{
    std::vector<const char*> list(texts.size() + 1, nullptr);
    std::ranges::transform(texts, list.begin(), &std::string::c_str);
    return list;
}

} // namespace

Child::Child(const Launch& launch, const CancelFlag& cancel)
    : process_(reproc_new(), reproc_destroy), cancel_(cancel)
{
    prepare_for_children();
    const std::string folder = name_of(launch.folder);
    const std::vector<std::string> environment = own_environment_with(launch.environment);
    const std::vector<const char*> variables = ended_by_null(environment);
    reproc_options options{};
    options.working_directory = folder.empty() ? nullptr : folder.c_str();
    options.env = {REPROC_ENV_EMPTY, variables.data()}; // extending would list a name twice
    options.redirect.err.type = launch.errors == Launch::Errors::with_output
                                    ? REPROC_REDIRECT_STDOUT
                                    : REPROC_REDIRECT_DISCARD;
    options.stop.first = {REPROC_STOP_KILL, REPROC_INFINITE};
    const auto held = hold_off_signals();
    const int result = reproc_start(process_.get(), ended_by_null(launch.command).data(), options);
    if (result < 0) {
        throw std::system_error(-result, std::system_category(), launch.command.front());
    }
    leftover_.emplace(adopt_process_tree(reproc_pid(process_.get())));
}

Child::~Child() = default;

void Child::send(std::string_view bytes)
{
    while (!bytes.empty()) {
        const int count = reproc_write(
            process_.get(), reinterpret_cast<const std::uint8_t*>(bytes.data()), bytes.size());
        bytes.remove_prefix(count < 0 ? bytes.size() : static_cast<std::size_t>(count));
    }
}

void Child::read_some()
{
    reproc_event_source source{process_.get(), REPROC_EVENT_OUT, 0};
    const int ready = reproc_poll(&source, 1, milliseconds_between_looks_at_cancel);
    if (ready == 0 || ready == -EINTR) {
        return;
    }
    std::array<std::uint8_t, 65'536> block;
    const int count = reproc_read(process_.get(), REPROC_STREAM_OUT, block.data(), block.size());
    if (count < 0) {
        const auto held = hold_off_signals(); // a child that Ctrl+C ended has not crashed
        has_ended_ = true;
    } else {
        unread_.append(reinterpret_cast<const char*>(block.data()),
                       static_cast<std::size_t>(count));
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
    if (line.ends_with('\r')) {
        line.pop_back();
    }
    return line;
}

std::optional<int> Child::exit_status()
{
    const int status = reproc_wait(process_.get(), has_ended_ ? 1000 : 0);
    constexpr int lowest_error = -0xFFFF; // the code of a crash is negative too, and far lower
    return status < 0 && status >= lowest_error ? std::nullopt : std::optional(status);
}

} // namespace hitlab
