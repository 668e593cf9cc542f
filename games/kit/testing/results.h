#pragma once

// The one way to build a test's result. A red needs inputs that show it again when they are played
// alone, a skip needs a test that blocks it, and an exception of Hitlab's only makes one unclear.

#include "kit/testing/finding.h"
#include "kit/testing/runs.h"

#include <map>

namespace hitlab {

struct Proof {
    using Check = std::function<bool(const Record& replay)>;

    Proof(std::vector<Input> its_inputs, Seed its_seed, Check check)
        : inputs(std::move(its_inputs)), seed(its_seed), is_shown_by(std::move(check))
    {
    }

    std::vector<Input> inputs;
    Seed seed;
    Check is_shown_by;
};

// A check for a finding that is about how a run ends. The line of an endless loop may differ.
Proof::Check ends_like(const Record& record);

class Result {
public:
    static Result passed() { return {}; }
    static Result found(Finding finding, Proof proof);
    static Result unclear(std::string why);
    // Skipped, for one of these that fails or is unclear, now or later. With none, it is unclear.
    static Result blocked_by(std::vector<Test> tests, std::string why);

    bool has_passed() const { return result_.status == TestStatus::pass; }
    bool has_failed() const { return result_.status == TestStatus::fail; }

    void add_note(std::string note) { result_.notes.push_back(std::move(note)); }
    void call_it_not_there_yet() { result_.is_not_there_yet = has_failed(); }
    void set_looks_like(const Mistake* mistake) { result_.looks_like = mistake; }

private:
    friend class Results;
    Result() = default;

    TestResult result_;
    Proof::Check is_shown_by_;
    std::vector<Test> blockers_;
};

// Decides and reports the tests of one Tester::run_tests().
class Results {
public:
    Results(const Assignment& assignment, Runs& runs, Tester& tester, const Tester::Report& report)
        : assignment_(assignment), runs_(runs), tester_(tester), report_(report)
    {
    }

    void decide(const Test& test, const std::function<Result()>& judge);
    void block_the_rest(const Test& blocker, const std::string& why);

    bool has_passed(const Test& test) const { return has(test, TestStatus::pass); }
    bool has_failed(const Test& test) const { return has(test, TestStatus::fail); }

private:
    bool has(const Test& test, TestStatus status) const;
    void replay(Result& result);
    bool settle_a_blocked_test();
    void report(TestResult result);

    const Assignment& assignment_;
    Runs& runs_;
    Tester& tester_;
    const Tester::Report& report_;
    std::map<std::string_view, TestResult> decided_;
    std::vector<Result> blocked_; // until it is known by what
};

// Tester::run_tests(), but every test is reported even if the tester throws a std::exception.
void run_every_test(const Assignment& assignment, Tester& tester, const Tester::Report& report);

TestResult skipped_for(const Test& blocker, const Test& test, const std::string& why);

} // namespace hitlab
