#include "target/testing/results.h"

#include "kit/number_text.h"
#include "target/settings.h"
#include "target/testing/probes.h"

namespace hitlab::target {
namespace {

constexpr std::size_t most_unread = 12;

// Fewest decimals first, then a round angle, then the nearest to the target.
auto plainness(const Attempt& attempt)
{
    const Aim aim = attempt.aim;
    const Board& board = *attempt.board;
    return std::tuple(decimals_in(aim.angle) + decimals_in(aim.force), board.seed,
                      std::fmod(aim.angle, 5) != 0,
                      distance_between(board.end_of(aim), centre_of(board.target.value_or(Box{}))));
}

std::string other_answers(const Dialogue& dialogue)
{
    std::string answers;
    for (const Question& question : dialogue.questions) {
        if (question.role == Role::other) {
            answers += " The answer to " + in_quotes(question.prompt) + " was " +
                       (question.reply.empty() ? "the Enter key" : question.reply) + ".";
        }
    }
    return answers;
}

std::string aim_in_words(Aim aim)
{
    return "Angle " + exact(aim.angle) + ", force " + exact(aim.force) + ": ";
}

void explain(TestResult& result, const Trial& trial, const Attempt& attempt, Judgement judgement)
{
    result.status = judgement.status;
    result.explanation =
        aim_in_words(attempt.aim) + judgement.explanation + other_answers(trial.dialogue);
    if (const auto& box = attempt.board->target; box && trial.has_random_target) {
        result.explanation += " Chance had put the target at " + rounded({box->left, box->bottom}) +
                              ", size " + rounded(box->right - box->left) + ".";
    }
    if (!judgement.unread.empty()) {
        result.explanation += " Say what it means with --says \"TEXT=MEANING\" or in the window.";
    }
    result.expected = std::move(judgement.expected);
    result.got = std::move(judgement.got);
    result.inputs = {input_of(attempt.aim)};
    if (const auto& earlier = trial.dialogue.earlier_shot) {
        result.inputs.insert(result.inputs.begin(), input_of(*earlier));
        result.explanation += " This is the second shot of a run. The first had angle " +
                              exact(earlier->angle) + " and force " + exact(earlier->force) + ".";
    }
    result.seed = attempt.board->seed;
    result.line = judgement.line;
}

// The worst that the judge makes of any shot, shown by the plainest such shot.
TestResult result_of(const Trial& trial, std::size_t test, Judge judge)
{
    constexpr std::array gravity{1, 3, 2, 0}; // in the order of TestStatus
    const auto gravity_of = [&](TestStatus status) {
        return gravity.at(static_cast<std::size_t>(status));
    };
    TestResult result{trial.game.assignment->tests.at(test), TestStatus::skipped};
    const Attempt* shown = nullptr;
    std::set<const Meaning*> unread;
    for (const Attempt& attempt : trial.attempts) {
        const Judgement judgement = judge(attempt);
        if (gravity_of(judgement.status) > gravity_of(result.status) ||
            (shown != nullptr && judgement.status == result.status &&
             plainness(attempt) < plainness(*shown))) {
            shown = &attempt;
            result.status = judgement.status;
        }
        for (const Sentence* sentence : judgement.unread) {
            if (unread.size() < most_unread && unread.insert(sentence->meaning).second) {
                result.unread.push_back(sentence->text);
            }
        }
    }
    if (shown != nullptr && result.status != TestStatus::pass) {
        explain(result, trial, *shown, judge(*shown));
    }
    if (result.status == TestStatus::fail) {
        result.looks_like = mistake_like(trial.game, judge, trial.attempts);
    }
    return result;
}

TestResult result_of_both_goes(const Trial& trial, std::size_t test, Judge judge)
{
    TestResult first = result_of(trial, test, judge);
    if (first.status != TestStatus::pass || trial.second_go == nullptr) {
        return first;
    }
    TestResult second = result_of(*trial.second_go, test, judge);
    return second.status == TestStatus::fail ? second : first;
}

// Finding no fault proves little if the shots that matter could not be tried.
void skip_if(bool condition, TestResult& result, std::string why)
{
    if (result.status == TestStatus::skipped ? result.explanation.empty() && condition
                                             : result.status == TestStatus::pass && condition) {
        result.status = TestStatus::skipped;
        result.explanation = std::move(why);
    }
}

template <typename Condition>
bool any_attempt(const Trial& trial, Condition condition)
{
    return std::any_of(trial.attempts.begin(), trial.attempts.end(), condition);
}

std::optional<double> value_in(std::span<const Change> changes, const Parameter& setting)
{
    std::optional<double> value;
    for (const Change change : changes) {
        value = change.id == setting.id ? change.value : value;
    }
    return value;
}

// A setting that differs from the assignment's is a note, and one that was demanded a failure.
void compare_setting(TestResult& result, const Trial& trial, const Parameter& setting,
                     const std::string& name)
{
    const std::optional<double> found = value_in(world_of(trial).settings, setting);
    const std::optional<double> demanded = value_in(trial.demands.settings, setting);
    if (!found || std::abs(*found - demanded.value_or(setting.start)) < dust) {
        return;
    }
    const std::string fact = name + " is " + rounded(*found, 9);
    if (demanded && result.status != TestStatus::fail) {
        explain(result, trial, trial.attempts.front(),
                {TestStatus::fail, "its " + fact + ", and it must be " + exact(*demanded) + ".",
                 exact(*demanded), rounded(*found, 9)});
    } else if (!trial.has_random_target || setting.id == setting::force_factor.id) {
        result.notes.push_back("Its " + fact +
                               (demanded ? ". It must be " : ". The assignment's is ") +
                               exact(demanded.value_or(setting.start)) + ".");
    }
}

TestResult runs_result(const Trial& trial)
{
    TestResult result = result_of_both_goes(trial, 0, judge_run);
    if (result.status == TestStatus::skipped) {
        explain(result, trial, trial.attempts.front(),
                {TestStatus::unclear, "Hitlab sees no shot, for this or any other answer. The "
                                      "turtle must draw the shot as a straight line."});
        return result;
    }
    result.notes = trial.notes;
    const Attempt* refused = nullptr;
    for (const Attempt& attempt : trial.attempts) {
        if (attempt.is_refused &&
            (refused == nullptr || plainness(attempt) < plainness(*refused))) {
            refused = &attempt;
        }
    }
    if (refused != nullptr) {
        result.notes.push_back("It refuses some shots, such as angle " + exact(refused->aim.angle) +
                               " with force " + exact(refused->aim.force) +
                               ". Those are not judged.");
    }
    return result;
}

void skip_if_cut_short(const Trial& trial, TestResult& result)
{
    skip_if(any_attempt(trial, [](const Attempt& each) { return each.ending == Ending::limit; }) ||
                !any_attempt(trial, [](const Attempt& each) { return each.ran_through(); }),
            result, "It must run to its end first.");
}

Judgement judge_stray(const Attempt& attempt)
{
    Judgement judgement = judge_shot(attempt);
    if (judgement.status == TestStatus::fail) {
        judgement.status = TestStatus::unclear;
        judgement.explanation += " So what it says of this shot cannot be judged.";
    }
    return judgement;
}

TestResult verdict_result(const Trial& trial)
{
    TestResult result = result_of(trial, 2, judge_verdict);
    const Board& board = *trial.attempts.front().board;
    const auto ran_through = [](const Attempt& each) { return each.ran_through(); };
    if (!board.target && any_attempt(trial, ran_through)) {
        explain(result, trial, trial.attempts.front(),
                {TestStatus::unclear, "Hitlab cannot find the target in what it draws. Draw it as "
                                      "one upright square with four sides."});
    }
    compare_setting(result, trial, setting::target_x, "target's x");
    compare_setting(result, trial, setting::target_y, "target's y");
    compare_setting(result, trial, setting::target_size, "target's size");
    if (const auto& box = board.target;
        box && std::abs(box->right - box->left - (box->top - box->bottom)) > dust) {
        result.notes.emplace_back("Its target is not a square.");
    }
    return result;
}

void note_top_force(TestResult& result, const Trial& trial)
{
    for (const Attempt& attempt : trial.attempts) {
        if (result.status == TestStatus::pass && attempt.aim.force == trial.dialogue.forces.to &&
            landing_of(attempt) == Landing::outside && attempt.ways().contains(Way::more_force)) {
            result.notes.push_back(aim_in_words(attempt.aim) +
                                   "it advises more force, but that is the top force.");
            return;
        }
    }
}

} // namespace

Input input_of(Aim aim)
{
    return {.values = {aim.angle, aim.force}};
}

TestResult shot_result(const Trial& trial)
{
    TestResult result = result_of_both_goes(trial, 1, judge_shot);
    compare_setting(result, trial, setting::force_factor, "force factor");
    const Attempt& first = trial.attempts.front();
    if (first.board->launcher != Point{}) {
        result.notes.push_back("Its shots start at " + rounded(first.board->launcher) +
                               ". The assignment's start at (0, 0).");
    }
    if (result.status == TestStatus::pass && first.flight && !first.flight->is_drawn) {
        result.notes.emplace_back("The pen is up, so the shot leaves no line.");
    }
    skip_if_cut_short(trial, result);
    return result;
}

void report_other_results(const Trial& trial, TestStatus shot, const Tester::Report& report)
{
    report(runs_result(trial));
    std::array results{verdict_result(trial), result_of(trial, 3, judge_hint_given),
                       result_of(trial, 4, judge_hint_true)};
    auto& [verdict, given, truth] = results;
    note_top_force(truth, trial);
    if (shot == TestStatus::pass && verdict.status == TestStatus::pass) {
        const TestResult stray = result_of(trial, 2, judge_stray);
        verdict = stray.status == TestStatus::unclear ? stray : verdict;
    }

    const bool is_in_reach =
        any_attempt(trial, [](const Attempt& each) { return !each.board->hit_angles.empty(); });
    const bool has_hit =
        any_attempt(trial, [](const Attempt& each) { return landing_of(each) == Landing::inside; });
    for (TestResult& result : results) {
        skip_if_cut_short(trial, result);
    }
    for (TestResult* result : {&verdict, &given, &truth}) {
        skip_if(shot == TestStatus::fail && !has_hit && is_in_reach, *result,
                "The shot must go where it is aimed first.");
        skip_if(!trial.attempts.front().board->target, *result, "The target must be found first.");
    }
    skip_if(is_in_reach && !has_hit, verdict, "No shot that hits could be tried.");
    if (!is_in_reach && verdict.status == TestStatus::pass) {
        verdict.notes.emplace_back(
            "No allowed shot reaches the target, so only misses were tried.");
    }
    for (TestResult* result : {&given, &truth}) {
        skip_if(!is_in_reach, *result, "No allowed shot reaches the target, so no hint can help.");
        skip_if(given.status == TestStatus::skipped, *result, "No miss was called a miss.");
    }
    skip_if(truth.status == TestStatus::skipped, truth, "It gives no hints.");
    for (TestResult& result : results) {
        report(std::move(result));
    }
}

void report_no_shot(const Game& game, const Interview& interview, const Tester::Report& report)
{
    const auto& [dialogue, record] = interview;
    const Aim aim = dialogue.plain_aim();
    Judgement judgement =
        judge_run({aim, nullptr, record.ending, record.problem, record.problem_line});
    if (judgement.status == TestStatus::pass && dialogue.questions.empty()) {
        judgement = {TestStatus::fail, "it ends without asking for an angle or a force.",
                     "two questions", "none"};
    } else if (judgement.status == TestStatus::pass || has_guessed_wrongly(interview)) {
        judgement = {TestStatus::unclear,
                     "Hitlab could not work out how to fire a shot. Ask for the angle and the "
                     "force with those words, and list the answers to any other question."};
    }
    const std::vector<Test>& tests = game.assignment->tests;
    report({.test = tests.front(),
            .status = judgement.status,
            .explanation = (dialogue.questions.empty() ? "With any shot, " : aim_in_words(aim)) +
                           judgement.explanation + other_answers(dialogue),
            .expected = judgement.expected,
            .got = judgement.got,
            .inputs = {input_of(aim)},
            .line = judgement.line});
    for (const Test& test : std::span(tests).subspan(1)) {
        report({test, TestStatus::skipped, "It must run to its end first."});
    }
}

World world_of(const Trial& trial)
{
    const Board& board = *trial.attempts.front().board;
    World world;
    if (const auto& box = board.target) {
        const double size = tidy(box->right - box->left);
        world.settings = {{setting::target_x.id, box->left},
                          {setting::target_y.id, box->bottom},
                          {setting::target_size.id, size}};
        world.in_words = std::string("with the target ") +
                         (trial.has_random_target ? "placed at random, first at " : "at ") +
                         rounded({box->left, box->bottom}) + ", size " + rounded(size);
    }
    if (trial.has_measured_the_factor) {
        world.settings.push_back({setting::force_factor.id, board.force_factor});
        world.in_words += (board.target ? ", force factor " : "with force factor ") +
                          rounded(board.force_factor, 9);
    }
    return world;
}

} // namespace hitlab::target
