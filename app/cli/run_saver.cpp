#include "cli/run_saver.h"

#include "core/files/document.h"
#include "core/files/saving.h"
#include "core/files/sources.h"
#include "core/text/names.h"

namespace hitlab::cli {

RunSaver::RunSaver(const Request& request, Games games, Scenario start)
    : games_(games), run_(std::move(start)), has_overrides_(request.has_overrides())
{
    if (!request.save) {
        return;
    }
    path_ = path_of(*request.save);
    std::error_code ignored;
    if (std::filesystem::is_regular_file(*path_, ignored) &&
        looks_like_a_path(request.sources.front()) &&
        std::filesystem::equivalent(*path_, path_of(request.sources.front()), ignored)) {
        source_text_ = read_file(*path_);
    }
    outlive_closed_pipes();
    at_a_signal_.emplace([this] {
        try {
            save_new_inputs();
        } catch (const std::runtime_error&) {
            return; // Hitlab is ending, and the old file is whole
        }
    });
}

void RunSaver::begin()
{
    if (std::error_code ignored; path_ && !std::filesystem::exists(*path_, ignored)) {
        write();
    }
}

void RunSaver::add(const Input& input)
{
    if (path_) {
        const auto held = hold_off_signals();
        run_.inputs.push_back(input);
        has_unsaved_inputs_ = true;
    }
}

// A script may send thousands of lines one by one, so saving gets a tenth of the time at most.
void RunSaver::save_if_cheap()
{
    constexpr std::size_t inputs_always_saved = 200;
    const auto start = std::chrono::steady_clock::now();
    if (start >= next_cheap_save_ || run_.inputs.size() <= inputs_always_saved) {
        save_new_inputs();
        next_cheap_save_ = start + 10 * (std::chrono::steady_clock::now() - start);
    }
}

void RunSaver::save_new_inputs()
{
    if (has_unsaved_inputs_) {
        write();
    }
}

std::optional<std::string> RunSaver::finish()
{
    const bool is_in_the_file = was_written_ || (source_text_ && !has_overrides_);
    if (!path_ || (is_in_the_file && !has_unsaved_inputs_)) {
        return std::nullopt;
    }
    if (std::error_code ignored; run_.inputs.empty() && !source_text_ &&
                                 std::filesystem::is_regular_file(*path_, ignored) &&
                                 !std::filesystem::is_empty(*path_, ignored)) {
        return "the run has no inputs, so " + printable(name_of(*path_)) + " is left as it was";
    }
    write();
    return std::nullopt;
}

void RunSaver::write()
{
    const auto held = hold_off_signals();
    write_file(path_.value(),
               source_text_ ? continued_toml(run_, *source_text_, games_) : to_toml(run_));
    has_unsaved_inputs_ = false;
    was_written_ = true;
}

} // namespace hitlab::cli
