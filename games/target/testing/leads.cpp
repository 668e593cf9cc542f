#include "target/testing/leads.h"

#include "target/settings.h"
#include "target/testing/assignment.h"
#include "target/testing/judges.h"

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

Board board_after_a_change(const Attempt& on_the_old_board, const Record& record,
                           const Dialogue& dialogue)
{
    const Board& old = *on_the_old_board.board;
    const std::optional<Flight>& flight = on_the_old_board.flight;
    Board board = old;
    if (flight && std::abs(distance_between(flight->start, flight->end) -
                           on_the_old_board.aim.force * setting::force_factor.start) < 0.01) {
        board.force_factor = setting::force_factor.start;
    }
    const std::vector<Box> boxes = boxes_among(record.standing());
    const auto right_one = std::ranges::find_if(boxes, is_the_assignments_target);
    if (old.target && (board.force_factor != old.force_factor ||
                       (right_one != boxes.end() && !is_the_assignments_target(*old.target)))) {
        board.place_target(right_one != boxes.end() ? *right_one : *old.target, dialogue);
    }
    return board;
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
    if (attempt.board->target && attempt.board->hit_angles.empty()) {
        failed.insert(test::verdict.id); // the target is out of reach
    }
    const std::set<Way> ways = attempt.ways();
    if (ways.contains(Way::more_force) && ways.contains(Way::less_force)) {
        failed.insert(
            {test::hints_given.id, test::hints_true.id}); // never false, but no fix either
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
                .factors = {factor},
                .may_change_settings = true};
    }
    Leads leads{.numbers = {setting::target_x.start, setting::target_y.start,
                            setting::target_size.start, factor},
                .factors = {factor},
                .culprit = test.id == test::hints_given.id ? Culprit::unknown : Culprit::condition};
    if (const std::optional<Box>& box = board.target) {
        leads.numbers.insert(leads.numbers.end(), {box->left, box->right, box->bottom, box->top});
        leads.suspects_its_setup = !is_the_assignments_target(*box);
    }
    if (test.id != test::verdict.id) {
        for (const Range angles : board.hit_angles) {
            leads.numbers.insert(leads.numbers.end(),
                                 {round_to(angles.from, 3), round_to(angles.to, 3)});
        }
    }
    return leads;
}

} // namespace hitlab::target
