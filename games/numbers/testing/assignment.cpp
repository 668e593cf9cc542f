#include "numbers/testing/assignment.h"

#include "kit/number_text.h"
#include "numbers/testing/inquiry.h"
#include "numbers/testing/words.h"

namespace hitlab::numbers::testing {
namespace {

struct Listed {
    Test test;
    TestResult (*decide)(Inquiry& inquiry);
};

// The titles name no values, since --set can change them.
constexpr std::array<Listed, 12> listed{{
    {{"runs", "A whole game runs without an error"}, test_runs},
    {{"window", "The window has the right size and title"}, test_window},
    {{"start", "It says Click to start, and waits"}, test_start},
    {{"count", "It deals the right number of numbers"}, test_count},
    {{"unique", "No number is dealt twice"}, test_unique},
    {{"range", "The numbers are random and in range"}, test_range},
    {{"margin", "The places are random and inside the margin"}, test_margin},
    {{"instruction", "The instruction appears in blue"}, test_instruction},
    {{"hit_radius", "A near click counts, and a far one does not"}, test_hit_radius},
    {{"order", "Only the smallest number goes"}, test_order},
    {{"messages", "Good is green and Oops is red, with the count"}, test_messages},
    {{"clear", "Clear shows the seconds, and waits"}, test_clear},
}};

// `window` and `start` need only a few runs, so they are reported before `runs`.
constexpr std::size_t tests_of_the_opening = 2;

class NumbersTester : public Tester {
public:
    NumbersTester(const Game& game, Subject& subject, const Demands& demands)
        : subject_(subject), inquiry_(game, subject, demands)
    {
    }

    void run_tests(const Report& report) override
    {
        const auto finish = [&](const Listed& each, TestResult result) {
            result.test = each.test;
            if (result.status == TestStatus::fail) {
                inquiry_.failed.push_back(each.test.id);
            }
            report(std::move(result));
        };
        play_the_opening(inquiry_);
        for (const Listed& each : std::span(listed).subspan(1, tests_of_the_opening)) {
            finish(each, each.decide(inquiry_));
        }
        const TestResult runs = listed.front().decide(inquiry_);
        finish(listed.front(), runs);

        bool has_reported_trouble = runs.status != TestStatus::pass;
        for (const Listed& each : std::span(listed).subspan(1 + tests_of_the_opening)) {
            const TestResult result = each.decide(inquiry_);
            // An error that only this test's own clicks brought out is this test's to report.
            const std::optional<Trouble> trouble = inquiry_.clicker.take_trouble();
            finish(each, trouble && !has_reported_trouble ? result_of(*trouble) : result);
            has_reported_trouble = has_reported_trouble || trouble;
        }
    }

    World world() const override
    {
        World world{inquiry_.world};
        for (const Change& change : world.settings) {
            const std::string_view id = change.id;
            const double value = change.value;
            if (id == setting::count.id) {
                world.in_words += "with " + counted(value, "number");
            } else if (id == setting::lowest.id || id == setting::highest.id) {
                world.in_words += (id == setting::lowest.id ? " from " : " to ") + rounded(value);
            } else {
                world.in_words +=
                    (id == setting::margin.id ? ", margin " : ", hit radius ") + rounded(value);
            }
        }
        return world;
    }

    Script script_for(std::span<const Input> moves, Seed seed) override
    {
        return inquiry_.clicker.script_for(moves, seed);
    }

    Review review(const PlaySoFar& play) override { return review_of(inquiry_, subject_, play); }

private:
    Subject& subject_;
    Inquiry inquiry_;
};

std::unique_ptr<Tester> make_tester(const Game& game, Subject& subject, const Demands& demands)
{
    return std::make_unique<NumbersTester>(game, subject, demands);
}

bool is_a_sign(const Event& event)
{
    if (const auto* opened = event.as<Opened>()) {
        return squeezed(opened->title) == "project4";
    }
    const auto* drew = event.as<Drew>();
    return drew != nullptr && says(drew->shape.text, "Click to start");
}

bool shows_a_sign(const Game& /*game*/, Subject& subject, std::string_view /*source*/)
{
    constexpr std::size_t questions_first = 3; // such as a name
    const Script script{.replies = std::vector<Reply>(questions_first, {.text = "1"})};
    return std::ranges::any_of(subject.run_one(script).events, is_a_sign);
}

std::vector<Test> listed_tests()
{
    std::vector<Test> tests(listed.size());
    std::transform(listed.begin(), listed.end(), tests.begin(), std::mem_fn(&Listed::test));
    return tests;
}

} // namespace

const Assignment& assignment()
{
    static const Assignment numbers{.library = "graphics",
                                    .draft = "project4.py",
                                    .tests = listed_tests(),
                                    .own_program = own_program,
                                    .tester = make_tester,
                                    .shows_a_sign = shows_a_sign,
                                    .signs = R"(says "Click to start", or has the title Project4)",
                                    .played = Played::live};
    return numbers;
}

} // namespace hitlab::numbers::testing
