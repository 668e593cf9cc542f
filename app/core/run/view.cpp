#include "core/run/view.h"

namespace hitlab {
namespace {

Answer answer_of(const Round& round, const Report& report, std::span<const Reading> readings)
{
    return {round.verdict(), report.message, report.hints, report.fields, report.detail, readings};
}

template <typename Item>
std::span<const Item> at_most(std::span<const Item> items, std::size_t count)
{
    return items.first(std::min(items.size(), count));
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
    : mystery(replay->scenario.mystery), mistake(known_mistake(replay->scenario)),
      replay_(std::move(replay)), suspense_(suspense)
{
    is_asking = suspense.is_asking;
    hides_a_mistake = is_asking && mistake != nullptr;
    mistake = is_asking ? nullptr : mistake;
    const bool compares = replay_->right && !mystery && !is_asking;
    show(side_of(replay_->played),
         compares ? std::optional(side_of(*replay_->right)) : std::nullopt, true);
    if (compares && replay_->first_difference &&
        *replay_->first_difference < verdicts_shown_.size()) {
        first_difference = replay_->first_difference;
    }
}

View::View(std::shared_ptr<const Replay> replay, std::shared_ptr<const ProgramRun> program,
           Suspense suspense)
    : replay_(std::move(replay)), program_(std::move(program)), suspense_(suspense)
{
    const Showing& theirs = program_->showing;
    const std::vector<Input>& asked = program_->asked.inputs;
    const std::vector<Input>& inputs = replay_->scenario.inputs;
    const bool is_same_board = program_->asked.setup == replay_->scenario.setup;
    const auto shared = static_cast<std::size_t>(
        std::mismatch(asked.begin(), asked.end(), inputs.begin(), inputs.end()).first -
        asked.begin());
    const std::size_t known = is_same_board ? shared : 0;

    const Side right{theirs.right.get(), &program_->right_report, {}, theirs.right_transcript};
    show({theirs.theirs.get(),
          &program_->their_report,
          {},
          at_most<Verdict>(theirs.their_transcript, known)},
         theirs.right ? std::optional(right) : std::nullopt,
         is_same_board && known == asked.size() && known == replay_->cursor);
    scene.right = theirs.right_transcript;
    showing = answer ? &theirs : nullptr;
    const auto difference =
        hitlab::first_difference(theirs.their_transcript, theirs.right_transcript);
    if (difference && *difference < verdicts_shown_.size()) {
        first_difference = difference;
    }
}

View::Side View::side_of(const Playthrough& playthrough)
{
    const Moment& now = playthrough.now;
    return {now.round.get(), &now.report, now.trace.readings(), playthrough.transcript};
}

void View::show(const Side& played, const std::optional<Side>& right, bool has_an_answer)
{
    const std::size_t cursor = replay_->cursor;
    round = played.round;
    board = &played.report->board;
    clock_start = played.report->clock_start;
    any_click_will = played.report->any_click_will;
    finished = played.report->finished;

    verdicts_shown_ = played.transcript;
    if (suspense_.holds_next_input) {
        held = replay_->scenario.inputs.at(cursor);
        verdicts_shown_ = at_most(verdicts_shown_, cursor);
    } else if (suspense_.progress < 1 && cursor > 0) {
        verdicts_shown_ = at_most(verdicts_shown_, cursor - 1);
    } else if (has_an_answer) {
        answer = answer_of(*round, *played.report, played.readings);
        answer = mystery || hides_a_mistake ? without_reasons(*answer) : answer;
    }
    scene = {.past = at_most(played.transcript, cursor),
             .aim = held,
             .progress = suspense_.progress,
             .predicting = held.has_value(),
             .mystery = mystery.has_value()};

    if (right) {
        scene.right = right->transcript;
    }
    if (right && answer) {
        right_round = right->round;
        right_answer = answer_of(*right->round, *right->report, right->readings);
    }
}

std::span<const Input> View::played() const
{
    return std::span(replay_->scenario.inputs).first(replay_->cursor);
}

std::vector<CheckResult> View::checks() const
{
    std::vector<CheckResult> results;
    if (held || program_) {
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
    if (index >= verdicts_shown_.size()) {
        return row;
    }
    row.verdict = verdicts_shown_[index];
    if (mystery) {
        row.verdict->distance.reset();
    } else if (index < scene.right.size()) {
        row.right = scene.right[index];
    }
    Scene until_then = scene;
    until_then.past = verdicts_shown_.first(index + 1);
    row.tone = until_then.tone_of_past();
    row.hints = hints_at(index);
    return row;
}

// A transcript holds no words. Without a memory, one input is enough to get them back.
bool View::has_hints_in_rows() const
{
    const std::vector<Field>& fields = replay_->played.now.report.fields;
    return game().memory == Memory::none &&
           std::any_of(fields.begin(), fields.end(),
                       [](const Field& field) { return field.name == "hints"; });
}

std::vector<std::string> View::hints_at(std::size_t index) const
{
    if (program_) {
        const std::vector<std::vector<std::string>>& said = program_->showing.their_hints;
        return index < said.size() ? said[index] : std::vector<std::string>{};
    }
    if (!has_hints_in_rows()) {
        return {};
    }
    Moment moment(game(), replay_->scenario.setup);
    moment.play(replay_->scenario.inputs[index]);
    return moment.report.hints;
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
