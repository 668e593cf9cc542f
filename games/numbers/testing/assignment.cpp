#include "numbers/testing/assignment.h"

#include "kit/number_text.h"
#include "numbers/testing/tests.h"

namespace hitlab::numbers::testing {
namespace {

struct Listed {
    Test test;
    Result (*decide)(TestContext& context, const Results& results);
};

// In the order of the work. `window` and `start` need only a few runs, so they come first.
constexpr std::array<Listed, 12> listed{{
    {test::window, test_window},
    {test::start, test_start},
    {test::runs, test_runs},
    {test::count, test_count},
    {test::unique, test_unique},
    {test::range, test_range},
    {test::margin, test_margin},
    {test::instruction, test_instruction},
    {test::hit_radius, test_hit_radius},
    {test::order, test_order},
    {test::messages, test_messages},
    {test::clear, test_clear},
}};

bool shows(const Terms& terms, Message message, std::span<const Event> events)
{
    return std::ranges::any_of(events, [&](const Event& event) {
        return event.as<Drew>() != nullptr && terms.says(event.as<Drew>()->shape.text, message);
    });
}

class NumbersTester : public Tester {
public:
    NumbersTester(const Game& game, Subject& subject, const Demands& demands)
        : game_(game), runs_(subject,
                             [this](std::span<const Event> events) {
                                 return shows(context_.terms, Message::clear, events);
                             }),
          context_(game, runs_, demands)
    {
    }

    void run_tests(const Report& report) override
    {
        Results results(*game_.assignment, runs_, *this, report);
        play_the_opening(context_);
        for (const Listed& each : listed) {
            results.decide(each.test, [&] { return with_any_trouble(each, results); });
        }
    }

    World world() const override
    {
        World world{context_.world};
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
        return context_.clicker.script_for(moves, seed);
    }

    Review review(const PlaySoFar& play) override
    {
        context_.own_radius =
            context_.own_radius ? context_.own_radius : measure_its_radius(context_);
        return review_of(context_, runs_, play);
    }

    std::unique_ptr<Tester> for_other_numbers() override
    {
        auto other = std::make_unique<NumbersTester>(game_, runs_, context_.demands);
        other->context_.clicker.habits = context_.clicker.habits;
        other->context_.clicker.start = context_.clicker.start;
        return other;
    }

    std::vector<Sample> samples() override { return sample_plays(context_); }
    Leads leads_for(const Test& test) override { return leads_of(context_, test); }

    TestIds tests_failed_by(const Sample& sample, const Record& record) override
    {
        return tests_failed_in(context_, sample, record);
    }

private:
    // An error that only this test's own clicks bring out is this test's to report.
    Result with_any_trouble(const Listed& each, const Results& results)
    {
        Result result = each.decide(context_, results);
        const bool comes_before_runs = each.decide == test_window || each.decide == test_start;
        const std::optional<Trouble> trouble =
            comes_before_runs ? std::nullopt : context_.clicker.take_trouble();
        if (trouble && context_.error_reported_by.empty()) {
            context_.error_reported_by = {each.test};
            return result_of(*trouble);
        }
        return trouble && result.has_passed()
                   ? Result::blocked_by(context_.error_reported_by,
                                        "Some of its clicks lead to an error.")
                   : result;
    }

    const Game& game_;
    Runs runs_;
    TestContext context_;
};

std::unique_ptr<Tester> make_tester(const Game& game, Subject& subject, const Demands& demands)
{
    return std::make_unique<NumbersTester>(game, subject, demands);
}

bool shows_a_sign(const Game& /*game*/, Subject& subject, std::string_view source)
{
    constexpr std::size_t questions_first = 3; // such as a name
    const Script script{.replies = std::vector<Reply>(questions_first, {.text = "1"})};
    const Record record = subject.run_one(script);
    const bool has_asked = std::ranges::any_of(record.events, [](const Event& event) {
        return event.as<Asked>() != nullptr && event.as<Asked>()->wants != Wants::click;
    });
    const Terms original;
    return (record.window() != nullptr && original.is_the_title(record.window()->title)) ||
           shows(original, Message::start, record.events) ||
           (has_asked && original.says(source, Message::start)); // it had no use for our answer
}

std::string test_title_for(const Demands& demands, const Test& test)
{
    const Terms terms(demands);
    const auto with_figure = [&terms](Message message, const char* words) {
        return terms.has_a_figure(message) ? words : "";
    };
    if (test.id == test::start.id) {
        return "It says " + terms.key_words(Message::start) + ", and waits";
    }
    if (test.id == test::messages.id) {
        return terms.key_words(Message::good) + " is green and " + terms.key_words(Message::oops) +
               " is red" + with_figure(Message::good, ", with the count");
    }
    if (test.id == test::clear.id) {
        return terms.key_words(Message::clear) + " shows" +
               with_figure(Message::clear, " the seconds") + ", and waits";
    }
    return std::string(test.title);
}

} // namespace

const Assignment& assignment()
{
    static const Assignment numbers{.library = "graphics",
                                    .draft = "project4.py",
                                    .tests = {test::runs, test::window, test::start, test::count,
                                              test::unique, test::range, test::margin,
                                              test::instruction, test::hit_radius, test::order,
                                              test::messages, test::clear},
                                    .own_program = own_program,
                                    .tester = make_tester,
                                    .shows_a_sign = shows_a_sign,
                                    .signs = R"(says "Click to start", or has the title Project4)",
                                    .played = Played::live,
                                    .terms = all_terms(),
                                    .check_demands = check_demands,
                                    .test_title_for = test_title_for};
    return numbers;
}

} // namespace hitlab::numbers::testing
