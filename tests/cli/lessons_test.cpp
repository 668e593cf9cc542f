// Lessons at the terminal, in pictures and on paper.

#include "cli/terminal.h"
#include "core/files/handout.h"
#include "core/files/sources.h"
#include "support/scratch.h"

#include <doctest/doctest.h>

using namespace hitlab;
using namespace hitlab::tests;

namespace {

const std::string two_questions = R"(title = "Two questions"
game = "target"
[[step]]
say = "It has a secret."
ask = "What does it say?"
choices = ["Miss", "Hit"]
answer = "Hit"
then = "One yes is enough."
notes = "Wait for hands."
mistake = "or_for_and"
inputs = ["fire 247 5"]
[[step]]
ask = "Why?"
answer = "Because of or"
)";

Output take_lesson(const std::string& lesson, const std::string& typed)
{
    const Scratch scratch;
    return run_hitlab({"play", scratch.write("lesson.toml", lesson)}, typed, cli::Stream::terminal);
}

// What the command writes to its -o file.
std::string made_from(const std::string& lesson, std::vector<std::string> arguments)
{
    const Scratch scratch;
    arguments.insert(arguments.end(),
                     {scratch.write("lesson.toml", lesson), "-o", name_of(scratch.path("made"))});
    const Output answer = run_hitlab(arguments);
    REQUIRE_MESSAGE(answer.status == 0, answer.err);
    return read_file(scratch.path("made"));
}

std::string question_picture(const std::string& step)
{
    return made_from("[[step]]\nask='What now?'\n" + step, {"shot", "--before"});
}

int times_in(const std::string& text, std::string_view part)
{
    int count = 0;
    for (std::size_t at = text.find(part); at != std::string::npos; at = text.find(part, at + 1)) {
        ++count;
    }
    return count;
}

} // namespace

TEST_SUITE_BEGIN("cli");

TEST_CASE("lesson talk: a choice is taken by its letter, its number or its words")
{
    for (const std::string typed : {"b\n", " B) \r\n", "2\n", "hit!\n", "c\n3\nperhaps\nb\n"}) {
        CAPTURE(typed);
        CHECK(take_lesson(two_questions, typed).says("Right: Hit.\nOne yes is enough.\n"));
    }
    CHECK(take_lesson(two_questions, "c\n").says("'c' is not one of the choices. Type A or B."));
    CHECK(take_lesson(two_questions, "a\n").says("Not quite. You said: Miss.\nThe answer: Hit."));
    CHECK(take_lesson(two_questions, "\n").says("\nThe answer: Hit.\nOne yes"));
    CHECK(take_lesson(two_questions, std::string(5000, 'x') + "\nb\n").says("Right: Hit."));
}

TEST_CASE("lesson talk: among numbers, a typed number is never a place in the list")
{
    const std::string lesson = "game='klunk'\n[[step]]\nask='How many?'\nchoices=[2,1,9]\nanswer=9";
    CHECK(take_lesson(lesson, "1\n").says("You said: 1."));
    CHECK(take_lesson(lesson, "3\n").says("'3' is not one of the choices"));
}

TEST_CASE("lesson talk: nothing is given away before the answer")
{
    const Output unanswered = take_lesson(two_questions, "q\n");
    CHECK(unanswered.out == "\nStep 1 of 2. It has a secret.\nWhat does it say?\n  A. Miss\n"
                            "  B. Hit\nThe next input is: fire 247 5\n"
                            "Your answer (A or B; Enter skips it): ");
    CHECK_FALSE(run_hitlab({"play", "klunk-lesson", "--step", "3"}, "", cli::Stream::terminal)
                    .says("Check failed"));
}

TEST_CASE("lesson talk: it ends with a summary and never prints the notes")
{
    const Output answer = take_lesson(two_questions, "b\nnext\nNo idea\n");
    CHECK(answer.says("Your answers: 1 right, 1 for you to compare."));
    CHECK(answer.says("2. Why?\nYou said: No idea.\nThe answer: Because of or."));
    CHECK(answer.says("hitlab test"));
    CHECK_FALSE(answer.says("Wait for hands"));
}

TEST_CASE("lesson talk: a pipe holds inputs and no answers")
{
    const Scratch scratch;
    const std::string file = scratch.write("lesson.toml", two_questions);
    const Output answer = run_hitlab({"play", file}, "fire 67 9\n");
    CHECK(answer.says("  B. Hit\n"));
    CHECK(answer.says("The answer: Hit.\nOne yes is enough.\n"));
    CHECK(answer.says("You missed the target."));
    CHECK_FALSE(answer.says("Your answer"));
    CHECK(answer.err.empty());
    CHECK(run_hitlab({"play", file, "--json"}, "fire 67 9\n").lines().size() == 4);
    CHECK(run_hitlab({"play", file, "--set", "target_x=0"}).says("no longer matches"));
}

TEST_CASE("lesson talk: its text cannot steer the terminal")
{
    std::string lesson = "title=\"t\\u001b\"\ngame='klunk'\n[[step]]\nchoices=[\"\\u001b\",'b']\n";
    for (const char* key : {"title", "say", "ask", "then"}) {
        lesson += std::string(key) + "=\"one\\ntwo\\u001b[2J\"\n";
    }
    const Output answer = take_lesson(lesson + R"(answer="\u001b")", "a\n");
    CHECK(answer.says("one\ntwo?[2J"));
    CHECK(answer.says("Your answers: 1 right."));
    CHECK_FALSE(answer.says("\x1b"));
}

TEST_CASE("shot --before: the picture is the same whatever the answer is" * needs_a_window())
{
    const std::string target = "game='target'\nshow=['aim','distance'";
    CHECK(question_picture(target + "]\ninputs=['fire 67 9']") ==
          question_picture(target + ",'wedge','ring']\ninputs=['fire 67 9.5']"));
    const std::string numbers = "game='numbers'\nseed=1\ninputs=['c 1 1','c 9 9','c 50 50']\n";
    CHECK(question_picture(numbers + "show='margin'") ==
          question_picture(numbers + "show=['margin','circles','due','clicks']"));
    const std::string walk = "game='klunk'\nsettings={radius=80}\ninputs=['r','r','r','r','r']\n";
    CHECK(question_picture(walk + "show='trail'") ==
          question_picture(walk + "show=['trail','distance','hidden']"));
    CHECK(question_picture("game='klunk'\nanswer='x'\nmistake='y_flipped'") ==
          question_picture("game='klunk'\nanswer='x'\nmistake='two_edges'"));
}

TEST_CASE("shot --before: it differs from the picture after, and needs a lesson" * needs_a_window())
{
    CHECK(made_from(two_questions, {"shot", "--before"}) != made_from(two_questions, {"shot"}));
    CHECK(made_from(two_questions, {"shot", "--full", "--present", "--scale=0.5", "--before"}) !=
          made_from(two_questions, {"shot", "--full", "--present", "--scale=0.5"}));
    const Scratch scratch;
    CHECK(run_hitlab({"shot", "target", "--before", "-o", name_of(scratch.path("a.png"))}).status ==
          2);
}

TEST_CASE("handout: the students' page is the same whatever the key says" * needs_a_window())
{
    const std::string page = made_from(two_questions, {"handout"});
    CHECK(times_in(page, "<li>Miss</li>\n<li>Hit</li>") == 1);
    CHECK(times_in(page, "data:image/png;base64,iVBORw0KGgo") == 2); // how every PNG starts
    CHECK(times_in(page, "<div class=\"line\">") == 4);

    std::string other = two_questions;
    for (const std::string_view secret : {"One yes", "Wait for", "Because"}) {
        other.replace(other.find(secret), secret.size(), "Other");
    }
    other.replace(other.find("or_for_and"), std::string_view("or_for_and").size(), "radians");
    CHECK(made_from(other, {"handout"}) == page);
}

TEST_CASE("handout: the key adds answers, notes and the pictures after" * needs_a_window())
{
    const std::string key = made_from(two_questions, {"handout", "--key"});
    for (const char* words : {"Answer: B. Hit", "One yes is enough.", "Wait for hands.",
                              "Answer: Because of or", "After the reveal"}) {
        CHECK_MESSAGE(times_in(key, words) == 1, words);
    }
    CHECK(times_in(key, "<img") == 3);
}

TEST_CASE("handout: a line of a label in its pictures prints over 3 mm high")
{
    constexpr double label_in_points = 15;
    constexpr double picture_on_paper = 80; // mm
    const Scratch scratch;
    Handout handout(open_source("target-lesson", all_games()), Edition::students,
                    scratch.path("a.html"));
    double side = 0;
    handout.take_a_picture(all_games(), [&side](const Opening&, const Shot& shot) {
        side = shot.canvas_side;
        return "";
    });
    CHECK(label_in_points * picture_on_paper / side > 3);
}

TEST_CASE("handout: a lesson's text stays text" * needs_a_window())
{
    std::string lesson = "title='<b>&'\ngame='klunk'\n[[step]]\nchoices=['<b>&','x']\n";
    for (const char* key : {"title", "say", "ask", "answer", "then", "notes"}) {
        lesson += std::string(key) + "='<b>&'\n";
    }
    const std::string key = made_from(lesson, {"handout", "--key"});
    CHECK(times_in(key, "<b>") == 0);
    CHECK(times_in(key, "&lt;b&gt;&amp;") == 9); // the lesson's title stands twice
}

TEST_CASE("handout: calls and comparisons are set as code" * needs_a_window())
{
    const std::string page = made_from(R"toml(game = "klunk"
[[step]]
say = "It has < where ours has <=. Use float(), not range(0, 100) (see above)."
ask = "Does x >= -2.5 || y != 250 hold for (66, 10)?"
choices = ["while (x < 250)", "No"]
)toml",
                                       {"handout"});
    for (const char* html :
         {"has <code>&lt;</code> where ours has <code>&lt;=</code>. Use <code>float()</code>, not",
          "<code>range(0, 100)</code> (see above).", "Does <code>x &gt;= -2.5</code>",
          "250</code> hold for (66, 10)?", "<li><code>while (x &lt; 250)</code></li>"}) {
        CHECK_MESSAGE(times_in(page, html) == 1, html);
    }
}

TEST_CASE("handout: it needs a lesson, and never replaces it")
{
    const Scratch scratch;
    const std::string file = scratch.write("lesson.html", two_questions);
    const Output onto_itself =
        run_hitlab({"handout", file, "-o", name_of(scratch.folder() / "." / "lesson.html")});
    CHECK(onto_itself.status == 2);
    CHECK(onto_itself.says("is a lesson, and saving this would replace it"));
    CHECK(run_hitlab({"handout", "target", "-o", file}).says("needs a lesson"));
    CHECK(run_hitlab({"handout", file, "-o", name_of(scratch.path("a.pdf"))}).says(".html"));
    CHECK(read_file(path_of(file)) == two_questions);
    CHECK(scratch.file_count() == 1);
}

TEST_SUITE_END();
