// Who handed in what. No program runs here.

#include "catalog.h"
#include "core/classes/report_folder.h"
#include "core/classes/unpacking.h"
#include "core/classes/zipped.h"

using namespace hitlab;
using namespace hitlab::tests;

namespace {

// "ada (late): hit.py=A; alan: ", with each program's source.
std::string hand_ins_at(const Path& path)
{
    const Download download(path, Whose::a_class, all_games());
    std::string all;
    for (const HandIn& hand_in : download.hand_ins) {
        all += (all.empty() ? "" : "; ") +
               joined({hand_in.students.begin(), hand_in.students.end()}, "+") +
               (hand_in.is_late ? " (late):" : ":");
        for (const HandedProgram& each : unpack(download.archive, hand_in, all_games()).programs) {
            all += " " + each.name + "=" + each.program.source;
        }
    }
    return all;
}

// A folder, a zip, and either with a folder round it must all give the same.
std::string hand_ins_among(const NamedFiles& files)
{
    const Scratch scratch;
    NamedFiles wrapped{{"__MACOSX/Lab 4/._x", "?"}, {"Lab 4/.DS_Store", "?"}};
    for (const auto& [name, bytes] : files) {
        wrapped.emplace_back("Lab 4/" + name, bytes);
    }
    const Scratch folder;
    write_all(folder, wrapped);
    std::string found = hand_ins_at(path_of(scratch.write("plain.zip", zipped(files))));
    CHECK(hand_ins_at(path_of(scratch.write("wrapped.zip", zipped(wrapped)))) == found);
    CHECK(hand_ins_at(folder.folder()) == found);
    CHECK(hand_ins_at(folder.path("Lab 4")) == found);
    return found;
}

// Its list of files is at its end, with each one's size 24 bytes into its entry.
std::string claiming_a_size(std::string zip, std::uint32_t size)
{
    for (std::size_t at = zip.find("PK\1\2"); at != std::string::npos;
         at = zip.find("PK\1\2", at + 1)) {
        for (std::size_t byte = 0; byte < 4; ++byte) {
            zip[at + 24 + byte] = static_cast<char>(size >> (8 * byte));
        }
    }
    return zip;
}

} // namespace

TEST_SUITE_BEGIN("core");

TEST_CASE("a download from Canvas: the latest try, and two students of one name")
{
    CHECK(hand_ins_among({{"doejane_11_900_hit.py", "old"},
                          {"doejane_LATE_11_1000_hit-1.py", "new"},
                          {"doejane_11_901_helper.py", "part"},
                          {"doejane_12_902_lab_4_2.py", "other"},
                          {"van_der_berg_13_903_main.py", "import aid"},
                          {"van_der_berg_13_904_aid-2.py", "aid"},
                          {"roe_14_text.html", "<p>ill</p>"}}) ==
          "doejane (late): helper.py=part hit-1.py=new; doejane: lab_4_2.py=other; roe:; "
          "van_der_berg: main.py=import aid");
}

TEST_CASE("a download from Moodle: in folders, or flat")
{
    CHECK(hand_ins_among({{"Zoë O'Neil_7_assignsubmission_file_/a.py", "A"},
                          {"Al B_8_assignsubmission_file/src/b.py", "B"},
                          {"Cy_D_9_assignsubmission_file_my_c.py", "C"},
                          {"Al B_8_assignsubmission_onlinetext_/onlinetext.html", "hi"}}) ==
          "Al B: src/b.py=B; Cy_D: my_c.py=C; Zoë O'Neil: a.py=A");
    CHECK(hand_ins_among({{"Al B_8_assignsubmission_file_/b.py", "B"}}) == "Al B: b.py=B");
}

TEST_CASE("a download from Blackboard: a receipt alone is a hand-in too")
{
    const auto attempt = [](const std::string& user, int day) {
        return "Lab_4_" + user + "_attempt_2026-10-0" + std::to_string(day) + "-09-30-00";
    };
    CHECK(hand_ins_among({{attempt("s_ada", 2) + "_hit.py", "new"},
                          {attempt("s_ada", 1) + "_hit.py", "old"},
                          {attempt("s_ada", 1) + ".txt", "Name: Ada L (s_ada)\nprint(1) print(2)"},
                          {attempt("s_bo", 1) + ".txt", "Name: Bo (s_bo)"}}) ==
          "s_ada: hit.py=new; s_bo:");
    CHECK(hand_ins_among({{attempt("ada", 1) + "_a.py", "A"},
                          {attempt("al_b", 1) + "_b.py", "B"}}) == "ada: a.py=A; al_b: b.py=B");
}

TEST_CASE("a download from Gradescope: each of a group, and a folder that the list forgot")
{
    const std::string list =
        "---\nsubmission_2:\n  :submitters:\n  - :name: \"Zo\\xEB: B\"\n    :sid: '7'\n  - :name: "
        "Ada\n"
        "  :history:\n  - :submitters:\n    - :name: Nobody\nsubmission_9:\n  :submitters:\n  - "
        ":name: Bo\n";
    CHECK(hand_ins_among({{"submission_2/a.py", "A"},
                          {"submission_30/b.py", "B"},
                          {"submission_metadata.yml", list}}) ==
          "Bo:; submission_30: b.py=B; Zoë: B+Ada: a.py=A");
    CHECK(hand_ins_among({{"submission_2/a.py", "A"}, {"submission_metadata.yml", "a: [1"}}) ==
          "submission_2: a.py=A");
}

TEST_CASE(
    "any other download: a folder or a file each, and what is inside a zip, a notebook or a text")
{
    const std::string notebook = R"x({"cells": [{"cell_type": "markdown", "source": ["Hi"]},
        {"cell_type": "code", "source": ["%time\n", "a = (1\n", "%two)"]}, {"cell_type": "code", "source": "b = 2"}]})x";
    CHECK(
        hand_ins_among({{"s10.py", "J"},
                        {"s9/src/a.py", "I"},
                        {"s9/venv/b.py", "?"},
                        {"s9/graphics.py", "class Point: pass"},
                        {"ada.ipynb", notebook},
                        {"bo.py.txt", "B"},
                        {"cy.txt", "import turtle;f(g())"},
                        {"di.txt", "I was ill."},
                        {"ed.zip", zipped({{"in.zip", zipped({{"e.py", "E"}})}})},
                        {"graphics.py", "class Point: pass"},
                        {"lab_1_2_fi.pdf", "%PDF"},
                        {"gus/turtle.py", "import turtle"}}) ==
        "ada: ada.ipynb=pass  # %time\na = (1\n%two)\nb = 2\n; bo: bo.py.txt=B; cy: cy.txt=import "
        "turtle;f(g()); di:; ed: ed.zip/in.zip/e.py=E; "
        "gus: turtle.py=import turtle; lab_1_2_fi:; s9: src/a.py=I; s10: s10.py=J");
}

TEST_CASE("any other download: names that look like a site's, and the instructor's own files")
{
    CHECK(hand_ins_among({{"hw_2024_10_ada.py", "A"}, {"hw_2024_11_bo.py", "B"}}) ==
          "hw_2024_10_ada: hw_2024_10_ada.py=A; hw_2024_11_bo: hw_2024_11_bo.py=B");
    CHECK(hand_ins_among({{"cs_1_20241015_ada.py", "A"}, {"CS_1_20241015_bo.py", "B"}}) ==
          "cs_1_20241015_ada: cs_1_20241015_ada.py=A; CS_1_20241015_bo: CS_1_20241015_bo.py=B");
    CHECK(hand_ins_among({{"submission_1/a.py", "A"}, {"bo.txt", "print(1)"}, {"cy.py", "C"}}) ==
          "bo: bo.txt=print(1); cy: cy.py=C; submission_1: a.py=A");
    CHECK(hand_ins_among({{"README.txt", "Lab 4"},
                          {"all/ada/a.py", "A"},
                          {"all/bo/lab.py", "B"},
                          {"all/bo/test_lab.py", "import lab"},
                          {"all/marks.csv", ""}}) ==
          "ada: a.py=A; bo: lab.py=B test_lab.py=import lab");
}

TEST_CASE("a zip: its paths stay inside, and one that is damaged or too large is refused")
{
    const Scratch scratch;
    const auto open = [&scratch](const std::string& bytes) {
        return hand_ins_at(path_of(scratch.write("a.zip", bytes)));
    };
    CHECK(open(zipped(
              {{"ada/../../../up.py", "A"}, {"/bo/root.py", "B"}, {"cy\\..\\..\\c.py", "C"}})) ==
          "ada: up.py=A; bo: root.py=B; cy: c.py=C");

    const std::string zip = zipped({{"ada.py", "first"}, {"bo.py", "second"}});
    CHECK_THROWS_WITH_AS(open(zip.substr(0, zip.size() - 30)), doctest::Contains("damaged"),
                         BadInput);
    CHECK_THROWS_WITH_AS(open(claiming_a_size(zip, 600'000'000)), doctest::Contains("over 1 GB"),
                         BadInput);
    NamedFiles many;
    while (many.size() <= 50'000) {
        many.emplace_back(std::to_string(many.size()), "");
    }
    CHECK_THROWS_WITH_AS(open(zipped(many)), doctest::Contains("50,000 files"), BadInput);
    CHECK(open(claiming_a_size(zip, 2)) == "ada:; bo:");
    CHECK(open(std::string(zip).replace(zip.find("first"), 5, "frist")) ==
          "ada:; bo: bo.py=second");
}

TEST_CASE("a report's pages: each student's name makes a file of its own, inside the folder")
{
    CHECK(page_names_for({"Ada L", "ada l", "../../x", "CON", "a:b*", "", "ÉVA", "éva"}) ==
          std::vector<std::string>{"students/Ada L.html", "students/ada l (2).html",
                                   "students/_.._.._x.html", "students/_CON.html",
                                   "students/a_b_.html", "students/_.html", "students/ÉVA.html",
                                   "students/éva (2).html"});
    CHECK(page_names_for({"aux.b", "Com1", "conin$", "Connie"}) ==
          std::vector<std::string>{"students/_aux.b.html", "students/_Com1.html",
                                   "students/_conin$.html", "students/Connie.html"});
}

TEST_SUITE_END();
