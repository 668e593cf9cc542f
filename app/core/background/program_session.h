#pragma once

#include "core/background/file_watch.h"
#include "core/run/session.h"
#include "core/testing/testing.h"
#include "core/text/tokens.h"

namespace hitlab {

enum class Testing { under_way, done, stopped };

// A student's program that is open in the window. It is tested, tested again at each save, and
// played by hand. It has a session of its own, so the run under Hitlab's rules stays as it was.
class ProgramSession {
public:
    ProgramSession(Program program, Demands demands, const Wake& wake);

    // Call the first before each frame, and the second after it.
    void collect();
    void start_what_is_wanted();
    Worker& worker() { return worker_; }

    std::string name() const { return name_of(program_.path.filename()); }
    const SourceCode& source() const { return *source_; }

    Testing testing() const { return testing_; }
    const std::string& why_stopped() const { return why_stopped_; }
    const TestReport& report() const { return report_; }           // the results so far
    const std::vector<std::string>& news() const { return news_; } // what the last save changed
    void test_again();
    void cancel();

    const std::vector<Saying>& sayings() const { return demands_.sayings; }
    void settle(const Saying& saying);

    // What the program does with each input, as far as that is known yet.
    std::span<const std::size_t> survey(const std::vector<Input>& inputs);

    GameSession session;

private:
    void restart_tests();
    void stop(std::string reason);
    void start(const Worker::Work& task);
    void start_tests();
    void start_showing();
    void start_surveying();
    void finish_tests(World world);

    Program program_;
    Demands demands_;
    std::shared_ptr<const SourceCode> source_;
    Testing testing_ = Testing::under_way;
    std::string why_stopped_;
    TestReport report_;
    std::vector<TestResult> before_the_save_;
    std::vector<std::string> news_;
    std::vector<Input> surveyed_;
    std::vector<std::size_t> findings_;

    // Only the worker's thread uses these two while it lives.
    std::unique_ptr<Runner> runner_;
    std::unique_ptr<Tester> tester_;

    FileWatch watch_;
    Worker worker_;
};

// Now passes: "Every miss gets a hint", for each test whose status differs. Many are counted.
std::vector<std::string> changes_between(std::span<const TestResult> before,
                                         std::span<const TestResult> after);

} // namespace hitlab
