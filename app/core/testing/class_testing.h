#pragma once

// Many programs at once.

#include "core/programs/folder_contents.h"
#include "core/testing/testing.h"

#include <map>

namespace hitlab {

struct ClassResult {
    TestReport report;
    std::string trouble; // why it could not be tested at all, such as a missing compiler
    std::optional<Program> program;
};

using TestOne = std::function<TestReport(const Program&, const CancelFlag&)>;

// Tests on every core, and hands each result to `take` on this thread, in the programs' order.
void test_class(std::span<const FoundProgram> programs, const TestOne& test,
                const std::function<void(const ClassResult&)>& take);

class ClassSummary {
public:
    explicit ClassSummary(std::string what) : what_(std::move(what)) {} // "program"

    void add(const TestReport& report);
    void add(const std::optional<TestReport>& report); // with none, it is unclear
    std::string counts() const;
    std::string text() const; // those, and the commonest faults

private:
    std::string what_;
    std::map<TestStatus, std::size_t> programs_;
    std::map<std::string, std::size_t> faults_;
    std::map<std::string, std::map<std::string_view, std::size_t>> looks_like_; // by fault
};

} // namespace hitlab
