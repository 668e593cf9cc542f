#include "target/testing/advice.h"
#include "target/testing/assignment.h"
#include "target/testing/results/results.h"

namespace hitlab::target {
namespace {

// What stands in the place of a pass, if the hints could not be tried in full.
std::optional<Result> hints_untried(const Evidence& evidence, const Results& results)
{
    if (was_cut_short(evidence)) {
        return Result::blocked_by({test::runs, test::shot}, must_run_first);
    }
    if (evidence.shots.any([](auto& each) {
            return each.stops_after_its_shot() && each.ways().empty() &&
                   each.saying(&Meaning::hit) == nullptr;
        })) {
        return Result::blocked_by({test::runs}, "After some shots it stops before any hint.");
    }
    if (!first_board(evidence).target) {
        return Result::blocked_by({test::verdict}, "The target must be found first.");
    }
    if (!is_in_reach(evidence)) {
        const std::string why = "No allowed shot reaches the target, so no hint can help.";
        Result result = Result::passed();
        result.add_note(why);
        return results.has_passed(test::verdict) ? result
                                                 : Result::blocked_by({test::verdict}, why);
    }
    if (results.has_failed(test::shot) &&
        !evidence.shots.any([](auto& each) { return landing_of(each) == Landing::inside; })) {
        return Result::blocked_by({test::shot}, "Its shots do not go where they are aimed.");
    }
    if (!evidence.shots.any(judge_hint_given.concerns)) {
        Result no_miss = Result::passed();
        no_miss.add_note("Every allowed shot hits, so no hint is needed.");
        const bool always_hits = results.has_passed(test::verdict) &&
                                 results.has_passed(test::shot) && results.has_passed(test::runs);
        return always_hits ? no_miss
                           : Result::blocked_by({test::verdict, test::shot, test::runs},
                                                "No miss was called a miss.");
    }
    return std::nullopt;
}

bool gives_a_hint(const Evidence& evidence)
{
    return evidence.shots.any(
        [](const Attempt& each) { return judge_hint_true.concerns(each) && !each.ways().empty(); });
}

} // namespace

Result hints_given_result(const Evidence& evidence, const Results& results)
{
    Result result = judged(evidence, judge_hint_given);
    if (result.has_failed() && !gives_a_hint(evidence) && results.has_passed(test::runs)) {
        result.call_it_not_there_yet();
    }
    if (result.has_passed() && judged(evidence, judge_hint_true).has_passed()) {
        result = result_of(evidence.shots, judge_hint_can_be_followed, evidence.boards);
    }
    return result.has_passed() ? hints_untried(evidence, results).value_or(result) : result;
}

Result hints_true_result(const Evidence& evidence, const Results& results)
{
    Result result = judged(evidence, judge_hint_true);
    if (!result.has_passed()) {
        return result;
    }
    if (const std::optional<Result> untried = hints_untried(evidence, results)) {
        return *untried;
    }
    if (!gives_a_hint(evidence)) {
        return Result::blocked_by({test::hints_given}, "It gives no hints.");
    }
    if (const Attempt* misled = evidence.shots.plainest([](const Attempt& each) {
            return judge_hint_true.concerns(each) && misleads_at_its_own_angle(each);
        })) {
        const bool says_more = misled->ways().contains(Way::more_force);
        result.add_note(aim_in_words(misled->aim) + "it advises " + (says_more ? "more" : "less") +
                        " force, but to hit at that angle it takes " +
                        (says_more ? "less" : "more") + ".");
    }
    return result;
}

} // namespace hitlab::target
