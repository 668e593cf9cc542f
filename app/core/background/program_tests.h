#pragma once

#include "core/background/worker.h"
#include "core/testing/drivers.h"
#include "core/testing/testing.h"

namespace hitlab {

enum class Testing { looking_for_a_sign, no_assignment, under_way, done, stopped, paused };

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
    void pause(); // while a number is dragged; the old results stay
    void start_with(const ChangedNumbers& numbers); // on the same source

    int starts() const { return starts_; } // one for each save or drag
    bool is_after_a_drag() const { return is_after_a_drag_; }
    Testing testing() const { return testing_; }
    const Game* assignment() const { return report_.game; } // until it knows better, the last one
    const std::string& why_stopped() const { return why_stopped_; }
    const TestReport& report() const { return report_; }           // the results so far
    const std::vector<std::string>& news() const { return news_; } // what the last save changed

    bool have_passed_with(const ChangedNumbers& numbers) const { return numbers == passed_; }

    const std::vector<Saying>& sayings() const { return demands_.sayings; }
    void settle(const Saying& saying);
    void demand(Demands demands) { demands_ = std::move(demands); } // for another assignment

    // Once the tests have been done, a tester can answer questions about the program with any
    // numbers. Each question gives a callback for this thread.
    bool can_be_asked() const;
    void ask(const ChangedNumbers& numbers, std::function<Worker::Work(Tester&)> question);

    // The program's settings with the latest numbers that were asked about, and what drives them.
    const Measured& measured() const { return measured_; }
    std::span<const SettingDriver> drivers() const { return drivers_; }
    bool go_on_trying_numbers(); // if it can be asked; false once there is nothing left to try

    // What the program does with each input, as far as that is known yet.
    std::span<const std::size_t> survey(const std::vector<Input>& inputs);
    void go_on_surveying(); // if it can be asked

private:
    void restart();
    void forget_the_source();
    void begin_tests(const Game* game);
    void finish_tests(World world);

    // For the worker's thread.
    bool load(const Program& program, bool had_a_sign); // false if it has no assignment
    void run_the_tests(const Program& program, const Demands& demands);
    Tester& tester_for(const ChangedNumbers& numbers);
    Measured measure(const ChangedNumbers& numbers);

    Program program_;
    Demands demands_;
    Testing testing_ = Testing::no_assignment;
    int starts_ = 0;
    bool is_after_a_drag_ = false;
    std::string why_stopped_;
    TestReport report_;
    std::vector<TestResult> earlier_results_; // from before the last save or drag
    std::vector<std::string> news_;
    std::vector<Input> surveyed_;
    std::vector<std::size_t> survey_outcomes_;

    int source_count_ = 0; // each new source takes a new runner
    bool has_a_tester_ = false;
    std::optional<ChangedNumbers> passed_; // the last numbers that passed every test
    Measured measured_;
    bool is_measured_ = false;
    std::optional<std::vector<NumberGroup>> untried_; // the next comes last
    std::chrono::steady_clock::time_point trying_since_;
    std::vector<SettingDriver> drivers_;

    // Only the worker's thread uses these.
    int loaded_ = 0;              // the source_count_ that the runner was made for
    SharedAssignment loaded_for_; // its testers point into it
    std::unique_ptr<Runner> runner_;
    std::unique_ptr<Tester> tester_; // the last that got through all the tests
    ChangedNumbers tested_;
    std::unique_ptr<Tester> drag_tester_; // for other numbers
    ChangedNumbers dragged_;

    Worker worker_;
};

} // namespace hitlab
