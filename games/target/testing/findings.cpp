#include "target/testing/findings.h"

#include "target/testing/judges.h"

namespace hitlab::target {

Outcome finding_of(const Attempt& attempt, const Dialogue& dialogue)
{
    if (!dialogue.is_complete()) {
        return judge_run.fails(attempt) ? finding::crash : finding::unclear;
    }
    if (attempt.is_refused) {
        return finding::refused;
    }
    if (!dialogue.allows(attempt.aim)) {
        return finding::not_allowed;
    }
    const std::array<std::pair<Judge, Outcome>, 6> faults{
        {{judge_run, finding::crash},
         {judge_shot, finding::wrong_shot},
         {judge_verdict, finding::wrong_verdict},
         {judge_hint_true, finding::false_hint},
         {judge_hint_given, finding::no_hint},
         {judge_hint_can_be_followed, finding::no_hint}}};
    bool is_clear = judge_verdict.concerns(attempt);
    for (const auto& [judge, fault] : faults) {
        const std::optional<Finding> found = judge(attempt);
        if (found && found->is_a_fault()) {
            return attempt.is_in_doubt ? finding::unclear : fault;
        }
        is_clear = is_clear && !found;
    }
    if (!is_clear) {
        return finding::unclear;
    }
    return landing_of(attempt) == Landing::outside ? finding::right_miss : finding::right_hit;
}

TargetRound right_round(const Board& board, Aim aim)
{
    TargetRound round(board.field, board.force_factor);
    Trace trace;
    round.play({.values = {aim.angle, aim.force}}, trace);
    return round;
}

std::pair<Verdict, Verdict> verdicts_of(const Attempt& attempt, const Dialogue& dialogue)
{
    const Board& board = *attempt.board;
    Verdict right{outcome::miss};
    if (board.target) {
        right = right_round(board, attempt.aim).verdict();
    }
    if (!board.target || board.launcher != Point{}) {
        right.spot = board.end_of(attempt.aim);
    }

    Verdict theirs = right;
    const Outcome found = finding_of(attempt, dialogue);
    if (attempt.flight && !attempt.went_where_aimed()) {
        theirs.spot = attempt.flight->end;
        theirs.distance.reset();
    }
    if (!attempt.ran_through()) {
        theirs.outcome = found;
    } else {
        theirs.outcome = attempt.saying(&Meaning::hit) != nullptr ? outcome::hit : outcome::miss;
    }
    if (found == finding::false_hint || found == finding::no_hint) {
        theirs.facts[0] = {"the hint", ~right.facts[0].value};
    }
    return {theirs, found.tone == Tone::bad ? right : theirs};
}

} // namespace hitlab::target
