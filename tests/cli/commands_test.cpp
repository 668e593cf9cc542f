#include "cli/terminal.h"
#include "core/files/exports.h"
#include "support/picture.h"
#include "support/player.h"
#include "support/scratch.h"

#include <doctest/doctest.h>
#include <nlohmann/json.hpp>

using namespace hitlab;
using namespace hitlab::tests;
using nlohmann::json;

namespace {

json last_line(const Output& answer)
{
    return json::parse(answer.lines().back());
}

std::size_t rows_ending(const Output& answer, std::string_view ending)
{
    const std::vector<std::string> rows = answer.lines();
    return static_cast<std::size_t>(std::count_if(
        rows.begin(), rows.end(), [&](const std::string& row) { return row.ends_with(ending); }));
}

} // namespace

TEST_SUITE_BEGIN("cli");

TEST_CASE("play: one JSON line for the start and one for each input")
{
    const Output answer =
        run_hitlab({"play", "target", "--json", "--seed", "7"}, "\n# aim\nfire 67 9\r\n");
    REQUIRE(answer.lines().size() == 2);
    CHECK(answer.status == 0);
    CHECK(json::parse(answer.lines().front())["input"].is_null());

    const json line = last_line(answer);
    CHECK(line["input"] == "fire 67 9");
    CHECK(line["outcome"] == "miss");
    CHECK(line["seed"] == 7);
    CHECK(line["distance"].get<double>() == about(1.464));
    CHECK(line["hints"] == json{"Use more force"});
    CHECK(line["why"][2] ==
          json{{"code", "end.y >= target.bottom"}, {"values", "248.54 >= 250"}, {"result", false}});
}

TEST_CASE("play: each game has its own fields")
{
    const json numbers =
        last_line(run_hitlab({"play", "numbers", "--json", "--seed", "7"}, "click 0 0"));
    CHECK(numbers["remaining"].dump() == "10");
    CHECK(numbers["numbers"].size() == 10);
    CHECK(numbers["numbers"][0].size() == 3);
    CHECK(numbers["distance"].is_null());

    const json klunk =
        last_line(run_hitlab({"play", "KLUNK", "--json", "--set", "Step=60"}, "r\nr\nr\nr\nr"));
    CHECK(klunk["distance"] == -50);
    CHECK(klunk["visible"] == 0);
    CHECK(klunk["checks"] ==
          json{{"crossing_moves", true}, {"half_visible", false}, {"corners", true}});
}

TEST_CASE("play: a bad line from a pipe ends the run and what came before is saved")
{
    const Scratch scratch;
    const std::string file = name_of(scratch.path("run.toml"));
    const Output answer =
        run_hitlab({"play", "target", "--save", file}, "fire 67 9.5\nfire 67 11\nfire 1 1\n");
    CHECK(answer.status == 2);
    CHECK(answer.err == "hitlab: line 2: force must be a number from 1 to 10, not 11\n");
    CHECK(last_line(run_hitlab({"play", file, "--json"}))["outcome"] == "hit");
}

TEST_CASE("play: at a terminal it uses the assignment's prompts and asks again")
{
    const Output answer =
        run_hitlab({"play", "target"}, "67\n11\n9,5\nquit\n", cli::Stream::terminal);
    CHECK(answer.status == 0);
    CHECK(answer.says(
        "angle: Enter the launch force (1-10): Enter the launch force (1-10): Target hit!"));
    CHECK(run_hitlab({"play", "numbers", "--seed", "1240"}, "\nwhat\n206 126\n",
                     cli::Stream::terminal)
              .says("Good (remaining:9)"));
}

TEST_CASE("play: at a terminal a lesson waits at each step")
{
    const Output answer =
        run_hitlab({"play", "target-lesson"}, "67\n9.5\nnext\nq\n", cli::Stream::terminal);
    CHECK(answer.says("Target hit!"));
    CHECK(answer.says("Does force 9 hit?"));
    CHECK_FALSE(answer.says("You missed"));
}

TEST_CASE("play: flags override a file")
{
    const Scratch scratch;
    const std::string file =
        scratch.write("run.toml", "game='target'\nmistake='or_for_and'\ninputs=['fire 67 9']");
    CHECK(run_hitlab({"play", file}).says("Target hit!"));
    CHECK(run_hitlab({"play", file, "--mistake", "none"}).says("You missed"));
    CHECK(run_hitlab({"play", "--set", "target_y=240", file, "--mistake", "none"})
              .says("Target hit!"));
}

TEST_CASE("play: a mystery is not given away")
{
    const json line =
        last_line(run_hitlab({"play", "target", "--mystery", "3", "--json"}, "fire 1 1"));
    CHECK(line["mistake"].is_null());
    CHECK(line["why"].empty());
}

TEST_CASE("usage: an error names the flag and the cause and has status 2")
{
    const std::vector<std::pair<std::vector<std::string>, const char*>> refusals{
        {{"paly", "target"}, "did you mean 'play'?"},
        {{"play"}, "SOURCE is required"},
        {{"play", "targte"}, "did you mean 'target'?"},
        {{"play", "missing.toml"}, "missing.toml: cannot be read"},
        {{"test", "a.py", "--assignment", "house"}, "did you mean 'house-assignment'?"},
        {{"play", "target", "--jsno"}, "did you mean '--json'?"},
        {{"play", "target", "--set", "speed"}, "--set: expected NAME=VALUE"},
        {{"play", "target", "--set", "speed=11"}, "--set: speed must be a number from 0 to 10"},
        {{"play", "target", "--seed", "1.5"}, "--seed: a seed must be a whole number"},
        {{"play", "target", "--mistake", "radian"}, "did you mean 'radians'?"},
        {{"numbers", "--set", "highest=3"}, "holds only 4"},
        {{"map", "target", "--x", "angle=0:1:2001", "--y", "force=1:2:2000"}, "4 million cells"},
        {{"map", "target", "--x", "angle=0:1:1e30", "--y", "force=1:2:1e30"}, "4 million cells"},
        {{"map", "target", "--x", "angle=0:1", "--y", "force=1:2:2"},
         "--x: expected NAME=FROM:TO:COUNT"},
        {{"map", "target", "--x", "angle=0:1:2", "--y", "force=0:2:2"}, "--y: force must be"},
        {{"trials", "target", "--count", "10,000,001"}, "10 million"},
        {{"trials", "target", "--count", "0"}, "--count: a count must be"},
        {{"cases", "target", "--format", "xml"}, "Allowed: csv, json"},
        {{"shot", "target", "-o", "x.png", "--scale", "99"}, "--scale: the scale must be"}};
    for (const auto& refusal : refusals) {
        const Output answer = run_hitlab(refusal.first);
        CAPTURE(answer.err);
        CHECK(answer.status == 2);
        CHECK(answer.says(refusal.second));
        CHECK(answer.out.empty());
    }
    CHECK(run_hitlab({"--help"}).says("Examples:"));
    CHECK(run_hitlab({"--version"}).out.starts_with("hitlab 1."));
}

TEST_CASE("--help: each command shows its own examples and no others")
{
    for (const std::string command : {"run", "test", "assign", "class", "play", "list", "map",
                                      "trials", "cases", "check", "shot", "handout"}) {
        CAPTURE(command);
        const std::vector<std::string> lines = run_hitlab({command, "--help"}).lines();
        const auto heading = std::ranges::find(lines, "Examples:");
        REQUIRE(heading != lines.end());
        CHECK_FALSE(heading[1].empty());
        CHECK(std::all_of(heading + 1, std::find(heading, lines.end(), ""),
                          [&](const std::string& line) {
                              return line.find("hitlab " + command) != std::string::npos;
                          }));
    }
}

TEST_CASE("a source of the wrong kind is told which command takes it")
{
    const Scratch scratch;
    const std::string program = scratch.write("hit.py", "import turtle\n");
    const std::string zip = scratch.write("class.zip", "PK\x03\x04\xFF");
    const std::string assignment = scratch.write("task.toml", "game='target'\n[assignment]\n");
    const std::string scenario = scratch.write("run.toml", "game='target'\ninputs=['fire 67 9']");
    const std::string out = name_of(scratch.path("out"));
    const std::map<std::string, std::string> advice{
        {program, "hitlab run " + program},
        {zip, "hitlab class " + zip},
        {assignment, "--assignment " + assignment},
        {"circle-assignment", "--assignment circle-assignment"},
        {scenario, "hitlab play " + scenario},
        {"target", "hitlab play target"},
        {"target-lesson", "hitlab play target-lesson"}};

    using Words = std::vector<std::string>;
    const Words no_runs{program, zip, assignment, "circle-assignment"};
    const Words no_programs{zip, assignment, scenario, "target", "target-lesson"};
    for (const auto& [command, sources] : std::vector<std::pair<Words, Words>>{
             {{"play"}, no_runs},
             {{"check"}, no_runs},
             {{"map"}, no_runs},
             {{"trials"}, no_runs},
             {{"cases"}, no_runs},
             {{"handout", "-o", out}, no_runs},
             {{"run"}, no_programs},
             {{"assign", "-o", out}, no_programs},
             {{"test", "--game", "target"}, {zip, assignment, scenario, "target-lesson"}},
             {{"class", "-o", out}, {program, assignment, scenario, "target"}},
             {{"test", program, "--assignment"}, {program, zip, scenario, "target-lesson"}}}) {
        for (const std::string& source : sources) {
            Words arguments = command;
            arguments.push_back(source);
            const Output answer = run_hitlab(arguments);
            CAPTURE(arguments.front());
            CHECK(answer.status == 2);
            CHECK_MESSAGE(answer.says(advice.at(source)), answer.err);
        }
    }
    CHECK(run_hitlab({"play", scratch.write("bad.toml", "game")}).says("line 1"));
}

TEST_CASE("list: it has every game with its settings and mistakes")
{
    const json list = last_line(run_hitlab({"list", "--json"}));
    CHECK(list["games"][2]["settings"][1]["id"] == "step");
    CHECK(list["games"][2]["settings"][1]["min"] == 0.1);
    CHECK(list["games"][2]["mistakes"][0]["example"]["settings"]["step"] == 60);
    CHECK(list["lessons"][0]["id"] == "numbers-lesson");
    CHECK(run_hitlab({"list"}).says("first_under_pointer"));
}

TEST_CASE("check: status 1 for a wrong expect and 2 for a bad file")
{
    const Scratch scratch;
    const std::string wrong =
        scratch.write("wrong.toml", "game='target'\ninputs=['fire 67 9']\nexpect='hit'");
    CHECK(run_hitlab({"check", "target-lesson", HITLAB_FIXTURES "/format-1.toml"}).status == 0);
    CHECK(run_hitlab({"check", wrong}).status == 1);
    const Output both = run_hitlab({"check", scratch.write("bad.toml", "game"), wrong});
    CHECK(both.status == 2);
    CHECK(both.says("expected hit, got miss"));
}

TEST_CASE("map: it finds the known hits with the ends included")
{
    const Output shots =
        run_hitlab({"map", "target", "--x", "angle=0:359:360", "--y", "force=1:10:10"});
    CHECK(shots.lines().front() == "angle,force,outcome");
    CHECK(shots.lines().size() == 3601);
    CHECK(rows_ending(shots, ",hit") == 2);
    CHECK(shots.says("\n66,10,hit\n"));

    const Output clicks =
        run_hitlab({"map", "numbers", "--seed", "1240", "--mistake", "strict_radius", "--compare",
                    "--x", "x=196:216:21", "--y", "y=116:136:21"});
    CHECK(rows_ending(clicks, ",good,good,false") == 81 - 12);
    CHECK(rows_ending(clicks, ",oops,good,true") == 12);

    const Output designs =
        run_hitlab({"map", "klunk", "--x", "step=0.5:200:400", "--y", "radius=1:1:1"});
    CHECK(rows_ending(designs, ",true,true,true") == 3); // 250 / 3 is on no grid of halves
    CHECK(run_hitlab({"map", "numbers", "--x", "count=5:5:1", "--y", "highest=1:1:1"})
              .says("5,1,invalid"));
}

TEST_CASE("map: in a mystery it refuses to compare with the right rule")
{
    const Output answer = run_hitlab({"map", "target", "--mystery", "3", "--compare", "--x",
                                      "angle=60:70:3", "--y", "force=9:10:2"});
    CHECK(answer.status == 2);
    CHECK(answer.out.empty());
    CHECK(answer.says("--compare would give the mystery away"));
}

TEST_CASE("trials: the estimates agree with the known figures")
{
    const auto trials = [](const char* game, const char* count, const char* mistake = "none") {
        return last_line(run_hitlab(
            {"trials", game, "--json", "--seed", "1", "--count", count, "--mistake", mistake}));
    };
    const json unchecked = trials("numbers", "20000", "duplicates");
    CHECK(unchecked["exact"]["duplicate"].get<double>() == about(0.3688, 0.00005));
    CHECK(unchecked["rates"]["duplicate"].get<double>() == about(0.3688, 0.014));
    CHECK(unchecked["rates"]["overlap"].get<double>() == about(0.064, 0.007));
    CHECK(trials("numbers", "1000")["rates"]["duplicate"] == 0);

    // Worked out apart from Hitlab: 1/r summed over the square, and the walk's equations relaxed.
    const json shots = trials("target", "200000");
    CHECK(shots["exact"]["hit"].get<double>() == about(0.001279, 0.000001));
    CHECK(shots["rates"]["hit"].get<double>() == about(0.001279, 0.00032));
    const json walks = trials("klunk", "10000")["histograms"]["moves"];
    CHECK(walks["exact_mean"].get<double>() == about(29.239));
    CHECK(walks["mean"].get<double>() == about(29.239, 0.85));
    CHECK(trials("klunk", "20", "two_edges")["count"] ==
          20); // even walks that never end are cut off
}

TEST_CASE("cases: playing each one gives the outcome that it states")
{
    for (const char* game : {"numbers", "target", "klunk"}) {
        const json cases = json::parse(run_hitlab({"cases", game, "--format", "json"}).out);
        CHECK(run_hitlab({"cases", game}).lines().size() > 8);
        for (const json& one : cases) {
            std::vector<std::string> arguments{"play", game, "--json", "--seed",
                                               one["seed"].dump()};
            for (const auto& setting : one["settings"].items()) {
                arguments.insert(arguments.end(),
                                 {"--set", setting.key() + "=" + setting.value().dump()});
            }
            std::string typed;
            for (const json& input : one["inputs"]) {
                typed += input.get<std::string>() + "\n";
            }
            CHECK(last_line(run_hitlab(arguments, typed))["outcome"] == one["outcome"]);
            CHECK_FALSE(one["why"].get<std::string>().empty());
        }
    }
}

TEST_CASE("exports: text stays text and a board is a list")
{
    CHECK(csv_text("=1+1") == "'=1+1");
    CHECK(csv_text("say \"no\", twice") == "\"say \"\"no\"\", twice\"");
    const Table board{{"value", "x", "y"}, {{9, 206, 126}}};
    CHECK(board_as_list(board, Language::python) ==
          "# value, x, y\nboard = [\n    (9, 206, 126),\n]\n");
    CHECK(board_as_list(board, Language::cpp).ends_with("board = {\n    {9, 206, 126},\n};\n"));
    CHECK(history_csv(play_example(fresh_scenario(game_named("klunk"), 1), {.inputs = {"left"}})) ==
          "step,input,outcome,message,x,y,distance,visible\n1,left,moved,\"Moved to (-50, "
          "0)\",-50,0,200,1\n");
}

TEST_CASE("shot: it draws the canvas after the last input at the given scale" * needs_a_window())
{
    const Scratch scratch;
    const std::string run = scratch.write("run.toml", "game='klunk'\ninputs=['r','r','r','r','r']");
    REQUIRE(
        run_hitlab({"shot", run, "--classic", "--scale", "2", "-o", name_of(scratch.path("a.png"))})
            .status == 0);

    const Picture picture(read_file(scratch.path("a.png")));
    REQUIRE(picture.width * picture.height == 1000 * 1000);
    CHECK(picture.at(980, 500) != 0xFFFFFF); // inside the half circle
    CHECK(picture.at(940, 500) == 0xFFFFFF); // just left of it
    CHECK(picture.at(20, 500) == 0xFFFFFF);
}

TEST_SUITE_END();
