#include "kit/number_text.h"
#include "target/settings.h"
#include "target/testing/assignment.h"
#include "target/testing/results/results.h"

namespace hitlab::target {
namespace {

// It may be the target, in a shape of its own.
bool shows_a_second_turtle(const Record& record)
{
    return std::ranges::count_if(record.standing(), [](const Event* event) {
               return event->as<Drew>()->shape.style.is_a_turtle;
           }) > 1;
}

Result result_without_a_target(const Evidence& evidence)
{
    const std::size_t replies = evidence.shots.player.dialogue().replies_to_aim();
    const std::vector<const Event*> ink = strokes_standing(evidence.first_run, replies - 1);
    const auto is_drawn = [](const Event& event) {
        return event.as<Drew>() != nullptr && is_ink(event.as<Drew>()->shape) &&
               event.text() == nullptr;
    };
    const auto& flight = evidence.shots.attempts.front().flight;
    if (flight &&
        std::ranges::count_if(evidence.first_run.events, is_drawn) <= std::ssize(flight->stops) &&
        ink.empty() && !shows_a_second_turtle(evidence.first_run)) {
        return not_there_yet(evidence, "it draws no target.", "a square", "no target");
    }
    const std::string drawn =
        ink.empty() ? "Before it asks, it draws nothing." : drawing_in_words(ink);
    return result_of_any_shot(
        evidence.shots,
        {.explanation =
             "Hitlab cannot find the target, which must be one upright square with four sides. " +
             drawn,
         .line = ink.empty() ? 0 : ink.front()->line,
         .kind = Finding::Kind::unclear},
        evidence.boards);
}

bool demands_a_target_out_of_reach(const Demands& demands)
{
    const auto value = [&](const Parameter& setting) {
        return demands.value_of(setting.id).value_or(setting.start);
    };
    return good_angles(field_of({value(setting::target_x), value(setting::target_y)},
                                value(setting::target_size), value(setting::force_factor)))
        .empty();
}

Result result_out_of_reach(const Evidence& evidence)
{
    const Board& board = first_board(evidence);
    const Dialogue& dialogue = evidence.shots.player.dialogue();
    const Field& field = board.field;
    std::string why = "The target is " + apart_from(field.nearest, field.longest_shot) + " to " +
                      apart_from(field.farthest, field.shortest_shot) + " away, and a shot is " +
                      rounded(field.shortest_shot) + " to " + rounded(field.longest_shot) +
                      " long.";
    if (!good_angles(field).empty()) {
        why = "It lies outside the angles from " + exact(dialogue.angles.from) + " to " +
              exact(dialogue.angles.to) + ".";
    }
    const bool is_sure =
        evidence.shots.player.has_measured_the_factor() && !dialogue.has_an_unread_range;
    return result_of_any_shot(evidence.shots,
                              {"it misses, as every shot with a force from " +
                                   exact(dialogue.forces.from) + " to " +
                                   exact(dialogue.forces.to) + " must. " + why,
                               "a target that can be hit", "a target out of reach", 0,
                               is_sure ? Finding::Kind::wrong : Finding::Kind::unclear},
                              evidence.boards);
}

Result verdict_of_its_shots(const Evidence& evidence, const Results& results)
{
    const Shots& shots = evidence.shots;
    if (!shots.any(&Attempt::ran_through)) {
        return Result::blocked_by({test::runs, test::shot}, must_run_first);
    }
    if (!first_board(evidence).target) {
        return result_without_a_target(evidence);
    }
    if (results.has_passed(test::runs) && results.has_passed(test::shot) &&
        !shots.any([](const Attempt& each) { return !each.said.empty(); })) {
        return not_there_yet(evidence, "it says nothing of this or any other shot.", "hit or miss",
                             "nothing");
    }
    if (Result result = judged(evidence, judge_verdict); !result.has_passed()) {
        return result;
    }
    if (was_cut_short(evidence)) {
        return Result::blocked_by({test::runs}, must_run_first);
    }
    if (shots.any(
            [](const Attempt& each) { return each.stops_after_its_shot() && each.said.empty(); })) {
        return Result::blocked_by({test::runs},
                                  "After some shots it stops before it says anything.");
    }
    if (!is_in_reach(evidence)) {
        if (!demands_a_target_out_of_reach(evidence.demands)) {
            return results.has_passed(test::shot)
                       ? result_out_of_reach(evidence)
                       : Result::blocked_by({test::shot}, "No shot that hits could be tried.");
        }
        Result result = Result::passed();
        result.add_note("No allowed shot reaches the target, so only misses were tried.");
        return result;
    }
    if (!shots.any([](const Attempt& each) { return landing_of(each) == Landing::inside; })) {
        return Result::blocked_by({test::shot, test::runs}, "No shot that hits could be tried.");
    }
    return Result::passed();
}

} // namespace

Result verdict_result(const Evidence& evidence, const Results& results)
{
    Result result = verdict_of_its_shots(evidence, results);
    const Attempt* stray =
        evidence.shots.plainest([](auto& each) { return judge_shot.fails(each); });
    if (result.has_passed() && results.has_passed(test::shot) && stray != nullptr) {
        result = Result::unclear(aim_in_words(stray->aim) + judge_shot(*stray).value().explanation +
                                 " So what it says of this shot cannot be judged.");
    }
    compare_setting(result, evidence, setting::target_x, "target's x");
    compare_setting(result, evidence, setting::target_y, "target's y");
    compare_setting(result, evidence, setting::target_size, "target's size");
    if (const auto& box = first_board(evidence).target;
        box && std::abs(box->right - box->left - (box->top - box->bottom)) > rounding_error) {
        result.add_note("Its target is not a square.");
    }
    const auto may_say_miss = [](const Attempt& each) {
        return each.saying(&Meaning::miss) != nullptr ||
               std::ranges::any_of(each.said, [](auto& one) {
                   return one.meaning->clarity != Clarity::understood;
               });
    };
    if (result.has_passed() && evidence.shots.any(judge_hint_given.concerns) &&
        !evidence.shots.any(may_say_miss)) {
        result.add_note("It never says that a shot has missed.");
    }
    if (is_in_reach(evidence) &&
        evidence.shots.any([](auto& each) { return each.board->hit_angles.empty(); })) {
        result.add_note("Chance can put its target where no allowed shot reaches it.");
    }
    return result;
}

} // namespace hitlab::target
