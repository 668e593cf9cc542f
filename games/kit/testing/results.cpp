#include "kit/testing/results.h"

#include <set>

namespace hitlab {
namespace {

std::string words_for_our_error(const std::exception& error)
{
    if (dynamic_cast<const OutOfTime*>(&error) != nullptr) {
        return "The program is so slow that Hitlab had no time left for this test. Test a copy "
               "without its delays.";
    }
    return "Hitlab could not finish this test. That is Hitlab's fault, and says nothing about the "
           "program. Its own error was: " +
           std::string(error.what());
}

void withdraw(TestResult& result, const std::string& why)
{
    result.status = TestStatus::unclear;
    result.is_not_there_yet = false;
    result.looks_like = nullptr;
    result.explanation = why + " So this may be no fault: " + result.explanation;
}

} // namespace

Proof::Check ends_like(const Record& record)
{
    return [ending = record.ending, line = record.problem_line](const Record& replay) {
        return replay.ending == ending && (ending != Ending::error || replay.problem_line == line);
    };
}

Result Result::found(Finding finding, Proof proof)
{
    Result result;
    result.result_ = {.status = finding.is_a_fault() ? TestStatus::fail : TestStatus::unclear,
                      .explanation = std::move(finding.explanation),
                      .expected = std::move(finding.expected),
                      .got = std::move(finding.got),
                      .inputs = std::move(proof.inputs),
                      .seed = proof.seed,
                      .line = finding.line,
                      .unread = std::move(finding.unread),
                      .is_not_there_yet = finding.kind == Finding::Kind::not_there_yet};
    result.is_shown_by_ = std::move(proof.is_shown_by);
    return result;
}

Result Result::unclear(std::string why)
{
    Result result;
    result.result_ = {.status = TestStatus::unclear, .explanation = std::move(why)};
    return result;
}

Result Result::blocked_by(std::vector<Test> tests, std::string why)
{
    Result result = unclear(std::move(why));
    result.blockers_ = std::move(tests);
    return result;
}

void Results::decide(const Test& test, const std::function<Result()>& judge)
{
    Result result;
    try {
        result = judge();
        if (result.has_failed()) {
            replay(result);
        }
    } catch (const std::exception& error) {
        result = Result::unclear(words_for_our_error(error));
    }
    // An instructor's file may have given it another title.
    const auto listed = std::ranges::find(assignment_.tests, test.id, &Test::id);
    result.result_.test = listed != assignment_.tests.end() ? *listed : test;
    if (result.blockers_.empty()) {
        report(std::move(result.result_));
    } else {
        blocked_.push_back(std::move(result));
    }
    while (settle_a_blocked_test()) {
    }
}

void Results::block_the_rest(const Test& blocker, const std::string& why)
{
    for (const Test& test : assignment_.tests) {
        const auto is_this = [&test](const Result& each) {
            return each.result_.test.id == test.id;
        };
        if (!decided_.contains(test.id) && std::ranges::none_of(blocked_, is_this)) {
            decide(test, [&] { return Result::blocked_by({blocker}, why); });
        }
    }
}

bool Results::has(const Test& test, TestStatus status) const
{
    const auto found = decided_.find(test.id);
    return found != decided_.end() && found->second.status == status;
}

void Results::replay(Result& result)
{
    TestResult& red = result.result_;
    const Record record = runs_.replay(tester_.script_for(red.inputs, red.seed));
    if (!result.is_shown_by_(record)) {
        withdraw(red, "The program did something else when Hitlab played the same input again.");
    } else if (!record.doubt.empty()) {
        withdraw(red, record.doubt);
    } else if (const Explanation& known = record.explanation;
               record.went_wrong() && red.got == record.problem) {
        red.explanation += (known.words.empty() ? "" : " ") + known.words;
        red.line_to_change = known.line_to_change;
    } else if (red.is_not_there_yet) {
        red.line_to_change = known.line_to_change; // as for a done() that comes too early
    }
}

// Reports one blocked test, if its blocker is known by now. If that is skipped too, the test that
// blocks both is named. At the very end, a test with no blocker is reported as unclear.
bool Results::settle_a_blocked_test()
{
    for (auto each = blocked_.begin(); each != blocked_.end(); ++each) {
        for (const Test& test : each->blockers_) {
            if (decided_.contains(test.id) && !has_passed(test)) {
                const std::string_view further = decided_.at(test.id).blocked_by;
                const TestResult& blocked = each->result_;
                report(skipped_for(decided_.at(further.empty() ? test.id : further).test,
                                   blocked.test, blocked.explanation));
                blocked_.erase(each);
                return true;
            }
        }
    }
    if (blocked_.empty() || decided_.size() + blocked_.size() < assignment_.tests.size()) {
        return false;
    }
    report(blocked_.front().result_);
    blocked_.erase(blocked_.begin());
    return true;
}

void Results::report(TestResult result)
{
    if (result.is_not_there_yet) {
        result.explanation = "This is not there yet. " + result.explanation;
        result.line = 0; // no line that it has is wrong
    }
    decided_[result.test.id] = result;
    // Notes about the whole program belong to `runs`, so none is given to a test before that.
    if (decided_.contains(assignment_.tests.front().id)) {
        std::ranges::move(runs_.take_notes(), std::back_inserter(result.notes));
    }
    report_(std::move(result));
}

TestResult skipped_for(const Test& blocker, const Test& test, const std::string& why)
{
    return {.test = test,
            .status = TestStatus::skipped,
            .explanation = why + (why.empty() ? "" : " ") + "See " + quote(blocker.title) + ".",
            .blocked_by = blocker.id};
}

void run_every_test(const Assignment& assignment, Tester& tester, const Tester::Report& report)
{
    std::set<std::string_view> reported;
    try {
        tester.run_tests([&](TestResult result) {
            reported.insert(result.test.id);
            report(std::move(result));
        });
    } catch (const std::exception& error) {
        const Test* first = nullptr;
        for (const Test& test : assignment.tests) {
            if (!reported.contains(test.id)) {
                report(first == nullptr
                           ? TestResult{test, TestStatus::unclear, words_for_our_error(error)}
                           : skipped_for(*first, test, ""));
                first = first == nullptr ? &test : first;
            }
        }
    }
}

} // namespace hitlab
