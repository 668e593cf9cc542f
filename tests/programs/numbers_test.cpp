#include "core/programs/program_files.h"
#include "core/testing/testing.h"
#include "programs/programs.h"
#include "support/player.h"
#include "support/scratch.h"

using namespace hitlab;
using namespace hitlab::tests;

namespace {

struct NumbersEdit {
    std::string right;
    std::string wrong;
};

// Changes to sound/plain.py that cannot hide each other. Each fails one test.
struct NumbersPlant {
    std::vector<NumbersEdit> edits;
    std::string fails;
    std::string looks_like;
    std::string unclear;
};

const std::string near_enough = "math.sqrt(dx * dx + dy * dy) <= 5";
const std::string dealt_values = "random.sample(range(0, 101), 10)";

std::string plain_numbers_with(const NumbersPlant& plant)
{
    std::string source = open_program(fixture("numbers/sound/plain.py"), all_games()).source;
    for (const NumbersEdit& edit : plant.edits) {
        const std::size_t place = source.find(edit.right);
        REQUIRE_MESSAGE(place != std::string::npos, edit.right);
        source.replace(place, edit.right.size(), edit.wrong);
    }
    return source;
}

std::string numbers_likeness(const Tested& tested)
{
    std::string ids;
    for (const nlohmann::json& each : tested.json.at("tests")) {
        ids += each.at("looks_like").is_null() ? "" : each.at("looks_like").get<std::string>();
    }
    return ids;
}

void check_numbers_plants(const std::vector<NumbersPlant>& plants)
{
    const Scratch scratch;
    for (std::size_t index = 0; index < plants.size(); ++index) {
        scratch.write(std::to_string(100 + index) + ".py", plain_numbers_with(plants[index]));
    }
    const std::vector<Tested> all = test_all({name_of(scratch.folder())});
    REQUIRE(all.size() == plants.size());
    for (std::size_t index = 0; index < plants.size(); ++index) {
        INFO(plain_numbers_with(plants[index]));
        CHECK(all[index].with_status("fail") == plants[index].fails);
        CHECK(all[index].with_status("unclear") == plants[index].unclear);
        CHECK(numbers_likeness(all[index]) == plants[index].looks_like);
    }
}

} // namespace

TEST_SUITE_BEGIN("process");

TEST_CASE("numbers programs: sound ones in many styles pass every test")
{
    const std::vector<Tested> all = test_all({fixture("numbers/sound")});
    CHECK(all.size() == 9);
    for (const Tested& tested : all) {
        INFO(tested.json.dump(1));
        CHECK(tested.status() == "pass");
        CHECK(tested.with_status("skipped").empty());
        const bool has_a_seed = tested.program().ends_with("a_seed.py");
        CHECK(tested.test("runs").at("notes").dump().starts_with("[\"Line 6 has a fixed seed") ==
              has_a_seed);
    }
}

TEST_CASE("numbers programs: each fault fails its own test")
{
    const std::string oops = "    else:\n";
    const std::string due = "if is_near(click, due):";
    const std::string first_hit = "if [t for t in texts if is_near(click, t)][:1] == [due]:";
    check_numbers_plants({
        {{{"win.close()", "win.Close()"},
          {"Point(250, 20)", "Point(20, 250)"},
          {dealt_values, "random.sample(range(0, 102), 10)"}},
         "runs,start,range"},
        {{{"len(texts) > 0", "len(texts) >= 0"}, {dealt_values, "list(range(10))"}}, "runs,range"},
        {{{"500, 500)\nbanner = Text(Point(250,", "600, 600)\nbanner = Text(Point(300,"},
          {dealt_values, "[random.randint(0, 100) for i in range(10)]"},
          {"\"blue\"", "\"black\""},
          {"<= 5", "< 5"}},
         "window,unique,instruction,hit_radius",
         "duplicatesstrict_radius"},
        {{{"win.getMouse()\n\nvalues", "values"}}, "start"},
        {{{dealt_values, "random.sample(range(0, 101), 9)"}, {near_enough, "dx <= 5 and dy <= 5"}},
         "count,hit_radius"},
        {{{"random.randint(20, 480))", "random.randint(20, 600))"},
          {"text.getText())", "str(text.getText()))"},
          {"\"green\"", "\"#f00\""}},
         "margin,order,messages",
         "text_order"},
        {{{due, first_hit}, {"win.getMouse()\nwin.close()", "win.close()"}},
         "order,clear",
         "first_under_pointer"},
        {{{"        due.undraw()\n", ""}}, "order"},
        {{{oops, oops + "        due.undraw(); texts.remove(due)\n"}}, "order"},
        {{{"\"red\")", "\"red\"); break"}}, "order"},
        {{{due, "if is_near(click, due) or banner.getText().startswith('Oops'):"}}, "order"},
        {{{"len(texts) > 0", "len(texts) > 1"}, {"\"green\"", "\"teal\""}},
         "clear",
         "",
         "messages"},
        {.edits = {{"banner.draw(win)", "win.bind('<Key>', print)"}}, .unclear = "runs"},
    });
}

TEST_CASE("numbers programs: texts on top of each other fail only if they hide a message")
{
    const std::string oops = "    else:\n";
    const auto on_a_miss = [&oops](const std::string& text) {
        return std::vector<NumbersEdit>{{oops, oops + "        Text(" + text + ").draw(win)\n"}};
    };
    check_numbers_plants({
        {on_a_miss("Point(250, 490), 'Look for %d' % due.getText()")},
        {on_a_miss("Point(250, 20), '[' + ' ' * 50 + ']'")},
        {on_a_miss("Point(250, 20), 'Try again'"), "messages"},
    });
}

TEST_CASE("numbers programs: the first rows need only a few runs")
{
    const Game& game = game_named("numbers");
    CountedRules rules(game);
    std::string early;
    game.assignment->tester(game, rules, {})->run_tests([&](const TestResult& result) {
        early += rules.runs < 20 ? std::string(result.test.id) + " " : "";
    });
    CHECK(early == "window start ");
}

TEST_CASE("numbers programs: a wrong instruction is shown beside the right one")
{
    const auto right_answer_with = [](const NumbersEdit& edit) {
        const Scratch scratch;
        const CancelFlag cancel;
        const Program program = open_program(
            path_of(scratch.write("project4.py", plain_numbers_with({{edit}}))), all_games());
        const auto runner = runner_for(program, cancel);
        const auto tester = program.game->assignment->tester(*program.game, *runner, {});
        return review_after(*tester, *runner, std::vector<Input>{{.values = {1, 1}}}).right_answer;
    };
    CHECK(right_answer_with({"increasing", "some"}) ==
          "The right answer: Click numbers in increasing order");
    CHECK(right_answer_with({"\"blue\"", "\"black\""}) ==
          "The words are right, but a test fails this message.");
    CHECK(right_answer_with({"\"blue\"", "\"navy\""}).empty());
}

TEST_CASE("numbers programs: a failure names the click, the line and the board")
{
    const Tested tested = test_one({fixture("numbers/faulty/oops_counts_down.py")});
    CHECK(tested.with_status("fail") == "messages");
    const nlohmann::json& failure = tested.test("messages");
    CHECK(failure.at("inputs").size() == 2);
    CHECK(failure.at("expected") == "Oops (remaining:10)");
    CHECK(failure.at("got") == "Oops (remaining:9)");
    CHECK(failure.at("line") == 22);
    CHECK(failure.at("explanation").get<std::string>().starts_with("The smallest number is "));
    CHECK(test_one({fixture("numbers/faulty/good_stays_red.py")}).with_status("fail") ==
          "messages");
}

TEST_CASE("numbers programs: a square area or a missing 0 is a note until it is demanded")
{
    const std::string program = fixture("numbers/sound/painting_over.py");
    const Tested free = test_one({program});
    CHECK(free.test("hit_radius").at("notes").size() == 1);
    CHECK(free.test("range").at("notes").size() == 1);
    CHECK(free.json.at("settings").at("hit_radius") == 10);
    CHECK(free.json.at("settings").at("lowest") == 1);

    const Tested demanded = test_one({program, "--set", "hit_radius=10", "--set", "lowest=0"});
    CHECK(demanded.with_status("fail") == "range,hit_radius");
    CHECK(numbers_likeness(demanded) == "square_area");
}

TEST_CASE("numbers programs: the draft has its three faults" * doctest::test_suite("programs"))
{
    const Scratch scratch;
    const std::string draft =
        scratch.write("project4.py", game_named("numbers").drafts.at(0).bytes);
    const Tested tested = test_one({draft});
    CHECK(tested.with_status("fail") == "unique,order,clear");
    CHECK(tested.test("order").at("explanation").get<std::string>().ends_with(" first."));
}

TEST_CASE("numbers programs: our own rules pass with any settings")
{
    const std::vector<std::vector<std::string>> settings{
        {"count=1", "hit_radius=0"},    {"margin=240", "hit_radius=20"},
        {"margin=0", "hit_radius=100"}, {"lowest=-999", "highest=999", "hit_radius=7.5"},
        {"lowest=1", "highest=10"},     {"count=1", "lowest=5", "highest=5"}};
    for (const std::vector<std::string>& changes : settings) {
        std::vector<std::string> arguments{"numbers"};
        for (const std::string& change : changes) {
            arguments.insert(arguments.end(), {"--set", change});
        }
        CAPTURE(changes.front());
        CHECK(test_one(arguments).status() == "pass");
    }
}

TEST_CASE("numbers programs: each mistake fails its own test, and is shown to differ there")
{
    const Game& game = game_named("numbers");
    const std::map<std::string_view, std::string_view> own_test{
        {"duplicates", "unique"}, {"excludes_highest", "range"},    {"strict_radius", "hit_radius"},
        {"text_order", "order"},  {"first_under_pointer", "order"}, {"square_area", "hit_radius"}};
    for (const Mistake& mistake : game.mistakes) {
        CAPTURE(mistake.id);
        const Tested tested = test_one({"numbers", "--mistake", std::string(mistake.id)});
        CHECK(tested.with_status("fail") == own_test.at(mistake.id));
        CHECK(numbers_likeness(tested) == mistake.id);

        OwnRules rules(game, {Settings(game.settings), &mistake});
        const auto tester = game.assignment->tester(game, rules, {{{"hit_radius", 5}}});
        std::vector<TestResult> results;
        tester->run_tests([&results](TestResult result) { results.push_back(std::move(result)); });
        for (const TestResult& result : results) {
            if (result.status == TestStatus::fail) {
                const Review review = review_after(*tester, rules, result.inputs, result.seed);
                CHECK(first_difference(review.theirs, review.right) == result.inputs.size() - 1);
            }
        }
    }
}

TEST_CASE("numbers programs: one that never calls its main has not run a whole game")
{
    const Scratch scratch;
    const Tested tested = test_one(
        {scratch.write("idle.py", "import graphics\ndef main():\n    graphics.GraphWin()\n"),
         "--game", "numbers"});
    CHECK(tested.with_status("fail") == "window");
    CHECK(tested.with_status("pass").empty());
}

TEST_CASE("numbers programs: a person can click through a program by hand")
{
    const Game& game = game_named("numbers");
    const CancelFlag cancel;
    const auto runner =
        runner_for(open_program(fixture("numbers/sound/plain.py"), all_games()), cancel);
    const auto tester = game.assignment->tester(game, *runner, {});
    tester->run_tests([](const TestResult&) {});
    CHECK(review_after(*tester, *runner, {}, 9).report.message == "Click to start");

    std::vector<Input> clicks{{.values = {1, 1}, .seconds = 3}, {.values = {1, 1}, .seconds = 4}};
    const Report missed = review_after(*tester, *runner, clicks, 9).report;
    CHECK(missed.message == "Oops (remaining:10)");
    for (const std::vector<double>& row : missed.board.rows) {
        clicks.push_back({.values = {row[1], row[2]}, .seconds = 15.5});
    }
    const Review cleared = review_after(*tester, *runner, clicks, 9);
    CHECK(cleared.report.message == "Clear (12.5s)");
    CHECK(cleared.theirs.size() == 12);
    CHECK_FALSE(first_difference(cleared.theirs, cleared.right).has_value());
}

TEST_CASE("colours: names and digits are sorted by hue, and a doubtful one is unknown" *
          doctest::test_suite("programs"))
{
    const std::map<Hue, std::vector<std::string_view>> colours{
        {Hue::red, {"red", "Dark Red", "red4", "#f00", "#C81E1E", "#ffff00000000"}},
        {Hue::green, {"green", "forest green", "SpringGreen3", "#0a0", "#2e8b57"}},
        {Hue::blue, {"BLUE", "navy", "light sky blue", "#1e90ff", "#008"}},
        {Hue::other, {"", "black", "gray50", "orange", "#000", "#ff0", "#800080"}},
        {Hue::unknown, {"teal", "bleu", "re", "7", "#0ff", "#12", "#xyz", "#"}}};
    for (const auto& entry : colours) {
        for (const std::string_view colour : entry.second) {
            CAPTURE(colour);
            CHECK(hue_of(colour) == entry.first);
        }
    }
}

TEST_SUITE_END();
