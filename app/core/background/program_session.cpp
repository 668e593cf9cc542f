#include "core/background/program_session.h"

#include "core/testing/result_order.h"
#include "core/text/names.h"

#include <map>
#include <utility>

namespace hitlab {
namespace {

constexpr std::size_t inputs_in_a_batch = 400; // few enough that a shot by hand hardly waits

} // namespace

ProgramSession::ProgramSession(Program program, Demands demands, const Wake& wake)
    : session(fresh_scenario(*program.game, 1)), program_(std::move(program)),
      demands_(std::move(demands)), watch_(program_.path, wake), worker_(wake)
{
    source_ = std::make_shared<SourceCode>("", program_.game->assignment->language);
    restart_tests();
}

void ProgramSession::collect()
{
    if (watch_.was_saved()) {
        test_again();
    }
    worker_.collect();
}

void ProgramSession::start_what_is_wanted()
{
    if (worker_.is_busy() || testing_ == Testing::stopped) {
        return;
    }
    if (testing_ == Testing::under_way) {
        start_tests();
    } else if (session.awaits_the_program()) {
        start_showing();
    } else if (findings_.size() < surveyed_.size()) {
        start_surveying();
    }
}

void ProgramSession::cancel()
{
    stop("You cancelled the tests.");
}

void ProgramSession::settle(const Saying& saying)
{
    const auto old = std::find_if(demands_.sayings.begin(), demands_.sayings.end(),
                                  [&](const Saying& each) { return each.text == saying.text; });
    if (old == demands_.sayings.end()) {
        demands_.sayings.push_back(saying);
    } else {
        *old = saying;
    }
    restart_tests();
}

std::span<const std::size_t> ProgramSession::survey(const std::vector<Input>& inputs)
{
    if (inputs != surveyed_) {
        surveyed_ = inputs;
        findings_.clear();
    }
    return findings_;
}

void ProgramSession::test_again()
{
    try {
        program_.source = reading(printable(name()), [this] { return read_file(program_.path); });
    } catch (const BadInput& error) {
        stop(error.what());
        return;
    }
    if (testing_ == Testing::done) {
        before_the_save_ = report_.results;
    }
    restart_tests();
}

void ProgramSession::restart_tests()
{
    worker_.cancel();
    testing_ = Testing::under_way;
    report_ = {name(), program_.game};
    news_.clear();
    surveyed_.clear();
    findings_.clear();
    session.await_the_program();
}

void ProgramSession::stop(std::string reason)
{
    worker_.cancel();
    testing_ = Testing::stopped;
    why_stopped_ = std::move(reason);
}

void ProgramSession::start(const Worker::Work& task)
{
    worker_.start([this, task] {
        try {
            if (runner_) {
                runner_->renew_time();
            }
            task();
        } catch (const Cancelled&) {
            tester_.reset();
            runner_.reset();
        } catch (const std::exception& error) {
            worker_.hand_over([this, reason = std::string(error.what())] { stop(reason); });
        }
    });
}

void ProgramSession::start_tests()
{
    start([this, program = program_, demands = demands_] {
        const auto source =
            std::make_shared<SourceCode>(program.source, program.game->assignment->language);
        worker_.hand_over([this, source] { source_ = source; });
        tester_.reset();
        runner_ = runner_for(program, worker_.cancel_flag());
        tester_ = program.game->assignment->tester(*program.game, *runner_, demands);
        tester_->run_tests([this](const TestResult& result) {
            worker_.hand_over([this, result] { add_result(report_, result); });
        });
        worker_.hand_over([this, world = tester_->world()] { finish_tests(world); });
    });
}

void ProgramSession::finish_tests(World world)
{
    testing_ = Testing::done;
    report_.world = std::move(world);
    if (!before_the_save_.empty()) {
        news_ = changes_between(std::exchange(before_the_save_, {}), report_.results);
    }
}

void ProgramSession::start_showing()
{
    start([this, asked = session.timeline().scenario()] {
        const auto run = std::make_shared<const ProgramRun>(
            asked, tester_->show(asked.inputs, asked.setup.seed));
        worker_.hand_over([this, run] { session.take_answer(run); });
    });
}

void ProgramSession::start_surveying()
{
    const auto batch_at = [this](std::size_t first) {
        const auto rest = std::span(surveyed_).subspan(first);
        const auto batch = rest.first(std::min(rest.size(), inputs_in_a_batch));
        return std::vector(batch.begin(), batch.end());
    };
    start([this, batch_at, batch = batch_at(findings_.size())] {
        worker_.hand_over([this, batch_at, batch, found = tester_->survey(batch)] {
            if (batch == batch_at(findings_.size())) { // the map may have moved meanwhile
                findings_.insert(findings_.end(), found.begin(), found.end());
            }
        });
    });
}

std::vector<std::string> changes_between(std::span<const TestResult> before,
                                         std::span<const TestResult> after)
{
    constexpr std::size_t most_named = 2;
    constexpr std::array words{"Now passes: ", "Now fails: ", "Now unclear: ", "Now skipped: "};
    std::map<std::string, std::vector<std::string_view>> titles;
    for (std::size_t index = 0; index < std::min(before.size(), after.size()); ++index) {
        const TestResult& now = after[index];
        if (now.status != before[index].status) {
            titles[words.at(static_cast<std::size_t>(now.status))].push_back(now.test.title);
        } else if (now.status == TestStatus::fail && now.inputs != before[index].inputs) {
            titles["Fails on another input: "].push_back(now.test.title);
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
