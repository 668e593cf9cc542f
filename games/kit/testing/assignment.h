#pragma once

// How a game tests programs that were written for its assignment. docs/testing.md is the manual.

#include "kit/game.h"
#include "kit/testing/review.h"

#include <map>
#include <set>
#include <stdexcept>

namespace hitlab {

// A Subject throws this if a tester goes on long after the time for all its runs is used.
struct OutOfTime : std::runtime_error {
    OutOfTime() : std::runtime_error("the program's runs took too long") {}
};

// Whatever is being tested: a student's program, or Hitlab's own rules with or without a mistake.
class Subject {
public:
    virtual ~Subject() = default;

    // One record for each script. It may throw, to cancel the testing.
    virtual std::vector<Record> run(std::span<const Script> scripts) = 0;
    virtual double share_of_time_used() const { return 0; } // of that for all its runs

    Record run_one(const Script& script) { return std::move(run({&script, 1}).front()); }
};

struct Test {
    std::string_view id;
    std::string_view title;
};

enum class TestStatus { pass, fail, unclear, skipped };

// results.h builds these. What was found is plain text in whole sentences. It may quote the program
// as it is: whoever prints it makes it safe.
struct TestResult {
    Test test;
    TestStatus status = TestStatus::pass;
    std::string explanation; // unless it passed: the input, the line, and what is wrong or unclear
    std::string expected;
    std::string got;
    std::vector<Input> inputs; // that show it, played from the start with `seed`
    Seed seed = 1;
    int line = 0;
    const Mistake* looks_like = nullptr; // one that agrees on every input, in what this test judges
    std::vector<std::string> notes;
    std::vector<std::string> unread; // sentences that a Saying would settle
    bool is_not_there_yet = false;   // it fails because this task has not been written
    std::string_view blocked_by;     // if it is skipped: a test that failed or is unclear
    int line_to_change = 0;          // if the explanation of an error is sure of it
};

// What a sentence of the program means, as its author has told us.
struct Saying {
    std::string text;
    std::string_view meaning; // one of the assignment's `meanings`
    bool operator==(const Saying&) const = default;
};

// Something in an assignment that is no setting of the game, and that an instructor's file may
// change: a text, or a whole number within its limits.
struct Term {
    std::string_view id;
    std::string_view help;
    std::variant<std::string_view, int> original;
    Range limits;
    std::string_view check; // the id of one of the game's checks, if that assumes the original
};

using TermValue = std::variant<std::string, int>;

struct Demands {
    std::vector<Change> settings; // a program that differs from one fails the test that concerns it
    std::vector<Saying> sayings;
    std::map<std::string_view, TermValue> terms; // by id: those that differ from the original

    std::string text_of(const Term& term) const
    {
        return terms.contains(term.id) ? std::get<std::string>(terms.at(term.id))
                                       : std::string(std::get<std::string_view>(term.original));
    }

    int number_of(const Term& term) const
    {
        return terms.contains(term.id) ? std::get<int>(terms.at(term.id))
                                       : std::get<int>(term.original);
    }

    std::optional<double> value_of(std::string_view setting) const
    {
        const auto last = std::find_if(settings.rbegin(), settings.rend(),
                                       [setting](Change each) { return each.id == setting; });
        return last == settings.rend() ? std::nullopt : std::optional(last->value);
    }
};

// The settings that were read off what the program draws and does. They may lie outside the
// game's limits, and any that could not be read is left out.
struct World {
    std::vector<Change> settings;
    std::string in_words; // "with the target at (100, 250), size 25, force factor 30"
};

// For an assignment that is Played::by_the_tester: some inputs as the program played them, beside
// the right answer in the program's own world.
struct Showing {
    std::unique_ptr<Round> theirs; // it draws and reports what the program drew and said
    std::unique_ptr<Round> right;  // what theirs->draw_ghost() is given; null if there is none
    Transcript their_transcript;   // it looks like the right one wherever the tests find no fault
    Transcript right_transcript;
    Record record;               // of the last input's run, traced
    std::size_t first_reply = 0; // the last input's events are record.after_replies(this) onwards
    std::vector<std::vector<std::string>> their_hints; // for each input, if the game has hints
};

// One play of a program, from its start.
struct Sample {
    std::vector<Input> inputs;
    Seed seed = 1;
};

using TestIds = std::set<std::string_view>;

// What made the line that drew or spoke go wrong: the value that it showed, or what let it run.
enum class Culprit { unknown, value, condition };

// What a program that fails a test may have got wrong or left out. Hitlab tries these in its
// source, with its own name for `win`.
struct Leads {
    std::vector<double> numbers;
    std::vector<std::string> texts;
    std::vector<std::string> calls;            // as they should be: "randint(0, 100)"
    std::vector<std::string> statements;       // that it may lack: "cwin.clear();"
    std::vector<std::string> methods;          // that an object may lack: "undraw()"
    std::vector<std::string> methods_of_lists; // "sort()"
    std::vector<double> factors;               // that a value may lack
    bool may_change_settings = false;          // or else that would only dodge the test
    bool suspects_its_setup = false;           // the window, or what it draws before it asks
    Culprit culprit = Culprit::unknown;
    std::vector<double> shifts;           // by which one of its numbers may be off, either way
    std::map<double, double> corrections; // a figure that it shows, and the one that it should
    std::vector<int> lines;               // that are as suspect as the one that drew or spoke
};

// Tests one subject. It is used by one thread at a time, and run_tests() comes first.
class Tester {
public:
    using Report = std::function<void(TestResult)>;

    virtual ~Tester() = default;

    // Reports each of the assignment's tests once, as soon as it is decided.
    virtual void run_tests(const Report& report) = 0;
    virtual World world() const = 0;

    // For Played::live. The first gives the replies that make those moves of the game.
    virtual Script script_for(std::span<const Input> /*moves*/, Seed seed) { return {seed}; }
    virtual Review review(const PlaySoFar& /*play*/) { return {}; }

    // The same moves, for a live run.
    virtual std::vector<PlayerInput> inputs_for(std::span<const Input> moves, Seed seed)
    {
        std::vector<PlayerInput> inputs;
        for (const Reply& reply : script_for(moves, seed).replies) {
            inputs.push_back({Act::reply, reply.seconds, reply.click, "1", reply.text});
        }
        return inputs;
    }

    // For Played::live, while a number of the program is dragged. The subject now runs with other
    // numbers. This gives a tester that knows what this one has learnt about playing it, and finds
    // its world again in a few runs. That one runs no tests, and must not outlive this one.
    virtual std::unique_ptr<Tester> for_other_numbers() { return nullptr; }

    // For the search for a red's cause. The subject runs changed programs, and this judges each by
    // a few plays before any gets all the tests. `record` is of script_for() that sample.
    virtual std::vector<Sample> samples() { return {}; }
    virtual TestIds tests_failed_by(const Sample& /*sample*/, const Record& /*record*/)
    {
        return {};
    }
    virtual Leads leads_for(const Test& /*test*/) { return {}; }

    // For Played::by_the_tester.
    virtual Showing show(std::span<const Input> /*inputs*/, Seed /*seed*/) { return {}; }

    // For the Map: what the program does with each input, as an index into `findings`.
    virtual std::vector<std::size_t> survey(std::span<const Input> /*inputs*/) { return {}; }
};

enum class Language { python, cpp };

// In the window, either a person plays the program itself and the tester reviews that, or the
// tester plays it with the game's inputs and draws all of it.
enum class Played { by_the_tester, live };

struct Assignment {
    Language language = Language::python;
    std::string_view library; // what a program for it imports or includes: "turtle", "ccc_win.h"
    std::string_view draft;   // the name of a file in the game's draft/ folder, to practise on
    std::vector<Test> tests;  // the first is `runs`
    std::vector<std::string_view> meanings;
    std::vector<Outcome> findings; // for the Map; a fault has Tone::bad
    std::string_view remark;       // about what the tests leave to a person

    // Plays the game's own rules as a program would, so that they can be a Subject too.
    Record (*own_program)(const Setup& setup, const Script& script) = nullptr;
    std::function<std::unique_ptr<Tester>(const Game&, Subject&, const Demands&)> tester;

    // Whether a program was written for this assignment. If unset, any that uses its library was.
    bool (*shows_a_sign)(const Game& game, Subject& subject, std::string_view source) = nullptr;
    std::string_view signs; // what that looks for: "asks for a direction"
    Played played = Played::by_the_tester;

    // For an instructor's file. The first function throws BadInput if its demands clash.
    std::vector<Term> terms;
    void (*check_demands)(const Demands& demands) = nullptr;
    std::string (*test_title_for)(const Demands& demands, const Test& test) = nullptr;
};

// Hitlab's own rules, with the setup's mistake if it has one.
class OwnRules : public Subject {
public:
    OwnRules(const Game& game, Setup setup) : game_(game), setup_(std::move(setup)) {}

    std::vector<Record> run(std::span<const Script> scripts) override
    {
        std::vector<Record> records;
        for (const Script& script : scripts) {
            setup_.seed = script.seed;
            records.push_back(game_.assignment->own_program(setup_, script));
        }
        return records;
    }

private:
    const Game& game_;
    Setup setup_;
};

} // namespace hitlab
