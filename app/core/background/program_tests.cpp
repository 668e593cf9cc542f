#include "core/background/program_tests.h"

#include "core/testing/result_news.h"
#include "core/testing/result_order.h"
#include "core/testing/signs.h"
#include "kit/testing/results.h"

#include <utility>

namespace hitlab {
namespace {

constexpr std::size_t inputs_in_a_batch = 400; // few enough that a shot by hand hardly waits
constexpr std::chrono::seconds longest_trying(15);

// For a game whose tester cannot follow a drag.
class SilentTester : public Tester {
public:
    void run_tests(const Report& /*report*/) override {}
    World world() const override { return {}; }
};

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
        earlier_results_ = report_.results;
    }
    program_ = program;
    ++starts_;
    is_after_a_drag_ = false;
    forget_the_source();
    restart();
}

void ProgramTests::pause()
{
    if (testing_ == Testing::done) {
        earlier_results_ = report_.results;
        testing_ = Testing::paused;
    } else if (testing_ == Testing::under_way && has_a_tester_) {
        worker_.cancel();
        testing_ = Testing::paused;
    }
}

void ProgramTests::start_with(const ChangedNumbers& numbers)
{
    pause();
    program_.changed_numbers = numbers;
    if (testing_ != Testing::no_assignment) {
        ++starts_;
        is_after_a_drag_ = true;
        restart();
    }
}

void ProgramTests::forget_the_source()
{
    ++source_count_;
    has_a_tester_ = false;
    passed_.reset();
    measured_ = {};
    untried_.reset();
    drivers_.clear();
}

void ProgramTests::restart()
{
    worker_.cancel();
    surveyed_.clear();
    survey_outcomes_.clear();
    const bool keeps_its_game = program_.game == assignment();
    const bool is_sure = program_.game == nullptr || program_.assigned == Assigned::by_choice;
    if (is_sure || keeps_its_game) {
        begin_tests(program_.game);
    } else {
        begin_tests(nullptr);
        testing_ = Testing::looking_for_a_sign;
    }

    is_measured_ = false;
    worker_.start(
        [this, program = program_, demands = demands_, keeps_its_game, count = source_count_] {
            if ((loaded_ == count && keeps_its_game) || load(program, keeps_its_game)) {
                loaded_ = count;
                run_the_tests(program, demands);
            }
        });
}

// A save that breaks the program hides its signs, and must not take its assignment away.
bool ProgramTests::load(const Program& program, bool had_a_sign)
{
    drag_tester_.reset();
    tester_.reset();
    runner_.reset();
    loaded_for_ = program.own_assignment;
    if (program.game == nullptr) {
        return false;
    }
    runner_ = runner_for(program, worker_.cancel_flag(), Extras::sliders);
    if (program.assigned == Assigned::by_choice) {
        return true;
    }
    const Record first = runner_->run_one({});
    const bool has_a_sign =
        (had_a_sign && first.went_wrong()) || shows_a_sign(program, *runner_, first);
    worker_.hand_over([this, game = has_a_sign ? program.game : nullptr] { begin_tests(game); });
    if (!has_a_sign) {
        runner_.reset();
    }
    return has_a_sign;
}

void ProgramTests::run_the_tests(const Program& program, const Demands& demands)
{
    const Game& game = *program.game;
    runner_->take_numbers(program.changed_numbers);
    runner_->renew_time();
    const std::size_t work_before = runner_->work_done();
    std::unique_ptr<Tester> tester = game.assignment->tester(game, *runner_, demands);
    run_every_test(*game.assignment, *tester, [this](const TestResult& result) {
        worker_.hand_over([this, result] { add_result(report_, result); });
    });
    drag_tester_.reset();
    tester_ = std::move(tester);
    tested_ = program.changed_numbers;
    worker_.hand_over([this, world = tester_->world(), work = runner_->work_done() - work_before] {
        report_.work = work;
        finish_tests(world);
    });
}

void ProgramTests::begin_tests(const Game* game)
{
    if (game != assignment()) {
        earlier_results_.clear();
    }
    testing_ = game != nullptr ? Testing::under_way : Testing::no_assignment;
    report_ = {name_of(program_.path.filename()), game};
    report_.own_assignment = program_.own_assignment;
    report_.demands = demands_;
    report_.changed_numbers = program_.changed_numbers;
    news_.clear();
}

void ProgramTests::finish_tests(World world)
{
    testing_ = Testing::done;
    has_a_tester_ = true;
    passed_ = report_.status() == TestStatus::pass ? report_.changed_numbers : passed_;
    report_.world = std::move(world);
    if (!earlier_results_.empty()) {
        news_ = news_between(std::exchange(earlier_results_, {}), report_.results,
                             is_after_a_drag_ ? NewsOf::a_drag : NewsOf::a_save);
    }
}

void ProgramTests::stop(std::string reason)
{
    worker_.cancel();
    testing_ = Testing::stopped;
    why_stopped_ = std::move(reason);
}

bool ProgramTests::can_be_asked() const
{
    return (testing_ == Testing::done || testing_ == Testing::paused) && !worker_.is_busy();
}

void ProgramTests::ask(const ChangedNumbers& numbers, std::function<Worker::Work(Tester&)> question)
{
    worker_.start(
        [this, numbers, asked = std::move(question), is_paused = testing_ == Testing::paused] {
            Tester& tester = tester_for(numbers);
            worker_.hand_over(asked(tester));
            if (is_paused) {
                worker_.hand_over(
                    [this, now = Measured{numbers, tester.world().settings}] { measured_ = now; });
            }
        });
}

Tester& ProgramTests::tester_for(const ChangedNumbers& numbers)
{
    runner_->take_numbers(numbers);
    runner_->renew_time();
    if (numbers == tested_) {
        return *tester_;
    }
    if (!drag_tester_ || dragged_ != numbers) {
        drag_tester_ = tester_->for_other_numbers();
        if (!drag_tester_) {
            drag_tester_ = std::make_unique<SilentTester>();
        }
        dragged_ = numbers;
    }
    return *drag_tester_;
}

Measured ProgramTests::measure(const ChangedNumbers& numbers)
{
    runner_->take_numbers(numbers);
    runner_->renew_time();
    const std::unique_ptr<Tester> tester = tester_->for_other_numbers();
    return {numbers, tester ? tester->world().settings : std::vector<Change>{}};
}

// One group at a time, so that a move by hand hardly waits.
bool ProgramTests::go_on_trying_numbers()
{
    if (testing_ != Testing::done) {
        return false;
    }
    if (!is_measured_) {
        worker_.start([this, numbers = program_.changed_numbers] {
            worker_.hand_over([this, now = measure(numbers)] {
                measured_ = now;
                is_measured_ = true;
                trying_since_ = std::chrono::steady_clock::now();
            });
        });
        return true;
    }
    if (!untried_ && !measured_.settings.empty()) {
        untried_ = groups_to_try(numbers_in(program_.source, program_.language()), measured_);
        std::ranges::reverse(*untried_);
    }
    if (!untried_ || untried_->empty() ||
        std::chrono::steady_clock::now() - trying_since_ > longest_trying) {
        return false;
    }
    worker_.start([this, game = assignment(), group = untried_->back(), now = measured_] {
        const std::optional<SettingDriver> driver = try_as_a_driver(
            *game, group, now, [this](const auto& numbers) { return measure(numbers); });
        worker_.hand_over([this, driver] {
            untried_->pop_back();
            if (driver) {
                drivers_.push_back(*driver);
            }
        });
    });
    return true;
}

void ProgramTests::settle(const Saying& saying)
{
    const auto old = std::ranges::find(demands_.sayings, saying.text, &Saying::text);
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
        survey_outcomes_.clear();
    }
    return survey_outcomes_;
}

void ProgramTests::go_on_surveying()
{
    const auto next_batch = [this] {
        const auto rest = std::span(surveyed_).subspan(survey_outcomes_.size());
        const auto batch = rest.first(std::min(rest.size(), inputs_in_a_batch));
        return std::vector(batch.begin(), batch.end());
    };
    if (testing_ != Testing::done || worker_.is_busy() ||
        survey_outcomes_.size() == surveyed_.size()) {
        return;
    }
    ask(program_.changed_numbers, [this, next_batch, batch = next_batch()](Tester& tester) {
        return [this, next_batch, batch, found = tester.survey(batch)] {
            if (batch == next_batch()) { // the map may have moved meanwhile
                survey_outcomes_.insert(survey_outcomes_.end(), found.begin(), found.end());
            }
        };
    });
}

} // namespace hitlab
