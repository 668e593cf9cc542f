#include "core/testing/class_testing.h"

#include "kit/number_text.h"
#include "kit/testing/results.h"

#include <condition_variable>
#include <mutex>
#include <thread>

namespace hitlab {
namespace {

constexpr std::size_t faults_listed = 8;

ClassResult test_one(const FoundProgram& found, const TestOne& test, const CancelFlag& cancel)
{
    try {
        Program program = found.changed ? *found.changed : open_program(found.path, {}, found.game);
        program.assigned = found.assigned;
        return {test(program, cancel), "", program};
    } catch (const std::exception& error) { // one program must not end the class
        ClassResult result{{name_of(found.path), found.game}, error.what()};
        const std::span<const Test> tests = found.game->assignment->tests;
        result.report.results.push_back({tests.front(), TestStatus::unclear, error.what()});
        for (const Test& each : tests.subspan(1)) {
            result.report.results.push_back(skipped_for(tests.front(), each, ""));
        }
        return result;
    }
}

// Threads that test the programs, each taking the next that nobody has begun.
class Testers {
public:
    Testers(std::span<const FoundProgram> programs, const TestOne& test)
        : programs_(programs), test_(test)
    {
        for (unsigned core = 0; core < std::max(2U, std::thread::hardware_concurrency()); ++core) {
            threads_.emplace_back([this] { work(); });
        }
    }
    Testers(const Testers&) = delete;
    Testers& operator=(const Testers&) = delete;

    ~Testers()
    {
        cancel_ = true;
        for (std::thread& thread : threads_) {
            thread.join();
        }
    }

    ClassResult wait_for(std::size_t index)
    {
        std::unique_lock lock(mutex_);
        one_is_done_.wait(lock, [&] { return done_.contains(index); });
        return std::move(done_.extract(index).mapped());
    }

private:
    void work()
    {
        try {
            for (std::size_t index = next_++; index < programs_.size() && !cancel_;
                 index = next_++) {
                const FoundProgram& program = programs_[index];
                ClassResult result = test_one(program, test_, cancel_);
                const std::lock_guard lock(mutex_);
                done_.emplace(index, std::move(result));
                one_is_done_.notify_one();
            }
        } catch (const Cancelled&) {
            return;
        }
    }

    std::span<const FoundProgram> programs_;
    const TestOne& test_;
    std::atomic<std::size_t> next_ = 0;
    CancelFlag cancel_ = false;
    std::mutex mutex_;
    std::condition_variable one_is_done_;
    std::map<std::size_t, ClassResult> done_;
    std::vector<std::thread> threads_;
};

} // namespace

void test_class(std::span<const FoundProgram> programs, const TestOne& test,
                const std::function<void(const ClassResult&)>& take)
{
    Testers testers(programs, test);
    for (std::size_t index = 0; index < programs.size(); ++index) {
        take(testers.wait_for(index));
    }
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

std::string ClassSummary::text() const
{
    const auto count = [this](TestStatus status) {
        return programs_.contains(status) ? programs_.at(status) : 0;
    };
    const std::size_t all =
        count(TestStatus::pass) + count(TestStatus::fail) + count(TestStatus::unclear);
    std::string text = counted(static_cast<double>(all), "program") + ": " +
                       std::to_string(count(TestStatus::pass)) + " passed, " +
                       std::to_string(count(TestStatus::fail)) + " failed, " +
                       std::to_string(count(TestStatus::unclear)) + " unclear.\n";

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
