#include "core/testing/result_order.h"
#include "programs/programs.h"

#include <fstream>

namespace hitlab::tests {
namespace {

// A shot on the assignment's board, worked out here and not by the code under test.
struct FiredShot {
    double angle = 0;
    double force = 0;
    double x = 0;
    double y = 0;

    explicit FiredShot(const std::string& input)
    {
        std::string action;
        std::istringstream(input) >> action >> angle >> force;
        x = 30 * force * std::cos(angle * std::acos(-1) / 180);
        y = 30 * force * std::sin(angle * std::acos(-1) / 180);
    }
    bool hits() const { return x >= 100 && x <= 125 && y >= 250 && y <= 275; }
    bool is_whole() const { return angle == std::round(angle) && force == std::round(force); }
};

// One change to sound/plain.py. Those that cannot hide each other share a program.
struct PlantedFault {
    std::size_t program;
    std::string right;
    std::string wrong;
    std::string test;
    bool (*shows_it)(const FiredShot& shot);
    nlohmann::json looks_like;
};

std::vector<PlantedFault> planted_faults()
{
    const std::string condition = "x >= 100 and x <= 125 and y >= 250 and y <= 275";
    return {
        {0, "turtle.setheading(angle)", "turtle.radians(); turtle.setheading(angle)", "shot",
         [](const FiredShot& shot) { return shot.is_whole() && shot.angle != 0; }, "radians"},
        {1, condition, "x >= 100 or x <= 125 or y >= 250 or y <= 275", "verdict",
         [](const FiredShot& shot) { return shot.is_whole() && !shot.hits(); }, "or_for_and"},
        {2, condition, "100 < x < 125 and 250 < y < 275", "verdict",
         [](const FiredShot& shot) {
             return std::abs(std::max(std::abs(shot.x - 112.5), std::abs(shot.y - 262.5)) - 12.5) <
                    1e-9;
         },
         "strict_edges"},
        {3, condition, "x >= 100 and y >= 250", "verdict",
         [](const FiredShot& shot) {
             return shot.is_whole() && shot.x >= 100 && shot.y >= 250 && !shot.hits();
         },
         "no_upper_bounds"},
        {4, "turtle.goto(0, 0)", "", "shot", [](const FiredShot& shot) { return shot.is_whole(); },
         nullptr},
        {5, "turtle.setheading(angle)", "turtle.setheading(45)", "shot",
         [](const FiredShot& shot) { return shot.is_whole() && shot.angle != 45; }, nullptr},
        {3, "print(\"Try a smaller", "prnt(\"Try a smaller", "runs",
         [](const FiredShot& shot) { return shot.is_whole() && shot.angle > 70.017; }, nullptr},
        {3, "Use more force", "Change the force", "hints_given",
         [](const FiredShot& shot) {
             return shot.angle > 63.5 && shot.angle < 70.01 && (shot.x < 100 || shot.y < 250);
         },
         nullptr},
        {2, "angle < 63.4349488", "angle < 70.2", "hints_true",
         [](const FiredShot& shot) { return shot.angle >= 70.017 && shot.angle < 70.2; }, nullptr},
    };
}

std::string plain_program()
{
    std::ostringstream text;
    text << std::ifstream(fixture("target/sound/plain.py")).rdbuf();
    return text.str();
}

const Game& target_game()
{
    return *std::find_if(all_games().begin(), all_games().end(),
                         [](const Game& game) { return game.id == "target"; });
}

} // namespace

TEST_SUITE_BEGIN("process");

TEST_CASE("target tests: no sound program gets a red, or anything unclear")
{
    const std::vector<Tested> all = test_all({fixture("target/sound")});
    CHECK(all.size() == 8);
    for (const Tested& tested : all) {
        INFO(tested.json.dump());
        CHECK(tested.with_status("pass") == "runs,shot,verdict,hints_given,hints_true");
        if (tested.program().ends_with("own_limits.py")) {
            const std::vector<std::string> notes = tested.test("runs")["notes"];
            REQUIRE(notes.size() == 4);
            CHECK(notes[0].starts_with("It keeps the angle from 0 to 80,"));
            CHECK(notes[1].starts_with("It keeps the force from 2 to 9.8,"));
            CHECK(notes[2].starts_with("Line 4 has a fixed seed"));
            CHECK(notes[3].starts_with("It ends without turtle.done()"));
        }
        if (tested.program().ends_with("force_first.py")) {
            CHECK(tested.json["settings"] == nlohmann::json{{"target_x", -150},
                                                            {"target_y", 120},
                                                            {"target_size", 40},
                                                            {"force_factor", 12.5}});
        }
    }
}

TEST_CASE("target tests: each planted fault fails its own test alone, on a shot that shows it")
{
    const ScratchFolder folder;
    const std::vector<PlantedFault> faults = planted_faults();
    std::map<std::size_t, std::string> sources;
    std::map<std::size_t, std::ptrdiff_t> reds;
    for (const PlantedFault& fault : faults) {
        std::string& source = sources.try_emplace(fault.program, plain_program()).first->second;
        source.replace(source.find(fault.right), fault.right.size(), fault.wrong);
        folder.write(std::to_string(fault.program) + ".py", source);
        ++reds[fault.program];
    }
    const std::vector<Tested> all = test_all({folder.path().string()});
    for (const PlantedFault& fault : faults) {
        const Tested& tested = all.at(fault.program);
        INFO(tested.json.dump());
        const std::string failed = tested.with_status("fail");
        CHECK(1 + std::count(failed.begin(), failed.end(), ',') == reds[fault.program]);
        const nlohmann::json& test = tested.test(fault.test);
        REQUIRE(test["status"] == "fail");
        CHECK(fault.shows_it(FiredShot(test["inputs"].at(0))));
        CHECK(test["looks_like"] == fault.looks_like);
    }
}

TEST_CASE("target tests: a fault is found just outside an edge, and in a second shot")
{
    const std::vector<Tested> all = test_all({fixture("target/faulty")});
    const Tested& turns_on = all.at(0);
    CHECK(turns_on.with_status("fail") == "shot");
    CHECK(turns_on.test("shot")["inputs"].size() == 2);

    const Tested& rounds = all.at(1);
    REQUIRE(rounds.with_status("fail") == "verdict");
    const FiredShot shot(rounds.test("verdict")["inputs"].at(0));
    CHECK(!shot.hits());
    CHECK(std::max(std::abs(shot.x - 112.5), std::abs(shot.y - 262.5)) <= 13);
}

TEST_CASE("target tests: the draft has three faults, each with its line" *
          doctest::test_suite("programs"))
{
    const ScratchFolder folder;
    folder.write("hit.py", target_game().drafts.at(0).bytes);
    const Tested draft = test_one({(folder.path() / "hit.py").string()});
    REQUIRE(draft.with_status("fail") == "runs,verdict,hints_true");
    CHECK(draft.test("runs")["line"] == 29);
    CHECK(draft.test("verdict")["line"] == 39);
    CHECK(draft.test("hints_true")["looks_like"] == "hints_from_xy");
    const FiredShot shot(draft.test("hints_true")["inputs"].at(0));
    CHECK(draft.test("hints_true")["got"] == "Try a smaller angle");
    CHECK((shot.is_whole() && shot.x < 100 && shot.angle < 63.435));
}

TEST_CASE("target tests: unknown hints are unclear until --says settles them")
{
    const std::string program = fixture("target/unclear/spanish.py");
    const Tested unread = test_one({program});
    CHECK(unread.with_status("pass") == "runs,shot,verdict");
    CHECK(unread.with_status("unclear") == "hints_given,hints_true");
    CHECK(unread.test("hints_true")["unread"].size() == 4);

    const Tested settled =
        test_one({program, "--says", "Sube el ángulo=greater angle", "--says",
                  "Baja el ángulo=smaller angle", "--says", "Más fuerza=more force", "--says",
                  "Menos fuerza=less force", "--set", "force_factor=25"});
    CHECK(settled.with_status("pass") == "runs,verdict,hints_given,hints_true");
    CHECK(settled.with_status("fail") == "shot");
    CHECK(settled.test("shot")["expected"] == "25");
}

TEST_CASE("target tests: each of our mistakes fails its own test, and is recognised")
{
    for (const auto& each :
         std::vector<std::pair<std::string, std::string>>{{"radians", "shot"},
                                                          {"or_for_and", "verdict"},
                                                          {"strict_edges", "verdict"},
                                                          {"no_upper_bounds", "verdict"},
                                                          {"hints_from_xy", "hints_true"}}) {
        const Tested tested = test_one({"target", "--mistake", each.first});
        INFO(tested.json.dump());
        CHECK(tested.with_status("fail") == each.second);
        CHECK(tested.test(each.second)["looks_like"] == each.first);
    }
}

TEST_CASE("target tests: the edge shot that catches our mistake is on the edge for a turtle too")
{
    const Tested tested = test_one({"target", "--mistake", "strict_edges"});
    const FiredShot shot(tested.test("verdict")["inputs"][0]);
    const double radians = shot.angle * (std::acos(-1) / 180); // as math.radians has it
    const double x = std::cos(radians) * (shot.force * 30);
    const double y = std::sin(radians) * (shot.force * 30);
    CHECK((x == 100 || x == 125 || y == 250 || y == 275));
}

TEST_CASE("target tests: our own rules pass wherever the target stands")
{
    const Game& game = target_game();
    std::vector<std::array<double, 4>> worlds{
        {100, 250, 25, 30}, {-20, -20, 200, 30},    {0, 0, 50, 30},       {200, -10, 25, 30},
        {-300, -300, 1, 1}, {-300, -300, 200, 100}, {-10, -150, 200, 7.3}};
    for (int step = 1; step <= 12; ++step) {
        worlds.push_back({std::round(2500 * std::sin(step * 1.7)) / 10,
                          std::round(250 * std::cos(step * 2.9)), step * 16.0, 10 + step * 4.5});
    }
    for (const auto& world : worlds) {
        Setup setup{Settings(game.settings)};
        for (std::size_t index = 0; index < world.size(); ++index) {
            setup.settings.set({game.settings[index].id, world.at(index)});
        }
        const TestReport report = test_own_rules(game, setup);
        INFO(world[0], ", ", world[1], ": ", report.world.in_words);
        CHECK(report.status() == TestStatus::pass);
        CHECK(report.world.settings.size() == 4);
    }
}

TEST_CASE("target tests: the window is shown what the program said, beside the right answer")
{
    const Game& game = target_game();
    Scenario scenario = fresh_scenario(game, 1);
    choose_mistake(scenario, "hints_from_xy");
    OwnRules rules(game, scenario.setup);
    const auto tester = game.assignment->tester(game, rules, {});
    tester->run_tests([](const TestResult&) {});

    const std::vector<Input> shots{{.values = {67, 9.5}}, {.values = {67, 9}}, {.values = {50, 3}}};
    CHECK_FALSE(review_after(*tester, rules, std::span(shots).first(2)).is_wrong());
    const Review review = review_after(*tester, rules, shots);
    CHECK(review.is_wrong());
    CHECK(review.report.message == "You missed the target.");
    CHECK(review.report.hints.at(0) == "Try a smaller angle");
    CHECK(review.right_answer.find("Try a greater angle") != std::string::npos);
    CHECK(review.verdict.value().spot.value().x == doctest::Approx(57.851).epsilon(1e-4));
    CHECK(review_after(*tester, rules, {}).verdict.value().outcome.id == "ready");

    std::string findings;
    for (const std::size_t index : tester->survey(shots)) {
        findings += std::string(game.assignment->findings.at(index).id) + ";";
    }
    CHECK(findings == "right hit;right miss;false hint;");
}

TEST_CASE("target tests: shot is reported after a part of the runs, and the rows keep their order")
{
    const Game& game = target_game();
    CountedRules rules(game);
    std::vector<std::size_t> runs_before;
    TestReport report{.game = &game};
    game.assignment->tester(game, rules, {})->run_tests([&](TestResult result) {
        runs_before.push_back(rules.runs);
        add_result(report, std::move(result));
        CHECK(result_for(report, {"shot"}) != nullptr);
    });
    CHECK(runs_before.front() < rules.runs / 2);
    std::string ids;
    for (const TestResult& result : report.results) {
        ids += std::string(result.test.id) + " ";
    }
    CHECK(ids == "runs shot verdict hints_given hints_true ");
}

TEST_SUITE_END();

} // namespace hitlab::tests
