#include "core/background/idle_numbers.h"

#include "core/source/number_scale.h"
#include "core/viewer/console_text.h"
#include "core/viewer/painter.h"

namespace hitlab {
namespace {

using Clock = std::chrono::steady_clock;

constexpr double seconds_watched = 5; // of an animation, on its own clock
constexpr std::chrono::seconds longest_try(1);
constexpr std::chrono::seconds longest_search(10);

// All that a person could see of a run.
struct Sight {
    std::vector<std::uint32_t> pixels;
    std::string words;
    double seconds = 0;
    bool operator==(const Sight&) const = default;
};

// Nothing if it listens for an input, goes wrong or is slow.
std::optional<Sight> sight_of(Runner& runner, const LiveScript& script)
{
    const Clock::time_point began = Clock::now();
    LiveRun run(runner, script);
    Drawing drawing;
    Sight sight;
    while (run.go_on(seconds_watched)) {
        const RunState& state = run.state();
        if (!state.listened_for.empty() || state.has_a_problem() ||
            Clock::now() - began > longest_try) {
            return std::nullopt;
        }
        for (const SharedEvent& event : run.take_news().events) {
            drawing.add(event);
            sight.words += event->text() != nullptr ? *event->text() + "\n" : "";
        }
    }
    if (drawing.window()) {
        sight.pixels = paint_whole_window(*drawing.still()).argb;
        sight.words += drawing.window()->title;
    }
    sight.seconds = run.state().seconds;
    return sight;
}

bool is_never_used(const SourceNumber& number, std::string_view source)
{
    return source.find(number.name) == source.rfind(number.name);
}

// The smallest move comes first, since it settles most numbers and seldom makes a run long.
bool changes_nothing(const SourceNumber& number, const Program& program, Runner& runner,
                     const LiveScript& script, const Sight& usual)
{
    const NumberScale scale = scale_for(number, {});
    const double now = program.changed_numbers.value_of(number);
    const std::array tries{scale.snapped(now + scale.notch), scale.range.to, scale.range.from};
    return std::ranges::all_of(tries, [&](double value) {
        ChangedNumbers tried = program.changed_numbers;
        tried.set(number, value);
        runner.take_numbers(tried);
        return sight_of(runner, script) == usual;
    });
}

std::set<std::string> idle_names_in(const Program& program, const LiveScript& script,
                                    const CancelFlag& cancel)
{
    std::vector<SourceNumber> named = numbers_in(program.source, program.language());
    std::erase_if(named, [](const SourceNumber& number) { return number.name.empty(); });
    const Clock::time_point began = Clock::now();
    std::unique_ptr<Runner> runner;
    std::optional<Sight> usual;
    std::set<std::string> idle;
    std::set<std::string> at_work;
    for (const SourceNumber& number : named) {
        if (cancel) {
            throw Cancelled();
        }
        bool is_idle = is_never_used(number, program.source);
        if (!is_idle && !number.must_be_constant && Clock::now() - began < longest_search) {
            if (!runner) {
                runner = runner_for(program, cancel, Extras::sliders);
                usual = sight_of(*runner, script);
            }
            is_idle = usual && changes_nothing(number, program, *runner, script, *usual);
        }
        (is_idle ? idle : at_work).insert(number.name);
    }
    std::erase_if(idle, [&](const std::string& name) { return at_work.contains(name); });
    return idle;
}

} // namespace

// If the program cannot be run at all, its own page says so.
void IdleNumbers::start(const Program& program, const LiveScript& script)
{
    worker_.cancel();
    worker_.start([this, program, script] {
        std::set<std::string> found;
        try {
            found = idle_names_in(program, script, worker_.cancel_flag());
        } catch (const std::exception&) {
            found.clear();
        }
        worker_.hand_over([this, found] { names_ = found; });
    });
}

} // namespace hitlab
