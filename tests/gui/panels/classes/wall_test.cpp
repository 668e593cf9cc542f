// A class in the window.

#include "catalog.h"
#include "core/classes/zipped.h"
#include "core/model/open_assignment.h"
#include "gui/student.h"

using namespace hitlab;
using namespace hitlab::tests;

namespace {

struct Lecture {
    Lecture()
    {
        const std::string right = read_file(HITLAB_FIXTURES "/models/polygon.py");
        const std::string signed_by_ada =
            "'''By a countess'''\nimport turtle  # of London\nturtle.title('Ada Lovelace')\n"
            "author = 'Lovelace'\nturtle.write('by Ada')\n" +
            changed(right, "turtle.done()", "print(author)");
        const NamedFiles files{{"lovelaceada_1_1_engine.py", signed_by_ada},
                               {"turingalan_2_2_a.py", changed(right, "360", "300")},
                               {"wirthniklaus_5_5_a.py", changed(right, "360", "300")},
                               {"hoppergrace_3_3_a.py", right},
                               {"knuthdon_4_4_a.pdf", ""}};
        app.bench.show_assignment(open_assignment("polygon-assignment", all_games()));
        gui::open_path(app.bench, path_of(scratch.write("section_b.zip", zipped(files))));
        app.settle();
    }

    bool sees_any_of(const Names& words) const
    {
        return std::ranges::any_of(words, [this](std::string_view each) { return app.sees(each); });
    }

    Scratch scratch;
    Driver app{""};
};

} // namespace

TEST_SUITE_BEGIN("gui");

TEST_CASE(
    "the wall: the commonest fault comes first, and a click opens that program at that failure")
{
    Lecture lecture;
    Driver& app = lecture.app;
    CHECK(app.sees("5 hand-ins: 1 passed, 3 failed, 1 unclear."));
    CHECK(app.sees("3failed \"It leaves the same picture as the model\""
                   "turingalanwirthniklauslovelaceada1failed \"It prints"));
    CHECK(app.sees("knuthdon1passed every testhoppergrace"));
    CHECK(app.sees("Purple marks missing ink"));
    CHECK(app.area_of("card 2 draws").last.x - app.area_of("card 2 draws").first.x > 180);

    app.click("card 2 prints");
    CHECK(app.sees("engine.py: 1 passed, 2 failed."));
    CHECK(app.bench.program()->rows.chosen == "prints");
    CHECK(app.bench.recent.empty());
    app.click("Close my program");
    CHECK(app.bench.page() == gui::Page::wall);
}

TEST_CASE("the wall: presenting shows no name, on the wall or in a program")
{
    const Names secrets{"lovelace", "Lovelace", "Ada",    "engine",
                        "countess", "London",   "turing", "section_b"};
    Lecture lecture;
    Driver& app = lecture.app;
    app.press(ImGuiKey_F5);
    app.move_to(app.area_of("card 2 draws").at(0.5F));
    app.wait(2);
    CHECK_FALSE(lecture.sees_any_of(secrets));

    app.click("card 2 draws");
    CHECK(app.sees("The program: 1 passed, 2 failed."));
    CHECK_FALSE(lecture.sees_any_of(secrets));
    app.click("Code");
    app.press(ImGuiKey_Home);
    CHECK(app.sees("author"));
    CHECK_FALSE(lecture.sees_any_of(secrets));
    app.press(ImGuiKey_End);
    const std::vector<DrawnShape> shapes = app.bench.program()->picture()->shapes;
    CHECK(std::ranges::count(shapes, "by \u2022\u2022\u2022",
                             [](const DrawnShape& each) { return each.shape().text; }) == 1);

    app.press(ImGuiKey_F5);
    app.press(ImGuiKey_Home);
    CHECK(app.sees("London"));
}

TEST_CASE("the wall: the name in Blackboard's receipt is hidden too, and namesakes are told apart")
{
    const Scratch scratch;
    Driver app("");
    const auto open = [&](const NamedFiles& files) {
        app.bench.show_assignment(open_assignment("house-assignment", all_games()));
        gui::open_path(app.bench, path_of(scratch.write("all.zip", zipped(files))));
        app.settle();
    };
    const std::string attempt = "Lab_oh4471_attempt_2026-10-01-09-30-00";
    open({{attempt + "_a.py", "print(1)"},
          {attempt + ".txt", "Name: Omar (Omi) Haddad (oh4471)\r\n"}});
    CHECK(app.bench.open_class()->wall.names_of(0).masked("By Haddad") == "By ••••••");

    open({{"Ann_11_assignsubmission_file_/a.py", "print(1)"},
          {"Ann_12_assignsubmission_file_/a.py", "print(1)"}});
    CHECK(app.sees("Ann (11)"));
    CHECK(app.sees("Ann (12)"));
}

TEST_CASE("the wall: a clicker blanks it, and a program too")
{
    Lecture lecture;
    Driver& app = lecture.app;
    app.press(ImGuiKey_F5);
    app.press(ImGuiKey_Period);
    CHECK(app.bench.is_blanked);
    app.press(ImGuiKey_Period);
    app.click("card 2 draws");
    app.press(ImGuiKey_B);
    CHECK(app.bench.is_blanked);
}

TEST_CASE("a hidden name: also without its accents, and as a part of a variable's name")
{
    const HiddenNames names(name_in_parts("garcíajosé"));
    CHECK(names.masked("Jose GARCIA; jose_pen; import turtle") ==
          "•••• ••••••; ••••_pen; import turtle");
    CHECK(HiddenNames({"liwu"}).masked("By Wu Li") == "By •• ••");
    CHECK(HiddenNames({"fordjohnpaul"}).masked("for John in john") == "for •••• in ••••");
    CHECK(HiddenNames(name_in_parts("Max Green")).masked("maxsTurtle, myMaxPen, maximum") ==
          "••••••••••, ••••••••, maximum");
    const std::string code = "GraphWin getKey yes hue does";
    CHECK(HiddenNames({"baldwinmary", "hickey", "ye", "hu", "dos"}).masked(code) == code);
    CHECK(HiddenNames({"lovelaceada"}).masked("AdaLovelace adaPen") == "••••••••••• ••••••");
    CHECK(HiddenNames({"mcdonald"}).masked("mcDonald") == "••••••••");
    CHECK(HiddenNames(name_in_parts("Jörg Müller")).masked("Joerg Mueller's jorgs_pen, true") ==
          "••••• •••••••'s •••••_pen, true");
}

TEST_SUITE_END();
