#include "core/causes/dodges.h"

#include "core/causes/red_trail.h"

namespace hitlab {

// A setting may still move to the value that the assignment gives it.
bool moves_the_world(const TestReport& before, const TestReport& after)
{
    const auto is_same = [](double one, double other) { return std::abs(one - other) < 1e-6; };
    const Demands old{before.world.settings};
    return std::ranges::any_of(after.world.settings, [&](Change now) {
        const auto setting = std::ranges::find(after.game->settings, now.id, &Parameter::id);
        return setting != after.game->settings.end() &&
               !is_same(now.value, old.value_of(now.id).value_or(now.value)) &&
               !is_same(now.value, after.demands.value_of(now.id).value_or(setting->start));
    });
}

// A move renumbers the lines, and a new text rightly takes the place of an old one.
bool silences_a_line(const SmallChange& change, const WatchedProgram& before,
                     const WatchedProgram& after)
{
    const bool has_a_silent_line =
        std::ranges::any_of(before.lines_that_acted, [&](const auto& each) {
            const int line = each.first;
            return line > 0 && line != change.line && !after.lines_that_acted.contains(line);
        });
    const auto is_never_said = [&](const std::pair<std::string, int>& text) {
        const auto same = after.texts.lower_bound({text.first, 0});
        return text.second != change.line &&
               (same == after.texts.end() || same->first != text.first);
    };
    const bool may_hide_a_text = change.slip != Slip::text && change.slip != Slip::punctuation &&
                                 change.slip != Slip::name && change.slip != Slip::call;
    return (change.slip != Slip::order && has_a_silent_line) ||
           (may_hide_a_text && std::ranges::any_of(before.texts, is_never_said));
}

bool leaves_a_line_dead(const SmallChange& change, std::set<int> lines, const Program& changed,
                        Runner& runner, const WatchedProgram& after)
{
    lines.erase(change.line);
    runner.renew_time();
    if (!change.is_on_one_line || lines.empty() || !make_ready_to_trace(runner, changed)) {
        return false;
    }
    const std::vector<Script>& scripts = after.scripts_played;
    for (auto each = scripts.begin(); each != scripts.end() && !lines.empty(); ++each) {
        Script script = *each;
        script.tracing = Tracing::of_lines;
        for (const int line : runner.run_one(script).lines_run) {
            lines.erase(line);
        }
    }
    return !lines.empty();
}

} // namespace hitlab
