// `hitlab class` and `hitlab test --gradescope`.

#include "cli/terminal.h"
#include "core/classes/zipped.h"

#include <nlohmann/json.hpp>

using namespace hitlab;
using namespace hitlab::tests;

namespace {

const std::string right_stroke = "import turtle\nturtle.forward(60)\nturtle.done()\n";
const std::string short_stroke = "import turtle\nturtle.forward(50)  # <b>\nturtle.done()\n";

// An assignment of one stroke, which is worth 3 of its 4 points.
struct Course {
    Output report_on(const NamedFiles& files) const
    {
        return run_hitlab({"class", scratch.write("all.zip", zipped(files)), "-o",
                           name_of(scratch.path("report")), "--assignment", file});
    }

    std::string page(const std::string& name) const
    {
        return read_file(scratch.path("report/" + name));
    }

    Scratch scratch;
    std::string file = scratch.write("lab.toml", R"(game = "model"
assignment.library = "turtle"
points = { runs = 1, draws = 3 }
[[case]]
window = { size = [800,800], corners = [-400,400, 400,-400] }
shapes = [{ form = "line", round = true, points = [0,0, 60,0] }]
)");
};

bool page_says(const std::string& page, std::string_view words)
{
    return page.find(words) != std::string::npos;
}

} // namespace

TEST_SUITE_BEGIN("cli");

TEST_CASE("class command: everyone has one row and one page, and their text stays text" *
          needs_pictures())
{
    const Course course;
    const Output output =
        course.report_on({{"ada_1_10_a.py", short_stroke},
                          {"ada_LATE_1_20_a-1.py", right_stroke},
                          {"=bo<i>_2_11_b,c.py", short_stroke},
                          {"cy_3_12_photo.pdf", "%PDF"},
                          {"di_4_13_work.zip", "no zip"},
                          {"ed_5_14_e.py", "import turtle, numpy_of_ed\nnumpy_of_ed.go()\n"}});
    CHECK(output.status == 0);
    CHECK(output.says("5 students: 1 passed, 1 failed, 3 unclear."));
    const std::vector<std::string> rows = Output{.out = course.page("class.csv")}.lines();
    REQUIRE(rows.size() == 6);
    CHECK(rows[0] == "student,file,late,status,runs,draws,prints,reason,points");
    CHECK(rows[1].starts_with("'=bo<i>,\"b,c.py\",,fail,pass,fail,pass,"));
    CHECK(rows[1].ends_with(",1"));
    CHECK(rows[2] ==
          "ada,a-1.py,yes,pass,pass,pass,pass,\"Hitlab took a-1.py, and not the earlier a.py.\",4");
    CHECK(rows[3] == "cy,,,unclear,unclear,skipped,skipped,There is no program in the hand-in. It "
                     "has photo.pdf.,");
    CHECK(page_says(rows[4], "work.zip: the zip is damaged"));
    CHECK(rows[5].starts_with("ed,e.py,,unclear,"));
    CHECK(rows[5].ends_with(","));

    const std::string page = course.page("students/=bo_i_.html");
    const std::string overview = course.page("index.html");
    CHECK(page_says(page, "A small change on line 2 makes this pass."));
    CHECK(page_says(page, "turtle.forward(50)  # &lt;b&gt;"));
    CHECK(page_says(page, "data:image/png;base64,iVBOR"));
    CHECK(page_says(page, "1 of 4 points."));
    CHECK_FALSE(page_says(page, "forward(60)"));
    CHECK_FALSE(page_says(page, ">ada"));
    CHECK(page_says(overview, "1 student fails &quot;It leaves the same picture"));
    CHECK(page_says(overview, "<a href=\"students/%3Dbo_i_.html\">=bo&lt;i&gt;</a>"));
    CHECK_FALSE(page_says(page + overview, "<i>"));
}

TEST_CASE("class command: a fault's example is of the commonest way to make it" * needs_pictures())
{
    const Course course;
    course.report_on({{"ada.py", "import turtle\nturtle.forward(70)\n"},
                      {"bo.py", short_stroke},
                      {"cy.py", short_stroke}});
    CHECK(page_says(course.page("index.html"), "3 students fail"));
    CHECK(page_says(course.page("index.html"),
                    "2 of them first go wrong in this way. For example, cy:"));
}

TEST_CASE("test command: it tells the points, if the assignment has any")
{
    const Course course;
    CHECK(run_hitlab(
              {"test", course.scratch.write("a.py", short_stroke), "--assignment", course.file})
              .says("2 passed, 1 failed. 1 of 4 points."));
}

TEST_CASE("class command: a late try wins under any name, and two of one name can be told apart" *
          needs_pictures())
{
    const Course course;
    course.report_on({{"ada_107_100_lab.py", right_stroke},
                      {"ada_LATE_107_200_lab4.py", short_stroke},
                      {"ada_108_300_lab.py", right_stroke}});
    const std::vector<std::string> rows = Output{.out = course.page("class.csv")}.lines();
    REQUIRE(rows.size() == 3);
    CHECK(rows[1].starts_with("ada,lab4.py,yes,fail,"));
    CHECK(page_says(rows[1], "the number 107"));
    CHECK(page_says(rows[2], "the number 108"));
    CHECK(page_says(course.page("index.html"), ">ada (107)</a>"));
    CHECK(page_says(course.page("students/ada (108).html"), "the number 108"));
}

TEST_CASE("class command: a file with no code in it is called that" * needs_pictures())
{
    const Course course;
    course.report_on({{"ada_107_100_lab.py", "# to do\n"}, {"ada_107_101_old.py", ""}});
    CHECK(page_says(course.page("class.csv"), "ada,,,unclear,"));
    CHECK(page_says(course.page("index.html"), "lab.py has no code in it."));
}

TEST_CASE("class command: it replaces its own report, and nothing else")
{
    const Course course;
    const NamedFiles two{{"ada.pdf", ""}, {"bo.pdf", ""}};
    write_all(course.scratch, {{"report/notes.txt", "mine"}, {"report/index.html", "mine"}});
    CHECK(course.report_on(two).says("index.html is not from a report of Hitlab's"));
    CHECK(course.page("index.html") == "mine");

    std::filesystem::remove(course.scratch.path("report/index.html"));
    CHECK(course.report_on(two).status == 0);
    CHECK(course.report_on({{"ada.pdf", ""}, {"cy.pdf", ""}}).status == 0);
    CHECK_FALSE(std::filesystem::exists(course.scratch.path("report/students/bo.html")));
    CHECK(course.page("notes.txt") == "mine");

    course.scratch.write("report/class.csv", "my marks");
    const Output refused = course.report_on(two);
    CHECK(refused.status == 2);
    CHECK(refused.says("class.csv has been changed"));
    CHECK(course.page("class.csv") == "my marks");
    CHECK(page_says(course.page("index.html"), "cy.html"));
}

TEST_CASE("class command: of several programs it takes the one that was worked on, and says so")
{
    const Scratch scratch;
    const std::string work = read_file(HITLAB_FIXTURES "/programs/plain/target.py");
    const std::string draft(find_named("game", "target", all_games()).drafts.front().bytes);
    write_all(scratch, {{"all/ada/draft.py", "# Ada\n" + draft},
                        {"all/ada/work.py", work + "oops("},
                        {"all/ada/star.py", right_stroke},
                        {"all/bo/notes.py", "print('hi')\n"}});
    CHECK(run_hitlab(
              {"class", name_of(scratch.path("all")), "-o", name_of(scratch.path("all/report"))})
              .status == 0);
    const std::vector<std::string> rows =
        Output{.out = read_file(scratch.path("all/report/class.csv"))}.lines();
    REQUIRE(rows.size() == 3);
    CHECK(rows[0] == "student,file,late,status,runs,shot,verdict,hints_given,hints_true,reason");
    CHECK(rows[1].starts_with("ada,work.py,,fail,fail,"));
    CHECK(page_says(rows[1], "Hitlab took work.py, and not draft.py, star.py."));
    CHECK(rows[2].starts_with("bo,,,unclear,,,,,,No program imports the library"));
    CHECK(run_hitlab({"class", name_of(scratch.path("all")), "-o", name_of(scratch.path("all/bo"))})
              .says("needs a folder of its own"));
}

TEST_CASE("test command: a folder's other files are named, and a student's own turtle.py has a row")
{
    const Scratch scratch;
    write_all(scratch,
              {{"ada/turtle.py", right_stroke}, {"bo/essay.docx", ""}, {"bo/graphics.py", ""}});
    const Output output = run_hitlab({"test", name_of(scratch.folder()), "--csv"});
    CHECK(page_says(output.out, "turtle.py,target,fail"));
    CHECK(page_says(output.err, "essay.docx\n"));
    CHECK(page_says(output.err, "graphics.py\n"));
}

TEST_CASE("gradescope: scores for what is decided, and none for what is unclear")
{
    const Course course;
    const auto tests_of = [&course](const std::string& folder, const NamedFiles& files) {
        write_all(course.scratch, files);
        const Output output = run_hitlab({"test", name_of(course.scratch.path(folder)),
                                          "--gradescope", "--assignment", course.file});
        return nlohmann::json::parse(output.out).at("tests");
    };
    const nlohmann::json ada =
        tests_of("ada", {{"ada/src/a.py", short_stroke}, {"ada/notes.txt", "hi"}});
    CHECK(ada[0].at("status") == "passed");
    CHECK(ada[0].at("score") == 1);
    CHECK(ada[1].at("name") == "It leaves the same picture as the model");
    CHECK(ada[1].at("status") == "failed");
    CHECK(ada[1].at("score") == 0);
    CHECK(ada[1].at("max_score") == 3);
    CHECK(page_says(ada[1].at("output"), "missing"));

    const nlohmann::json bo = tests_of("bo", {{"bo/photo.pdf", "%PDF"}});
    CHECK_FALSE(bo[0].contains("status"));
    CHECK_FALSE(bo[0].contains("score"));
    CHECK(bo[1].at("score") == 0);

    const Output unmarked =
        run_hitlab({"test", course.scratch.write("cy.py", right_stroke), "--gradescope"});
    CHECK_FALSE(nlohmann::json::parse(unmarked.out).at("tests").at(0).contains("max_score"));
}

TEST_SUITE_END();
