#include "target/testing/results/results.h"

#include "kit/number_text.h"
#include "target/settings.h"
#include "target/testing/assignment.h"

namespace hitlab::target {
namespace {

Result judged_on_both_goes(const Evidence& evidence, const Judge& judge)
{
    const Result first = judged(evidence, judge);
    const Result second = result_of(evidence.second_go, judge, evidence.boards);
    return first.has_passed() && second.has_failed() ? second : first;
}

// It took the angle and the force, and then neither drew nor moved.
bool never_fires(const Evidence& evidence)
{
    const Record& run = evidence.first_run;
    const auto moves = [](const Event& event) {
        const auto* drew = event.as<Drew>();
        return drew != nullptr && drew->shape.form != Form::text && !drew->shape.style.is_a_turtle;
    };
    return run.ending == Ending::finished &&
           std::ranges::none_of(
               run.after_replies(evidence.shots.player.dialogue().replies_to_aim()), moves) &&
           !evidence.shots.any([](const Attempt& each) { return each.flight.has_value(); });
}

Result runs_result(const Evidence& evidence)
{
    Result result = judged_on_both_goes(evidence, judge_run);
    std::ranges::for_each(evidence.notes, [&](const std::string& note) { result.add_note(note); });
    const Attempt* refused = evidence.shots.plainest(&Attempt::is_refused);
    if (refused != nullptr && evidence.shots.any(judge_run.concerns)) {
        result.add_note("It refuses some shots, such as angle " + exact(refused->aim.angle) +
                        " with force " + exact(refused->aim.force) + ". Those are not judged.");
    }
    return result;
}

Result shot_result(const Evidence& evidence)
{
    if (!evidence.first_run.doubt.empty() && !evidence.shots.any(judge_run.concerns)) {
        return Result::unclear("Hitlab sees no shot. " + evidence.first_run.doubt);
    }
    if (never_fires(evidence)) {
        return not_there_yet(evidence,
                             "it takes the angle and the force, but the turtle does not move.",
                             "a shot", "no shot");
    }
    if (!evidence.shots.any(judge_run.concerns)) {
        return result_of_any_shot(
            evidence.shots,
            {.explanation = "Hitlab sees no shot, for this or any other answer. The turtle must "
                            "draw the shot as a straight line.",
             .kind = Finding::Kind::unclear},
            evidence.boards);
    }
    Result result = judged_on_both_goes(evidence, judge_shot);
    compare_setting(result, evidence, setting::force_factor, "force factor");
    const Attempt& first = evidence.shots.attempts.front();
    if (first.board->launcher != Point{}) {
        result.add_note("Its shots start at " + rounded(first.board->launcher) +
                        ". The assignment's start at (0, 0).");
    }
    if (result.has_passed() && first.flight && !first.flight->is_drawn) {
        result.add_note("The pen is up, so the shot leaves no line.");
    }
    return result.has_passed() && was_cut_short(evidence)
               ? Result::blocked_by({test::runs}, must_run_first)
               : result;
}

Finding finding_without_a_shot(const Interview& interview)
{
    const Dialogue& dialogue = interview.dialogue;
    const Record& record = interview.record;
    if (ran_into_trouble(record) && !has_guessed_wrongly(interview)) {
        return trouble_in(record);
    }
    // It may have left because of our answer to some other question.
    const bool has_guessed =
        std::ranges::count(dialogue.questions, Role::other, &Question::role) > 0 &&
        (dialogue.questions.back().role == Role::other ||
         std::ranges::any_of(dialogue.questions, &Question::is_a_guess));
    if (record.ending == Ending::finished && !has_guessed) {
        const bool has_one = dialogue.asks_for(Role::angle) || dialogue.asks_for(Role::force);
        return {std::string("it ends without asking for ") + (!has_one ? "an angle or a force."
                                                              : dialogue.asks_for(Role::angle)
                                                                  ? "a force."
                                                                  : "an angle."),
                "two questions", has_one ? "one" : "none", 0, Finding::Kind::not_there_yet};
    }
    return {.explanation =
                "Hitlab could not work out how to fire a shot. Ask for the angle and the "
                "force with those words, and list the answers to any other question.",
            .kind = Finding::Kind::unclear};
}

} // namespace

void decide_the_shot(const Evidence& evidence, Results& results)
{
    results.decide(test::shot, [&] { return shot_result(evidence); });
}

void decide_the_rest(const Evidence& evidence, Results& results)
{
    results.decide(test::runs, [&] { return runs_result(evidence); });
    results.decide(test::verdict, [&] { return verdict_result(evidence, results); });
    results.decide(test::hints_given, [&] { return hints_given_result(evidence, results); });
    results.decide(test::hints_true, [&] { return hints_true_result(evidence, results); });
}

void decide_without_a_shot(const Interview& interview, Results& results)
{
    results.decide(test::runs, [&interview] {
        const Dialogue& dialogue = interview.dialogue;
        const Aim aim = dialogue.plain_aim();
        Finding finding = finding_without_a_shot(interview);
        finding.explanation = (dialogue.is_complete() ? aim_in_words(aim) : "Before any shot, ") +
                              finding.explanation + answers_in_words(dialogue);
        return Result::found(finding, {{input_of(aim)}, 1, ends_like(interview.record)});
    });
    results.block_the_rest(test::runs, must_run_first);
}

} // namespace hitlab::target
