#include "core/background/program_tests.h"

#include "core/testing/result_order.h"
#include "core/testing/signs.h"
#include "kit/testing/results.h"

#include <map>
#include <utility>

namespace hitlab {
namespace {

constexpr std::size_t inputs_in_a_batch = 400; // few enough that a shot by hand hardly waits

// Empty if nothing has changed that a student would care about.
std::string_view change_from(const TestResult& before, const TestResult& now)
{
    constexpr std::array words{"Now passes: ", "Now fails: ", "Now unclear: ", "Now skipped: "};
    if (now.status != TestStatus::fail || before.status == TestStatus::pass) {
        return now.status == before.status ? "" : words.at(static_cast<std::size_t>(now.status));
    }
    if (now.is_not_there_yet) {
        return before.is_not_there_yet && now.got == before.got ? "" : "Not there yet: ";
    }
    if (before.status != TestStatus::fail || before.is_not_there_yet) {
        return "Next to fix: ";
    }
    if (now.expected == "no error" && now.got != before.got) {
        return "One error has gone, and there is another in ";
    }
    if (now.inputs != before.inputs) {
        return "Fails on another input: ";
    }
    return now.got != before.got ? "Fails in another way: " : "";
}

} // namespace

void ProgramTests::collect()
{
    try {
        worker_.collect();
    } catch (const std::exception& error) {
        stop(error.what());
    }
}

void ProgramTests::start(const Program& program)
{
    if (testing_ == Testing::done) {
        before_the_save_ = report_.results;
    }
    program_ = program;
    ++starts_;
    restart();
}

void ProgramTests::restart()
{
    worker_.cancel();
    surveyed_.clear();
    findings_.clear();
    const bool keeps_its_game = program_.game == assignment();
    const bool is_sure = program_.game == nullptr || program_.assigned == Assigned::by_choice;
    begin_tests(is_sure || keeps_its_game ? program_.game : nullptr);
    testing_ = is_sure || keeps_its_game ? testing_ : Testing::looking_for_a_sign;
    worker_.start([this, program = program_, demands = demands_, keeps_its_game] {
        test_on_the_worker(program, demands, keeps_its_game);
    });
}

// A save that breaks the program hides its signs, and must not take its assignment away.
void ProgramTests::test_on_the_worker(const Program& program, const Demands& demands,
                                      bool had_a_sign)
{
    tester_.reset();
    runner_.reset();
    if (program.game == nullptr) {
        return;
    }
    runner_ = runner_for(program, worker_.cancel_flag());
    if (program.assigned == Assigned::by_its_signs) {
        const Record first = runner_->run_one({});
        const bool has_a_sign =
            (had_a_sign && first.went_wrong()) || shows_a_sign(program, *runner_, first);
        worker_.hand_over(
            [this, game = has_a_sign ? program.game : nullptr] { begin_tests(game); });
        if (!has_a_sign) {
            runner_.reset();
            return;
        }
        runner_->renew_time();
    }
    tester_ = program.game->assignment->tester(*program.game, *runner_, demands);
    run_every_test(*program.game->assignment, *tester_, [this](const TestResult& result) {
        worker_.hand_over([this, result] { add_result(report_, result); });
    });
    worker_.hand_over([this, world = tester_->world()] { finish_tests(world); });
}

void ProgramTests::begin_tests(const Game* game)
{
    if (game != assignment()) {
        before_the_save_.clear();
    }
    testing_ = game != nullptr ? Testing::under_way : Testing::no_assignment;
    report_ = {name_of(program_.path.filename()), game};
    news_.clear();
}

void ProgramTests::finish_tests(World world)
{
    testing_ = Testing::done;
    report_.world = std::move(world);
    if (!before_the_save_.empty()) {
        news_ = changes_between(std::exchange(before_the_save_, {}), report_.results);
    }
}

void ProgramTests::stop(std::string reason)
{
    worker_.cancel();
    testing_ = Testing::stopped;
    why_stopped_ = std::move(reason);
}

void ProgramTests::ask(std::function<Worker::Work(Tester&)> question)
{
    worker_.start([this, asked = std::move(question)] {
        runner_->renew_time();
        worker_.hand_over(asked(*tester_));
    });
}

void ProgramTests::settle(const Saying& saying)
{
    const auto old = std::find_if(demands_.sayings.begin(), demands_.sayings.end(),
                                  [&](const Saying& each) { return each.text == saying.text; });
    if (old == demands_.sayings.end()) {
        demands_.sayings.push_back(saying);
    } else {
        *old = saying;
    }
    restart();
}

std::span<const std::size_t> ProgramTests::survey(const std::vector<Input>& inputs)
{
    if (inputs != surveyed_) {
        surveyed_ = inputs;
        findings_.clear();
    }
    return findings_;
}

void ProgramTests::go_on_surveying()
{
    const auto next_batch = [this] {
        const auto rest = std::span(surveyed_).subspan(findings_.size());
        const auto batch = rest.first(std::min(rest.size(), inputs_in_a_batch));
        return std::vector(batch.begin(), batch.end());
    };
    if (!can_be_asked() || findings_.size() == surveyed_.size()) {
        return;
    }
    ask([this, next_batch, batch = next_batch()](Tester& tester) {
        return [this, next_batch, batch, found = tester.survey(batch)] {
            if (batch == next_batch()) { // the map may have moved meanwhile
                findings_.insert(findings_.end(), found.begin(), found.end());
            }
        };
    });
}

std::vector<std::string> changes_between(std::span<const TestResult> before,
                                         std::span<const TestResult> after)
{
    constexpr std::size_t most_named = 2;
    std::map<std::string, std::vector<std::string_view>> titles;
    for (std::size_t index = 0; index < std::min(before.size(), after.size()); ++index) {
        if (const std::string_view change = change_from(before[index], after[index]);
            !change.empty()) {
            titles[std::string(change)].push_back(after[index].test.title);
        }
    }
    std::vector<std::string> changes;
    for (const auto& [change, tests] : titles) {
        if (tests.size() > most_named) {
            changes.push_back(change + std::to_string(tests.size()) + " tests.");
            continue;
        }
        for (const std::string_view title : tests) {
            changes.push_back(change + "\"" + std::string(title) + "\"");
        }
    }
    return changes.empty() ? std::vector<std::string>{"No result has changed."} : changes;
}

} // namespace hitlab
