#include "core/background/idle_numbers.h"

#include "core/programs/program_files.h"
#include "core/source/number_scale.h"
#include "core/text/tokens.h"
#include "core/viewer/console_text.h"
#include "core/viewer/painter.h"

namespace hitlab {
namespace {

constexpr double seconds_watched = 5; // of an animation, on its own clock
constexpr std::chrono::seconds longest_try(1);
constexpr std::chrono::seconds longest_search(10);

// All that a person could see of a run.
struct VisibleResult {
    std::vector<std::uint32_t> pixels;
    std::string words;
    double seconds = 0;
    bool operator==(const VisibleResult&) const = default;
};

// Nothing if it listens for an input, goes wrong or is slow.
std::optional<VisibleResult> visible_result_of(Runner& runner, const LiveScript& script)
{
    const auto began = std::chrono::steady_clock::now();
    LiveRun run(runner, script);
    Drawing drawing;
    VisibleResult result;
    while (run.go_on(seconds_watched)) {
        const RunState& state = run.state();
        if (!state.listened_for.empty() || state.has_a_problem() ||
            std::chrono::steady_clock::now() - began > longest_try) {
            return std::nullopt;
        }
        for (const SharedEvent& event : run.take_news().events) {
            drawing.add(event);
            result.words += event->text() != nullptr ? *event->text() + "\n" : "";
        }
    }
    if (drawing.window()) {
        result.pixels = paint_whole_window(*drawing.still()).argb;
        result.words += drawing.window()->title;
    }
    result.seconds = run.state().seconds;
    return result;
}

// In texts and comments too, since an f-string may use a name.
std::map<std::string_view, int> word_counts_in(std::string_view source)
{
    source = without_byte_order_mark(source);
    std::map<std::string_view, int> counts;
    while (!source.empty()) {
        const std::string_view word{source.begin(), std::ranges::find_if_not(source, is_in_a_word)};
        ++counts[word];
        source.remove_prefix(std::max<std::size_t>(word.size(), 1));
    }
    return counts;
}

// Values that nobody chose must not end up in a file, or go anywhere else.
bool may_reach_outside(const Program& program, const std::map<std::string_view, int>& words)
{
    const Names risky_words{"open",       "fopen",      "freopen",  "fstream", "ofstream",
                            "filesystem", "remove",     "rename",   "os",      "shutil",
                            "pathlib",    "subprocess", "logging",  "sqlite3", "shelve",
                            "socket",     "urllib",     "requests", "smtplib", "save"};
    std::error_code ignored;
    return std::ranges::any_of(risky_words,
                               [&](std::string_view word) { return words.contains(word); }) ||
           std::ranges::any_of(neighbours_of(program), [&](const Path& path) {
               return std::filesystem::exists(path, ignored);
           });
}

// The smallest move comes first, since it settles most numbers and seldom makes a run long.
bool changes_nothing(const SourceNumber& number, Runner& runner, const LiveScript& script,
                     const VisibleResult& usual)
{
    const NumberScale scale = scale_for(number, {});
    const std::array tries{scale.snapped(number.value + scale.notch), scale.range.to,
                           scale.range.from};
    return std::ranges::all_of(tries, [&](double value) {
        ChangedNumbers tried;
        tried.set(number, value);
        runner.take_numbers(tried);
        return visible_result_of(runner, script) == usual;
    });
}

std::set<std::string> idle_names_in(const Program& program, const LiveScript& script,
                                    bool takes_inputs, const CancelFlag& cancel)
{
    std::vector<SourceNumber> named = numbers_in(program.source, program.language());
    std::erase_if(named, [](const SourceNumber& number) { return number.name.empty(); });
    std::map<std::string_view, int> words = word_counts_in(program.source);
    const bool may_be_tried = !takes_inputs && !may_reach_outside(program, words);
    const auto began = std::chrono::steady_clock::now();
    std::unique_ptr<Runner> runner;
    std::optional<VisibleResult> usual;
    std::set<std::string> idle;
    std::set<std::string> at_work;
    for (const SourceNumber& number : named) {
        if (cancel) {
            throw Cancelled();
        }
        bool is_idle = words[number.name] == 1;
        if (!is_idle && may_be_tried && !number.must_be_constant &&
            std::chrono::steady_clock::now() - began < longest_search) {
            if (!runner) {
                runner = runner_for(program, cancel, Extras::sliders);
                usual = visible_result_of(*runner, script);
            }
            is_idle = usual && changes_nothing(number, *runner, script, *usual);
        }
        (is_idle ? idle : at_work).insert(number.name);
    }
    std::erase_if(idle, [&](const std::string& name) { return at_work.contains(name); });
    return idle;
}

} // namespace

// If the program cannot be run at all, its own page says so.
void IdleNumbers::start(Program program, const LiveScript& script, const RunState& played)
{
    program.changed_numbers = {}; // or one extreme value would fold all the other sliders away
    worker_.cancel();
    worker_.start([this, program, script, takes_inputs = !played.listened_for.empty()] {
        std::set<std::string> found;
        try {
            found = idle_names_in(program, script, takes_inputs, worker_.cancel_flag());
        } catch (const std::exception&) {
            found.clear();
        }
        worker_.hand_over([this, found] { names_ = found; });
    });
}

} // namespace hitlab
