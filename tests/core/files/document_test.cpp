#include "catalog.h"
#include "core/files/sources.h"
#include "core/text/size_limits.h"
#include "kit/bad_input.h"
#include "support/player.h"
#include "support/scratch.h"

#include <doctest/doctest.h>

using namespace hitlab;
using namespace hitlab::tests;
using doctest::Contains;

namespace {

Scenario read(const std::string& text)
{
    return parse_document(text, all_games()).at(0).scenario;
}

std::string repeated(const std::string& text, std::size_t times)
{
    std::string all;
    for (std::size_t time = 0; time < times; ++time) {
        all += text;
    }
    return all;
}

} // namespace

TEST_SUITE_BEGIN("core");

TEST_CASE("files: a format 1 file opens whole and is written back the same")
{
    const std::string text = read_file(HITLAB_FIXTURES "/format-1.toml");
    const Scenario scenario = read(text);
    CHECK(final_moment(scenario).report.message == "Clear (12.3s)");
    CHECK(to_toml(scenario) == text);
}

TEST_CASE("files: a saved run comes back exactly")
{
    Scenario run = fresh_scenario(game_named("target"), 4'294'967'295);
    run.setup.settings.set({"target_x", 100.0 / 3});
    run.inputs = {{0, {0.1 + 0.2, 9.999999999999998}}, {0, {-1e300, 1}}};
    choose_mystery(run, 5);
    CHECK(read(to_toml(run)) == run);
    CHECK(to_toml(run).find(run.setup.mistake->id) == std::string::npos);
}

TEST_CASE("files: as Notepad saves them and as people type them")
{
    const Scenario clean =
        read("game = \"target\"\nseed = 7\nmistake = \"radians\"\n"
             "inputs = [\"fire 67 9.5\"]\n[settings]\nforce_factor = 30.0\nspeed = 2.5\n");
    CHECK(read("\uFEFFGame = 'Target'\r\nSEED = 7.0\r\nMistake = \"RADIANS \"\r\n"
               "Inputs = \"Fire 67, 9,5\"\r\n[Settings]\r\nForce_Factor = 30\r\nspeed = \"2,5\"") ==
          clean);
}

TEST_CASE("files: anything else gets the line and the cause")
{
    const std::string top = "game = \"klunk\"\n";
    const std::vector<std::pair<std::string, const char*>> refusals{
        {"", "game is missing"},
        {"game = klunk", "line 1: "},
        {"game = \"clunk\"", "line 1: unknown game 'clunk'; did you mean 'klunk'?"},
        {top + "imputs = []", "line 2: unknown key 'imputs'; did you mean 'inputs'?"},
        {top + "colour = 1\nformat = 2", "line 3: this file has a newer format"},
        {top + "GAME = \"target\"", "game is given twice"},
        {top + "seed = -1", "line 2: a seed must be a whole number"},
        {top + "inputs = [\n\"up\",\n\"sideways\"]", "line 4: unknown input 'sideways'"},
        {top + "inputs = [3]", "line 2: each of inputs must be text"},
        {top + "expect = \"hit\"", "line 2: unknown outcome 'hit'"},
        {top + "[settings]\nstep = nan", "line 3: step must be a number from 0.1 to 1000"},
        {top + "[settings]\nstep = true", "line 3: step must be a number"},
        {top + "caf\u00E9 = 1", "line 2: "},
        {top + "[\n", "line 2: "},
        {top + "step = 60", "line 2: step is a setting; put it under [settings]"},
        {top + "[step]\nsay = \"Hello\"", "line 2: each step starts with [[step]]"},
        {top + "[[step]]\nshow = [\"trial\"]", "line 3: unknown overlay, panel or setting 'trial'"},
        {"game = \"numbers\"\n[settings]\nhighest = 3", "holds only 4"},
        {std::string("\xFF\xFEg\0", 4), "UTF-8"}};
    for (const auto& refusal : refusals) {
        CHECK_THROWS_WITH_AS(read(refusal.first), Contains(refusal.second), BadInput);
    }
}

TEST_CASE("files: each limit is allowed and one more is refused by name")
{
    const std::string top = "game = \"klunk\"\n";
    const auto with_inputs = [&](std::size_t count) {
        return top + "inputs = [\n" + repeated("'u',\n", count) + "]\n";
    };
    CHECK(read(with_inputs(most_inputs)).inputs.size() == 10'000);
    CHECK_THROWS_WITH(read(with_inputs(most_inputs + 1)), Contains("10,000 inputs"));
    CHECK_THROWS_WITH(read(with_inputs(most_inputs) + repeated("[[step]]\n", 26)),
                      Contains("250,000 inputs"));

    CHECK_NOTHROW(read(top + std::string(most_line_bytes, '#')));
    CHECK_THROWS_WITH(read(top + repeated("a.", 100'000) + "a = 1"),
                      Contains("line 2: a line is limited to 4 KB"));
    CHECK_THROWS_AS(read("a = [\n" + repeated("{" + repeated("a.", 2000) + "a = [\n", 200)),
                    BadInput);

    const Scratch scratch;
    const std::string largest = top + std::string(most_file_bytes - top.size(), '\n');
    CHECK_NOTHROW(open_source(scratch.write("largest.toml", largest), all_games()));
    CHECK_THROWS_WITH(open_source(scratch.write("too-large.toml", largest + "\n"), all_games()),
                      Contains("1 MB"));
}

TEST_CASE("files: a failed save says why and leaves nothing behind")
{
    const Scratch scratch;
    scratch.write("run.toml", "old");
    std::filesystem::permissions(scratch.path("run.toml"), std::filesystem::perms::owner_read);
    CHECK_THROWS_WITH(scratch.write("run.toml", "new"), Contains("could not save"));
    CHECK_THROWS_WITH(scratch.write("missing/run.toml", "new"), Contains("could not save"));
    CHECK(read_file(scratch.path("run.toml")) == "old");
    CHECK(scratch.file_count() == 1);
}

TEST_CASE("lessons: a step starts from the top of the file and not from the step before")
{
    const Document lesson =
        parse_document("game = 'klunk'\ninputs = ['up']\n[settings]\nstep = 60\n"
                       "[[step]]\ninputs = []\nsettings = {radius = 5}\n"
                       "[[step]]\nsay = 'Again'\n"
                       "[[step]]\ngame = 'target'\nshow = ['wedge', 'map']\n",
                       all_games());
    REQUIRE(lesson.steps.size() == 3);
    CHECK(lesson.steps[0].scenario.inputs.empty());
    CHECK(lesson.steps[0].scenario.setup.settings[{.id = "step"}] == 60);
    CHECK(lesson.steps[1].scenario == lesson.top->scenario);
    CHECK(lesson.steps[2].scenario.inputs.empty());
    CHECK(lesson.steps[2].panel == Panel::map);
}

TEST_CASE("lessons: each built-in one replays as it expects and ends with a question")
{
    for (const char* id : {"numbers-lesson", "target-lesson", "klunk-lesson"}) {
        const std::vector<Step> steps = open_source(id, all_games()).steps;
        CHECK(steps.size() >= 8);
        CHECK(steps.size() <= 12);
        CHECK_FALSE(steps.back().ask.empty());
        for (const Step& step : steps) {
            CAPTURE(step.title);
            CHECK(final_moment(step.scenario).round->verdict().outcome == step.expect);
        }
    }
}

TEST_SUITE_END();
