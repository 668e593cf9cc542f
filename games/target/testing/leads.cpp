#include "target/testing/leads.h"

#include "target/settings.h"
#include "target/testing/judges.h"
#include "target/testing/probes.h"
#include "target/testing/tester.h"

namespace hitlab::target {

// Inside the target and just past each side of it, and then all round.
std::vector<Aim> sample_aims(const Board& board, const Dialogue& dialogue)
{
    std::vector<Aim> aims;
    if (const std::optional<Box>& box = board.target) {
        for (const double across : {0.1, 0.9, -0.1, 1.1}) {
            for (const double up : {0.1, 0.9, -0.1, 1.1}) {
                aims.push_back(board.aim_at({std::lerp(box->left, box->right, across),
                                             std::lerp(box->bottom, box->top, up)}));
            }
        }
    }
    for (const double angle : {10, 45, 65, 69, 80, 150, 235, 260, 340}) {
        aims.insert(aims.end(), {{angle, 3}, {angle, 10}});
    }
    aims.insert(aims.end(), {{66, 10}, {68, 9}}); // the only hits with whole numbers
    std::erase_if(aims, [&dialogue](Aim aim) { return !dialogue.allows(aim); });
    return aims;
}

TestIds tests_failed_in(const Attempt& attempt)
{
    TestIds failed;
    for (const auto& [test, judge] : {std::pair{test::shot, judge_shot},
                                      {test::verdict, judge_verdict},
                                      {test::hints_given, judge_hint_given},
                                      {test::hints_given, judge_hint_can_be_followed},
                                      {test::hints_true, judge_hint_true}}) {
        if (judge.fails(attempt)) {
            failed.insert(test.id);
        }
    }
    if (!attempt.ran_through()) {
        failed.insert(test::runs.id);
    }
    return failed;
}

Leads leads_of(const Test& test, const Board& board)
{
    const double factor = setting::force_factor.start;
    if (test.id == test::runs.id || test.id == test::shot.id) {
        return {.numbers = {factor, 0},
                .methods = {"pendown()", "home()", "goto(0, 0)", "setheading(0)"},
                .may_change_settings = true};
    }
    Leads leads{.numbers = {setting::target_x.start, setting::target_y.start,
                            setting::target_size.start, factor},
                .culprit = test.id == test::hints_given.id ? Culprit::unknown : Culprit::condition};
    if (const std::optional<Box>& box = board.target) {
        leads.numbers.insert(leads.numbers.end(), {box->left, box->right, box->bottom, box->top});
    }
    if (test.id != test::verdict.id) {
        for (const Range angles : board.hit_angles) {
            leads.numbers.insert(leads.numbers.end(),
                                 {to_decimals(angles.from, 3), to_decimals(angles.to, 3)});
        }
    }
    return leads;
}

} // namespace hitlab::target
