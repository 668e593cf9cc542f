// The one way to build a test's result, with a made-up assignment.

#include "kit/testing/results.h"

#include <doctest/doctest.h>

namespace hitlab {
namespace {

constexpr Test first_test{"runs", "First"};
constexpr Test second_test{"second", "Second"};
constexpr Test third_test{"third", "Third"};
const Assignment made_up{.tests = {first_test, second_test, third_test}};

struct ScriptedSubject : Subject {
    std::function<Record(const Script&)> play = [](const Script&) { return Record{}; };
    std::vector<Script> played;
    double time_used = 0;

    std::vector<Record> run(std::span<const Script> scripts) override
    {
        std::vector<Record> records;
        for (const Script& script : scripts) {
            played.push_back(script);
            records.push_back(play(script));
        }
        return records;
    }
    double share_of_time_used() const override { return time_used; }
};

struct ScriptedTester : Tester {
    ScriptedSubject subject;
    Runs runs{subject, [](std::span<const Event> events) { return !events.empty(); }};
    std::function<void(Results&)> decide;

    void run_tests(const Report& report) override
    {
        Results results(made_up, runs, *this, report);
        decide(results);
    }
    World world() const override { return {}; }
    Script script_for(std::span<const Input> moves, Seed seed) override
    {
        return {seed, std::vector<Reply>(moves.size())};
    }

    std::map<std::string_view, TestResult> results_of(std::function<void(Results&)> decisions)
    {
        decide = std::move(decisions);
        std::map<std::string_view, TestResult> all;
        run_every_test(made_up, *this, [&all](const TestResult& result) {
            CHECK(all.emplace(result.test.id, result).second);
        });
        CHECK(all.size() == made_up.tests.size());
        return all;
    }
};

Result red_if(bool is_shown_again)
{
    return Result::found({"It is wrong."},
                         {{Input{}, Input{}}, 7, [=](const Record&) { return is_shown_again; }});
}

Record endless_after(std::vector<Event> events)
{
    events.insert(events.begin(), Event{Asked{}});
    return {.events = events, .ending = Ending::limit, .problem = "endless", .never_ends = true};
}

} // namespace

TEST_SUITE_BEGIN("kit");

TEST_CASE("results: a red is played again from its inputs and must show again")
{
    ScriptedTester tester;
    auto all = tester.results_of([&](Results& results) {
        results.decide(first_test, [] { return red_if(true); });
        results.decide(second_test, [] { return red_if(false); });
        tester.subject.play = [](const Script&) { return Record{.doubt = "It has a thread."}; };
        results.decide(third_test, [] { return red_if(true); });
    });
    CHECK(all["runs"].status == TestStatus::fail);
    CHECK(tester.subject.played.at(0).seed == 7);
    CHECK(tester.subject.played.at(0).replies.size() == 2);
    CHECK(all["second"].status == TestStatus::unclear);
    CHECK(all["third"].status == TestStatus::unclear);
    CHECK(all["third"].explanation.starts_with("It has a thread."));
}

TEST_CASE("results: a skip names the test that blocks it even if that comes later")
{
    auto all = ScriptedTester().results_of([](Results& results) {
        results.decide(first_test, [] { return Result::blocked_by({second_test}, "No board."); });
        results.decide(second_test, [] { return Result::blocked_by({third_test}, ""); });
        results.decide(third_test, [] { return red_if(true); });
    });
    CHECK(all["runs"].status == TestStatus::skipped);
    CHECK(all["runs"].blocked_by == "third");
    CHECK(all["runs"].explanation == "No board. See \"Third\".");
    CHECK(all["second"].blocked_by == "third");
}

TEST_CASE("results: a skip that no test blocks is unclear")
{
    auto all = ScriptedTester().results_of([](Results& results) {
        results.decide(first_test, Result::passed);
        results.decide(second_test, [] {
            return Result::blocked_by({first_test, third_test}, "Why.");
        });
        results.decide(third_test, [] { return Result::blocked_by({second_test}, ""); });
    });
    CHECK(all["second"].status == TestStatus::unclear);
    CHECK(all["second"].explanation == "Why.");
    CHECK(all["third"].blocked_by == "second");
}

TEST_CASE("results: an exception of ours is unclear and ends only its test")
{
    auto all = ScriptedTester().results_of([](Results& results) {
        results.decide(first_test, []() -> Result { throw std::out_of_range("index"); });
        results.decide(second_test, []() -> Result { throw OutOfTime(); });
        results.decide(third_test, Result::passed);
    });
    CHECK(all["runs"].status == TestStatus::unclear);
    CHECK(all["runs"].explanation.find("Hitlab's fault") != std::string::npos);
    CHECK(all["second"].status == TestStatus::unclear);
    CHECK(all["second"].explanation.find("slow") != std::string::npos);
    CHECK(all["third"].status == TestStatus::pass);

    all = ScriptedTester().results_of([](Results& results) {
        results.decide(first_test, Result::passed);
        throw std::logic_error("between two tests");
    });
    CHECK(all["runs"].status == TestStatus::pass);
    CHECK(all["second"].status == TestStatus::unclear);
    CHECK(all["third"].blocked_by == "second");
}

TEST_CASE("results: a slow program gets fewer runs and a note")
{
    ScriptedTester tester;
    std::size_t done = 0;
    for (; done < 100 && tester.runs.has_time_for_more(done, 8, 0.5); ++done) {
        tester.subject.time_used += 0.03; // the time is up after 17
    }
    CHECK(done == 32);
    CHECK(tester.runs.take_notes().at(0).find("fewer inputs") != std::string::npos);
}

TEST_CASE("results: an endless run is forgiven only once it has done all")
{
    ScriptedTester tester;
    tester.subject.play = [](const Script& script) {
        const bool is_done = script.seed == 1 || (script.seed == 2 && script.haste == Haste::none);
        return endless_after(is_done ? std::vector{Event{Said{"Hit"}}} : std::vector<Event>{});
    };
    const std::vector<Record> records = tester.runs.run(std::vector<Script>{{1}, {1}, {2}, {3}});
    REQUIRE(records.size() == 4);
    CHECK(records[1].ending == Ending::finished);
    CHECK(records[2].ending == Ending::finished); // haste had cut it too soon
    CHECK(records[3].ending == Ending::limit);
    CHECK(tester.subject.played.back().haste == Haste::none);
    CHECK(std::ranges::count(tester.subject.played, Haste::cuts_loops_short, &Script::haste) > 0);
}

TEST_SUITE_END();

} // namespace hitlab
