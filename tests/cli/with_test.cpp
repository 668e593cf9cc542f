// --with, on each command that takes it.

#include "cli/ran.h"

namespace hitlab::tests {
namespace {

const std::string a_star = R"(import turtle

SIDE = 200
for point in range(5):
    turtle.forward(SIDE)
    turtle.right(144)
)";

} // namespace

TEST_SUITE_BEGIN("cli");

TEST_CASE("with: a number is changed by its name or its place, and the JSON lists them all")
{
    const Ran ran(a_star, "", {"--with", "side=80,5", "--with", "6:19=90"});
    CHECK(ran.shape(1)["points"] == json::parse("[[80.5, 0], [80.5, -80.5]]"));
    CHECK(ran["numbers"] == json::parse(R"([{"name": "SIDE", "line": 3, "column": 8, "value": 80.5},
        {"name": null, "line": 4, "column": 20, "value": 5},
        {"name": null, "line": 6, "column": 18, "value": 90}])"));
    CHECK(ran["changed_numbers"].size() == 2);
    CHECK(ran["changed_numbers"][0]["in_the_file"] == 200);
    CHECK(read_file(ran.scratch.path("mine.py")) == a_star);
}

TEST_CASE("with: bad usage names its cause")
{
    const Scratch scratch;
    const std::string star =
        scratch.write("star.py", a_star + "def f():\n    n = 1\ndef g():\n    n = 2\n");
    const std::string whole = scratch.write("a.cpp", "#include \"ccc_win.h\"\nconst int N = 3;\n");
    const std::vector<std::pair<std::vector<std::string>, std::string>> cases{
        {{"run", star, "--with", "SIZE=1"}, "Allowed: SIDE"},
        {{"run", star, "--with", "n=1"}, "8:9 (1), 10:9 (2)"},
        {{"run", star, "--with", "6:1=1"}, "That line has 6:18 (144)"},
        {{"run", star, "--with", "SIDE"}, "expected NAME=VALUE"},
        {{"run", star, "--with", "SIDE=big"}, "'big' is not a number"},
        {{"run", whole, "--with", "N=2.5"}, "its C++ type is a whole one"},
        {{"run", whole, "--with", "N=3e9"}, "to 2147483647"},
        {{"test", star, star, "--with", "SIDE=1"}, "one program at a time"},
        {{"test", "target", "--with", "SIDE=1"}, "A game takes --set"},
        {{"target", "--with", "SIDE=1"}, "A game takes --set"}};
    for (const auto& each : cases) {
        const Output output = run_hitlab(each.first);
        CHECK_MESSAGE(output.says(each.second), output.err);
        CHECK(output.status == 2);
    }
}

TEST_CASE("with: a picture has the changed numbers, and says so" * needs_a_window())
{
    const Scratch scratch;
    const auto shot_of = [&](const std::string& source) {
        const Output output = run_hitlab({"shot", scratch.write("star.py", source), "--with",
                                          "SIDE=80", "-o", name_of(scratch.path("a.png"))});
        return std::pair(read_file(scratch.path("a.png")), output.err);
    };
    const auto changed = shot_of(a_star);
    const auto written = shot_of(std::string(a_star).replace(a_star.find("200"), 3, "80"));
    CHECK((changed.first == written.first));
    CHECK(changed.second == "Note: it ran with changed numbers: SIDE = 80 (200 in the file).\n");
    CHECK(written.second.empty());
}

TEST_CASE("with: each form of a test's result says that it is not the file's")
{
    const std::string file = HITLAB_FIXTURES "/programs/plain/numbers_game.py";
    const Output text = run_hitlab({"test", file, "--with", "18:90=2"}); // its hit radius
    CHECK(text.status == 1);
    CHECK(text.says("This is not the file as it stands"));
    CHECK(text.says("1 failed, with changed numbers. To see it:"));
    CHECK(text.says("--with 18:90=2"));
    CHECK(
        run_hitlab({"test", file, "--with", "18:90=6", "--csv"}).says("18:90 = 6 (5 in the file)"));
    const json report = json::parse(run_hitlab({"test", file, "--with", "18:90=6", "--json"}).out);
    CHECK(report["settings"]["hit_radius"] == 6);
    CHECK(report["changed_numbers"][0]["value"] == 6);
}

TEST_SUITE_END();

} // namespace hitlab::tests
