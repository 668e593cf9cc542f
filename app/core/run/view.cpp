#include "core/run/view.h"

namespace hitlab {
namespace {

Answer answer_at(const Moment& moment)
{
    const Report& report = moment.report;
    return {moment.round->verdict(), report.message, report.hints,
            report.fields,           report.detail,  moment.trace.readings()};
}

// Only what the mystery program itself would print.
Answer without_reasons(Answer answer)
{
    answer.verdict.distance.reset();
    answer.detail = {};
    answer.readings = {};
    return answer;
}

} // namespace

View::View(const Scenario& scenario)
    : View(std::make_shared<Replay>(scenario, scenario.inputs.size()))
{
}

View::View(std::shared_ptr<const Replay> replay, Suspense suspense)
    : round(replay->played.now.round.get()), board(&replay->played.now.report.board),
      mystery(replay->scenario.mystery), mistake(known_mistake(replay->scenario)),
      replay_(std::move(replay)), suspense_(suspense),
      verdicts_shown_(replay_->played.transcript.size())
{
    const Moment& now = replay_->played.now;
    const std::size_t cursor = replay_->cursor;
    clock_start = now.report.clock_start;
    any_click_will = now.report.any_click_will;
    finished = now.report.finished;

    if (suspense.holds_next_input) {
        held = replay_->scenario.inputs.at(cursor);
        verdicts_shown_ = cursor;
    } else if (suspense.progress < 1 && cursor > 0) {
        verdicts_shown_ = cursor - 1;
    } else {
        answer = mystery ? without_reasons(answer_at(now)) : answer_at(now);
    }
    scene = {.past = std::span(replay_->played.transcript).first(cursor),
             .aim = held,
             .progress = suspense.progress,
             .predicting = held.has_value(),
             .mystery = mystery.has_value()};

    if (mystery || !replay_->right) {
        return;
    }
    if (answer) {
        right_round = replay_->right->now.round.get();
        right_answer = answer_at(replay_->right->now);
    }
    if (replay_->first_difference < verdicts_shown_) {
        first_difference = replay_->first_difference;
    }
}

std::span<const Input> View::played() const
{
    return std::span(replay_->scenario.inputs).first(replay_->cursor);
}

std::vector<CheckResult> View::checks() const
{
    std::vector<CheckResult> results;
    if (held) {
        return results;
    }
    for (const Check& check : game().checks) {
        results.push_back({check, round->passes(check), round->advice(check)});
        if (suspense_.asks_for_fixes) {
            results.back().advice.fixes.clear();
        }
    }
    return results;
}

std::vector<Advice> View::cautions() const
{
    std::vector<Advice> cautions = held ? std::vector<Advice>{} : round->cautions();
    if (suspense_.asks_for_fixes) {
        for (Advice& caution : cautions) {
            caution.fixes.clear();
        }
    }
    return cautions;
}

HistoryRow View::row(std::size_t index) const
{
    HistoryRow row{replay_->scenario.inputs.at(index)};
    if (index >= verdicts_shown_) {
        return row;
    }
    row.verdict = replay_->played.transcript[index];
    if (mystery) {
        row.verdict->distance.reset();
    } else if (replay_->right) {
        row.right = replay_->right->transcript[index];
    }
    return row;
}

const Mistake* known_mistake(const Scenario& scenario)
{
    return scenario.mystery ? nullptr : scenario.setup.mistake;
}

// An exact figure would tell which rules are in force.
Tally as_shown(Tally tally, const Scenario& scenario)
{
    if (scenario.mystery) {
        for (Rate& rate : tally.rates) {
            rate.exact.reset();
        }
        for (Histogram& histogram : tally.histograms) {
            histogram.exact_mean.reset();
        }
    }
    return tally;
}

} // namespace hitlab
