#include "core/programs/cpp/compiler.h"
#include "core/programs/program_files.h"
#include "core/testing/testing.h"
#include "programs/programs.h"
#include "support/scratch.h"
#include "support/variable.h"

#ifdef HITLAB_HAS_A_WINDOW
#include "gui/offscreen/offscreen.h"
#include "gui/widgets/surface.h"
#endif

namespace hitlab::tests {
namespace {

// Each program costs a compile, so a fixture holds many cases and first asks which one to play.
class KlunkCases : public Subject {
public:
    explicit KlunkCases(const std::string& file)
        : program_(open_program(path_of(fixture("klunk/" + file)), all_games())),
          runner_(runner_for(program_, cancel_))
    {
    }

    Tester& test(const std::string& name, const Demands& demands = {})
    {
        name_ = name;
        runner_->renew_time();
        results_.clear();
        tester_ = program_.game->assignment->tester(*program_.game, *this, demands);
        tester_->run_tests([this](TestResult result) { results_.push_back(std::move(result)); });
        return *tester_;
    }

    std::vector<Record> start(const std::string& name, std::size_t times)
    {
        return runner_->run(std::vector(times, Script{.replies = {{name}}}));
    }

    const TestResult& result(std::string_view id) const
    {
        return *std::find_if(results_.begin(), results_.end(),
                             [id](const TestResult& each) { return each.test.id == id; });
    }

    std::string with_status(TestStatus status) const
    {
        std::string ids;
        for (const TestResult& each : results_) {
            ids +=
                each.status == status ? (ids.empty() ? "" : ",") + std::string(each.test.id) : "";
        }
        return ids;
    }

    std::vector<Record> run(std::span<const Script> scripts) override
    {
        std::vector<Record> records;
        for (Script script : scripts) {
            script.replies.insert(script.replies.begin(), {name_});
            records.push_back(runner_->run_one(script));
            std::erase_if(records.back().events, [](const Event& event) {
                return event.as<Asked>() != nullptr && event.as<Asked>()->prompt == "Which case?";
            });
        }
        return records;
    }

private:
    CancelFlag cancel_ = false;
    Program program_;
    std::unique_ptr<Runner> runner_;
    std::unique_ptr<Tester> tester_;
    std::string name_;
    std::vector<TestResult> results_;
};

KlunkCases& planted_klunk_faults()
{
    static KlunkCases cases("faults.cpp");
    return cases;
}

const std::string all_klunk_tests = "runs,centre,moves,stops,message,half_visible,redraw,crossing";
constexpr Input klunk_up{.action = 0};
constexpr Input klunk_left{.action = 2};
constexpr Input klunk_right{.action = 3};

} // namespace

// These run in one process, so that the stand-in and faults.cpp are compiled once.
TEST_SUITE_BEGIN("compiled");

TEST_CASE("klunk programs: sound ones pass in every style")
{
    KlunkCases cases("styles.cpp");
    for (const std::string style :
         {"words",         "wasd",       "vi",         "esdf",        "capitals",  "compass",
          "signs",         "digits",     "cin_number", "cin_letter",  "scanf",     "russian",
          "y_down",        "oblong",     "two_steps",  "clamps",      "asks_size", "asks_name",
          "asks_ready",    "asks_go_on", "decorated",  "plays_again", "for_ever",  "pauses",
          "else_is_right", "counts",     "arena",      "spells"}) {
        CAPTURE(style);
        cases.test(style);
        CHECK(cases.with_status(TestStatus::pass) == all_klunk_tests);
    }

    CHECK(cases.test("oblong").world().in_words ==
          "with cwin.coord(0, 8, 12, 0), step 2, radius 1");
    cases.test("oblong", {{{"half_width", 6}, {"half_height", 4}, {"centre_x", 6}, {"radius", 2}}});
    CHECK(cases.with_status(TestStatus::fail) == "half_visible");

    const Review review =
        review_after(cases.test("y_down"), cases, std::vector{klunk_up, klunk_left});
    CHECK(review.verdict.value().spot == Point{200, 200});
    CHECK(!first_difference(review.theirs, review.right));
}

TEST_CASE("klunk programs: each fault fails its own test, by the shortest walk")
{
    struct Planted {
        std::string name;
        std::string fails;
        std::size_t moves;
        std::string looks_like;
    };
    KlunkCases& cases = planted_klunk_faults();
    cases.test("none");
    CHECK(cases.with_status(TestStatus::pass) == all_klunk_tests);
    for (const Planted& planted : std::vector<Planted>{{"equals_edge", "stops", 5, "equals_edge"},
                                                       {"rim_touch", "stops", 4, "rim_touch"},
                                                       {"two_edges", "stops", 5, "two_edges"},
                                                       {"and_for_or", "stops", 5, "and_for_or"},
                                                       {"drifting_sum", "stops", 3, "drifting_sum"},
                                                       {"y_flipped", "moves", 1, "y_flipped"},
                                                       {"strict", "stops", 5},
                                                       {"one_spot", "stops", 7},
                                                       {"never_leaves", "stops", 5},
                                                       {"off_centre", "centre", 0},
                                                       {"no_first_circle", "centre", 0},
                                                       {"no_left", "moves", 1},
                                                       {"slants", "moves", 1},
                                                       {"early_message", "message", 1},
                                                       {"console_message", "message", 5},
                                                       {"wrong_word", "message", 5},
                                                       {"message_at_edge", "message", 5},
                                                       {"no_message", "message", 5},
                                                       {"message_cleared", "message", 5},
                                                       {"overshoots", "half_visible", 5},
                                                       {"large", "half_visible", 9},
                                                       {"last_not_drawn", "half_visible", 5},
                                                       {"last_cleared", "half_visible", 5},
                                                       {"trail", "redraw", 1},
                                                       {"small_step", "crossing", 1},
                                                       {"large_step", "crossing", 1}}) {
        CAPTURE(planted.name);
        cases.test(planted.name);
        CHECK(cases.with_status(TestStatus::fail) == planted.fails);
        const TestResult& result = cases.result(planted.fails);
        CHECK(result.inputs.size() == planted.moves);
        CHECK((result.looks_like != nullptr ? result.looks_like->id : "") == planted.looks_like);
    }
}

TEST_CASE("klunk programs: a failure says what to type, the line and the figure")
{
    KlunkCases& cases = planted_klunk_faults();
    cases.test("two_edges");
    CHECK(cases.result("stops").explanation ==
          "After typing \"down\" 5 times, the centre is at (0, -250), on the bottom edge, but line "
          "32 asks again.");
    cases.test("large");
    CHECK(cases.result("half_visible").got == "43.51%");
    CHECK(cases.result("half_visible").line == 41);
    cases.test("console_message");
    CHECK(cases.result("message").line == 46);
    cases.test("y_flipped");
    CHECK(cases.result("moves").explanation.ends_with(
        "From (0, 0) that is a move downwards. It should go upwards."));
}

TEST_CASE("klunk programs: a walk is shown beside the right answer, and can go on")
{
    KlunkCases& cases = planted_klunk_faults();
    Tester& tester = cases.test("y_flipped");
    std::vector moves{klunk_up};
    const Review review = review_after(tester, cases, moves);
    CHECK(review.theirs.at(0).spot == Point{0, -50});
    CHECK(review.right.at(0).spot == Point{0, 50});
    CHECK(review.right_answer == R"(The centre should be at (0, 50), with no "klunk!" yet.)");

    moves.insert(moves.end(), 6, klunk_right);
    const Review at_the_edge = review_after(tester, cases, moves);
    CHECK(at_the_edge.moves.size() == 6); // the last comes too late
    CHECK(at_the_edge.verdict.value().spot == Point{250, -50});
    CHECK(at_the_edge.report.message == "klunk!");
    CHECK(at_the_edge.report.finished);

    moves = std::vector(5, Input{1}); // down
    CHECK(review_after(cases.test("two_edges"), cases, moves).right_answer ==
          R"(It should stop here, with "klunk!")");
}

#ifdef HITLAB_HAS_A_WINDOW
TEST_CASE("klunk programs: no distance label covers the message of one that stops too soon")
{
    KlunkCases& cases = planted_klunk_faults();
    const Review review = review_after(cases.test("rim_touch"), cases, std::vector(4, klunk_right));
    REQUIRE(review.report.message == "klunk!");

    const gui::Offscreen context({500, 500});
    ImGui::NewFrame();
    ImDrawList* list = ImGui::GetForegroundDrawList();
    {
        Canvas canvas(gui::surface_at({0, 0}, 500, list), {box_around({0, 0}, 250)});
        review.draw(canvas, {.overlays = {"distance"}});
    }
    constexpr Box word_in_pixels{250, 252, 295, 266};
    CHECK(list->VtxBuffer.Size > 0);
    CHECK(std::ranges::none_of(list->VtxBuffer, [&](const ImDrawVert& vertex) {
        return contains(word_in_pixels, {vertex.pos.x, vertex.pos.y});
    }));
    gui::Offscreen::end_frame();
}
#endif

TEST_CASE("klunk programs: one that misbehaves ends at a limit and fails runs alone")
{
    KlunkCases cases("misbehaving.cpp");
    for (const auto& [how, words] : std::vector<std::pair<std::string, std::string>> {
             {"loop", "after 2 seconds"}, {"prints", "1 MB"}, {"draws", "1 MB"},
#if !defined(__APPLE__) && !defined(HITLAB_UNDER_WINE) // neither enforces the limit on memory
                 {"allocates", "1 GB"},
#endif
                 {"crashes", "memory that is not its own"},
             {
                 "throws", "exception"
             }
         }) {
        const std::string name = how;
        CAPTURE(name);
        cases.test(name);
        CHECK(cases.with_status(TestStatus::fail) == "runs");
        CHECK(cases.result("runs").got.find(words) != std::string::npos);
        CHECK(cases.result("runs").inputs == std::vector{klunk_left, klunk_left});
        CHECK(cases.result("runs").line > 0);
    }
    cases.test("forges");
    CHECK(cases.with_status(TestStatus::pass) == all_klunk_tests);
    for (const char* beyond_the_stand_in : {"opens", "reads", "commands", "forks"}) {
        cases.test(beyond_the_stand_in);
        CHECK(cases.with_status(TestStatus::unclear) == "runs");
        CHECK(cases.with_status(TestStatus::fail).empty());
    }

    cases.test("chance");
    const auto said_with = [&cases](Seed seed) {
        return cases.run_one({seed}).events.at(1).as<Said>()->text;
    };
    CHECK(said_with(1).starts_with("1 "));
    CHECK(said_with(1) == said_with(1));
    CHECK(said_with(1) != said_with(2));
    CHECK(cases.result("runs").notes.at(0).starts_with("Line 45 has a fixed seed"));

    // Over 10 seconds pass in these runs, as on a busy machine, and hardly any are the processor's.
    CHECK(cases.start("is_kept_waiting", 3).back().ending == Ending::waiting);
    CHECK(cases.start("forges", 1).back().ending == Ending::waiting);
}

TEST_CASE("klunk programs: a missing compiler is named, with what to install")
{
    const Variable compiler("CXX", "no-such-compiler");
    const Output output = run_hitlab({"test", fixture("klunk/faults.cpp")});
    CHECK(output.status == 1);
    CHECK(output.says("CXX is no-such-compiler"));
    CHECK(output.says("Install"));
}

#ifndef _WIN32
TEST_CASE("klunk programs: a compiler that is stopped half way accuses nobody")
{
    const Scratch scratch;
    const std::string stops =
        scratch.write("stops.sh", "case \"$*\" in *program.cpp*) exit 137;; esac");
    const Variable compiler("CXX", "sh " + stops);
    CHECK(test_one({fixture("klunk/sound")}).status() == "unclear");
}
#endif

TEST_CASE("klunk programs: an own main, a neighbour and a copy of the library are fine")
{
    CHECK(test_one({fixture("klunk/sound")}).with_status("pass") == all_klunk_tests);
}

TEST_CASE("klunk programs: one that does not compile fails, unless the machine is the cause")
{
    const std::vector<Tested> all = test_all({fixture("klunk/unbuilt")});
    REQUIRE(all.size() == 3);
    CHECK(all[0].with_status("fail") == "runs"); // missing_function.cpp
    CHECK(all[0].test("runs").at("got").get<std::string>().find("draw") != std::string::npos);
    CHECK(all[1].status() == "unclear"); // other_system.cpp
    CHECK(all[2].with_status("fail") == "runs");
    CHECK(all[2].test("runs").at("line") == 5);
}

TEST_SUITE_END();

TEST_SUITE_BEGIN("programs");

TEST_CASE("klunk programs: the errors of g++, clang++ and cl are read")
{
    const std::vector<CompilerError> errors =
        errors_in({"main.cpp: In function 'int f()':", "main.cpp:5:33: error: 'r' was not declared",
                   "main.cpp:2:10: fatal error: 'conio.h' file not found",
                   "C:\\a\\main.cpp(7): error C2065: 'r': undeclared identifier"});
    REQUIRE(errors.size() == 3);
    CHECK(errors[0].line == 5);
    CHECK(!errors[0].is_a_missing_header());
    CHECK(errors[1].is_a_missing_header());
    CHECK(errors[2].file == "C:\\a\\main.cpp");
    CHECK(errors[2].line == 7);
    CHECK(errors[2].message == "'r': undeclared identifier");
}

TEST_CASE("klunk programs: the draft has three faults")
{
    const Tested draft = test_one({HITLAB_FIXTURES "/../../games/klunk/draft/main.cpp"});
    CHECK(draft.with_status("fail") == "moves,stops,redraw");
}

TEST_CASE("klunk programs: our own rules pass, and each mistake is named" *
          doctest::test_suite("process"))
{
    CHECK(test_one({"klunk"}).with_status("pass") == all_klunk_tests);
    CHECK(test_one({"klunk", "--set", "half_width=2.1", "--set", "step=0.7", "--set", "radius=0.5",
                    "--set", "centre_x=-7.3"})
              .with_status("pass") == all_klunk_tests);
    CHECK(
        test_one({"klunk", "--set", "half_width=1000", "--set", "step=0.1"}).with_status("fail") ==
        "crossing");
    for (const std::string mistake :
         {"equals_edge", "rim_touch", "two_edges", "and_for_or", "y_flipped", "drifting_sum"}) {
        CAPTURE(mistake);
        const Tested tested = test_one({"klunk", "--mistake", mistake});
        const std::string id = mistake == "y_flipped" ? "moves" : "stops";
        CHECK(tested.with_status("fail") == id);
        CHECK(tested.test(id).at("looks_like") == mistake);
    }
}

TEST_SUITE_END();

} // namespace hitlab::tests
