#include "core/run/view.h"

namespace hitlab {
namespace {

Answer answer_of(const Moment& moment)
{
    const Report& report = moment.report;
    return {moment.round->verdict(), report.message, report.hints,
            report.fields,           report.detail,  moment.trace.readings()};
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

View::View(std::shared_ptr<const Replay> replay, HeldBack held_back)
    : mystery(replay->scenario.mystery), mistake(known_mistake(replay->scenario)),
      replay_(std::move(replay)), held_back_(held_back)
{
    is_asking = held_back.is_asking;
    hides_a_mistake = is_asking && mistake != nullptr;
    mistake = is_asking ? nullptr : mistake;
    show_what_was_played();
    if (replay_->right && !mystery && !is_asking) {
        show_the_right_rules();
    }
}

void View::show_what_was_played()
{
    const Playthrough& played = replay_->played;
    const std::size_t cursor = replay_->cursor;
    round = played.now.round.get();
    board = &played.now.report.board;
    clock_start = played.now.report.clock_start;
    any_click_will = played.now.report.any_click_will;
    finished = played.now.report.finished;

    verdicts_shown_ = played.transcript;
    if (held_back_.holds_next_input) {
        held = replay_->scenario.inputs.at(cursor);
        verdicts_shown_ = at_most(verdicts_shown_, cursor);
    } else if (held_back_.progress < 1 && cursor > 0) {
        verdicts_shown_ = at_most(verdicts_shown_, cursor - 1);
    } else {
        answer = answer_of(played.now);
        answer = mystery || hides_a_mistake ? without_reasons(*answer) : answer;
    }
    scene = {.past = at_most<Verdict>(played.transcript, cursor),
             .aim = held,
             .progress = held_back_.progress,
             .predicting = held.has_value(),
             .mystery = mystery.has_value()};
}

void View::show_the_right_rules()
{
    const Playthrough& right = replay_->right.value();
    scene.right = right.transcript;
    if (answer) {
        right_round = right.now.round.get();
        right_answer = answer_of(right.now);
    }
    if (replay_->first_difference && *replay_->first_difference < verdicts_shown_.size()) {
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
        if (held_back_.asks_for_fixes) {
            results.back().advice.fixes.clear();
        }
    }
    return results;
}

std::vector<Advice> View::cautions() const
{
    std::vector<Advice> cautions = held ? std::vector<Advice>{} : round->cautions();
    if (held_back_.asks_for_fixes) {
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

// A transcript holds no hints. If inputs do not depend on earlier ones, playing one gives its own.
bool View::has_hints_in_rows() const
{
    const std::vector<Field>& fields = replay_->played.now.report.fields;
    return game().memory == Memory::none &&
           std::any_of(fields.begin(), fields.end(),
                       [](const Field& field) { return field.name == "hints"; });
}

std::vector<std::string> View::hints_at(std::size_t index) const
{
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
