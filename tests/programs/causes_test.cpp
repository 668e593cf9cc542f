// The line to change, as `hitlab test` gives it.

#include "core/files/files.h"
#include "core/text/edits.h"
#include "programs/programs.h"
#include "support/changed.h"
#include "support/scratch.h"

namespace hitlab::tests {
namespace {

const std::string drafts = HITLAB_FIXTURES "/../../games/";

// "order 31 proved, clear 11 traced"
std::string causes_in(const Tested& tested)
{
    std::string list;
    for (const nlohmann::json& test : tested.json.at("tests")) {
        if (const nlohmann::json& cause = test.at("cause"); !cause.is_null()) {
            list += (list.empty() ? "" : ", ") + test.at("id").get<std::string>() + " " +
                    cause.at("line").dump() + " " + cause.at("how").get<std::string>();
        }
    }
    return list;
}

// As a student would: it types each proved line in, and tests again.
void type_the_changes_in(const std::string& path, const Tested& before)
{
    const Scratch scratch;
    std::string source = read_file(path);
    for (const nlohmann::json& test : before.json.at("tests")) {
        if (const nlohmann::json& cause = test.at("cause");
            !cause.is_null() && cause.at("how") == "proved") {
            const std::string_view old = line_of(source, cause.at("line"));
            source.replace(static_cast<std::size_t>(old.data() - source.data()), old.size(),
                           cause.at("new_line").get<std::string>());
        }
    }
    const Tested after = test_one({scratch.write(name_of(path_of(path).filename()), source)});
    for (const nlohmann::json& test : before.json.at("tests")) {
        if (test.at("status") == "pass" ||
            (!test.at("cause").is_null() && test.at("cause").at("how") == "proved")) {
            CHECK(after.test(test.at("id").get<std::string>()).at("status") == "pass");
        }
    }
}

void check_the_draft(const std::string& name, const std::string& causes)
{
    const Tested tested = test_one({drafts + name, "--changes"});
    CHECK(causes_in(tested) == causes);
    type_the_changes_in(drafts + name, tested);
}

std::string causes_with(const std::string& name, const std::string& right, const std::string& wrong)
{
    const Scratch scratch;
    const std::string source = read_file(HITLAB_FIXTURES "/planted/" + name);
    return causes_in(
        test_one({scratch.write(name_of(path_of(name).filename()), changed(source, right, wrong)),
                  "--causes"}));
}

} // namespace

TEST_SUITE_BEGIN("programs");

TEST_CASE("causes: all the faults of the target draft")
{
    check_the_draft("target/draft/hit.py",
                    "runs 29 proved, verdict 38 traced, hints_true 44 traced");
}

TEST_CASE("causes: all the faults of the numbers draft")
{
    check_the_draft("numbers/draft/project4.py",
                    "unique 17 traced, order 31 proved, clear 11 traced");
}

TEST_CASE("causes: the line comes after the results, and the change only if it is asked for")
{
    const Scratch scratch;
    const std::string path =
        scratch.write("mine.py", changed(read_file(fixture("errors/misspelt_colour.py")),
                                         "\"ligth gray\"", "\"white\""));
    write_file(path_of(path), changed(read_file(path), "\"Project4\"", "\"Projct4\""));
    const std::string plain = run_hitlab({"test", path}).out;
    CHECK(plain.find("To see it") < plain.find("A small change on line 6 makes this pass."));
    CHECK(plain.find("line 6 makes") != std::string::npos);
    CHECK(plain.find("GraphWin") == std::string::npos);

    const nlohmann::json cause = test_one({path, "--causes"}).test("window").at("cause");
    CHECK(cause.at("line") == 6);
    CHECK(cause.at("new_line").is_null());
    CHECK(run_hitlab({"test", path, "--csv", "--changes"})
              .out.find(R"(window: line 6 (proved). The change: win = GraphWin(""Project4"")") !=
          std::string::npos);
}

TEST_CASE("causes: an error's is the line that made the value, or a done() that comes too early")
{
    CHECK(causes_in(test_one({fixture("errors/done_too_early.py"), "--causes"}))
              .starts_with("runs 13 "));
    CHECK(causes_in(test_one({fixture("errors/colour_255.py"), "--causes"})) == "runs 4 traced");
}

TEST_CASE("causes: a target that is drawn wrongly, and not the condition that could be bent to it")
{
    CHECK(causes_with("first/python/target_4.py", "bottom_edge + side", "bottom_edge - side") ==
          "verdict 9 proved");
}

TEST_CASE("causes: a shot that is too short to reach, and a change that only erases another number")
{
    CHECK(causes_with("first/python/target_3.py", "fd(d)", "fd(f)") == "verdict 32 proved");
    CHECK(causes_with("second/python/numbers_2.py", "pop(0)", "pop()") == "order 39 proved");
}

// `sides + 1` draws the same picture too, with one side twice.
TEST_CASE("causes: a minus one too many is taken away and not turned round" * needs_pictures())
{
    const Scratch scratch;
    const std::string source = changed(read_file(HITLAB_FIXTURES "/models/polygon.py"),
                                       "range(sides)", "range(sides - 1)");
    const Tested tested = test_one(
        {scratch.write("a.py", source), "--assignment", "polygon-assignment", "--changes"});
    CHECK(tested.test("draws").at("cause").at("new_line").dump().find("range(sides)") !=
          std::string::npos);
}

TEST_CASE("causes: a wrong turn is mended at the turn and not by walking backward" *
          needs_pictures())
{
    const Scratch scratch;
    const std::string source =
        changed(read_file(HITLAB_FIXTURES "/models/polygon.py"), ".left(", ".right(");
    const Tested tested = test_one(
        {scratch.write("a.py", source), "--assignment", "polygon-assignment", "--changes"});
    CHECK(tested.test("draws").at("cause").at("new_line").dump().find(".left(") !=
          std::string::npos);
}

TEST_CASE("causes: two lines in the wrong order, above the questions")
{
    CHECK(causes_with("second/python/target_2.py", "pen.left(angle)\n    pen.forward(force * 30)",
                      "pen.forward(force * 30)\n    pen.left(angle)") == "shot 17 traced");
}

// Only the tests of the faulty program happen to try a force that it refuses.
TEST_CASE("causes: a line that the changed program's tests never reach has not been silenced")
{
    CHECK(causes_with("third/python/target_3.py", "math.radians(a)", "a") == "shot 28 proved");
}

// A minus for the plus would pass too, since the condition is then never true.
TEST_CASE(
    "causes: a change that leaves a branch dead is none, even if that branch only keeps a text")
{
    const Scratch scratch;
    const std::string source =
        changed(read_file(HITLAB_FIXTURES "/planted/third/python/target_3.py"),
                "math.sqrt(100 ** 2 + 250 ** 2)", "100 ** 2 + 250 ** 2");
    const Tested tested = test_one({scratch.write("hit.py", source), "--changes"});
    CHECK(tested.json.at("status") == "fail");
    CHECK(tested.json.dump().find("2 - 250") == std::string::npos);
}

TEST_SUITE_BEGIN("compiled");

TEST_CASE("causes: all the faults of the klunk draft")
{
    check_the_draft("klunk/draft/main.cpp", "moves 23 traced, stops 17 proved, redraw 38 proved");
}

// With EDGE 9 for its window, the wrong condition would fit, and that is the smaller change.
TEST_CASE("causes: moving the world to fit a wrong condition is none")
{
    const Scratch scratch;
    std::string source =
        changed(read_file(fixture("errors/one_equals.cpp")), "way = \"down\"", "way == \"down\"");
    source = changed(source, "x > -EDGE && x < EDGE && y > -EDGE && y < EDGE",
                     "abs(x) < 3 * STEP && abs(y) < STEP * 3.0");
    const Tested tested = test_one({scratch.write("main.cpp", source), "--causes"});
    CHECK(tested.test("stops").at("cause").at("line") == 12);
}

TEST_CASE("causes: a missing semicolon is mended on its own line")
{
    const Tested tested = test_one({fixture("errors/no_semicolon.cpp"), "--changes"});
    CHECK(tested.test("runs").at("line") == 13);
    CHECK(tested.test("runs").at("cause").at("new_line") ==
          R"(        string way = cwin.get_string("Up, down, left or right? ");)");
}

TEST_SUITE_END();

} // namespace hitlab::tests
