#pragma once

#include "core/background/worker.h"
#include "core/testing/testing.h"

namespace hitlab {

enum class Testing { looking_for_a_sign, no_assignment, under_way, done, stopped };

// Finds out which assignment an open program is for, and runs its tests, away from the frame.
class ProgramTests {
public:
    ProgramTests(Demands demands, Wake wake)
        : demands_(std::move(demands)), worker_(std::move(wake))
    {
    }

    void collect(); // call it before each frame
    Worker& worker() { return worker_; }

    void start(const Program& program);
    void stop(std::string reason);

    int starts() const { return starts_; } // one for each save
    Testing testing() const { return testing_; }
    const Game* assignment() const { return report_.game; } // until it knows better, the last one
    const std::string& why_stopped() const { return why_stopped_; }
    const TestReport& report() const { return report_; }           // the results so far
    const std::vector<std::string>& news() const { return news_; } // what the last save changed

    const std::vector<Saying>& sayings() const { return demands_.sayings; }
    void settle(const Saying& saying);
    void forget_demands() { demands_ = {}; } // they were for another assignment

    // Once the tests are done, the tester can answer questions. Each gives a step for this thread.
    bool can_be_asked() const { return testing_ == Testing::done && !worker_.is_busy(); }
    void ask(std::function<Worker::Work(Tester&)> question);

    // What the program does with each input, as far as that is known yet.
    std::span<const std::size_t> survey(const std::vector<Input>& inputs);
    void go_on_surveying(); // if it can be asked

private:
    void restart();
    void test_on_the_worker(const Program& program, const Demands& demands, bool had_a_sign);
    void begin_tests(const Game* game);
    void finish_tests(World world);

    Program program_;
    Demands demands_;
    Testing testing_ = Testing::no_assignment;
    int starts_ = 0;
    std::string why_stopped_;
    TestReport report_;
    std::vector<TestResult> before_the_save_;
    std::vector<std::string> news_;
    std::vector<Input> surveyed_;
    std::vector<std::size_t> findings_;

    // Only the worker's thread uses these two.
    std::unique_ptr<Runner> runner_;
    std::unique_ptr<Tester> tester_;

    Worker worker_;
};

// Now passes: "Every miss gets a hint", for each test that has changed. Many are counted.
std::vector<std::string> changes_between(std::span<const TestResult> before,
                                         std::span<const TestResult> after);

} // namespace hitlab
