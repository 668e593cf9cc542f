#include "core/testing/class_testing.h"

#include "core/testing/on_all_cores.h"
#include "kit/number_text.h"

namespace hitlab {
namespace {

constexpr std::size_t faults_listed = 8;

ClassResult test_one(const FoundProgram& found, const TestOne& test, const CancelFlag& cancel)
{
    try {
        Program program =
            found.changed ? *found.changed : open_program(found.path, {}, found.assignment);
        program.assigned = found.assigned;
        return {test(program, cancel), "", program};
    } catch (const std::exception& error) { // one program must not end the class
        return {untested_report(name_of(found.path), *found.assignment.game, error.what()),
                error.what()};
    }
}

} // namespace

void test_class(std::span<const FoundProgram> programs, const TestOne& test,
                const std::function<void(const ClassResult&)>& take)
{
    on_all_cores(programs.size(), [&](std::size_t index, const CancelFlag& cancel) {
        return [&take, result = test_one(programs[index], test, cancel)] { take(result); };
    });
}

void ClassSummary::add(const TestReport& report)
{
    ++programs_[report.status()];
    for (const TestResult& result : report.results) {
        if (result.status == TestStatus::fail) {
            const std::string fault = std::string(result.test.title) + " (" +
                                      std::string(report.game->id) + " " +
                                      std::string(result.test.id) + ")";
            ++faults_[fault];
            if (result.looks_like != nullptr) {
                ++looks_like_[fault][result.looks_like->title];
            }
        }
    }
}

void ClassSummary::add(const std::optional<TestReport>& report)
{
    if (report) {
        add(*report);
    } else {
        ++programs_[TestStatus::unclear];
    }
}

std::string ClassSummary::counts() const
{
    const auto count = [this](TestStatus status) {
        return programs_.contains(status) ? programs_.at(status) : 0;
    };
    const std::size_t all =
        count(TestStatus::pass) + count(TestStatus::fail) + count(TestStatus::unclear);
    return counted(static_cast<double>(all), what_) + ": " +
           std::to_string(count(TestStatus::pass)) + " passed, " +
           std::to_string(count(TestStatus::fail)) + " failed, " +
           std::to_string(count(TestStatus::unclear)) + " unclear.";
}

std::string ClassSummary::text() const
{
    std::string text = counts() + "\n";
    std::vector<std::pair<std::string, std::size_t>> faults(faults_.begin(), faults_.end());
    std::stable_sort(faults.begin(), faults.end(),
                     [](const auto& one, const auto& other) { return one.second > other.second; });
    faults.resize(std::min(faults.size(), faults_listed));
    text += faults.empty() ? "" : "The commonest faults, by the test that failed:\n";
    for (const auto& [fault, times] : faults) {
        const std::string number = std::to_string(times);
        text.append(std::max<std::size_t>(5, number.size()) - number.size(), ' ');
        text.append(number).append("  ").append(fault).append("\n");
        if (looks_like_.contains(fault)) {
            for (const auto& [mistake, like_it] : looks_like_.at(fault)) {
                text +=
                    "         " + std::to_string(like_it) + " like: " + std::string(mistake) + "\n";
            }
        }
    }
    return text;
}

} // namespace hitlab
