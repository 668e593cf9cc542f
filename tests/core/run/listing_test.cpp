#include "catalog.h"
#include "core/files/files.h"
#include "core/run/game_check.h"
#include "core/run/listing.h"
#include "core/run/merged_rule.h"
#include "core/run/plain_cpp.h"
#include "core/run/replay.h"
#include "support/player.h"

#include <doctest/doctest.h>

#include <map>

using namespace hitlab;
using namespace hitlab::tests;

namespace {

std::string on_screen(const RuleLines& lines)
{
    std::string shown;
    for (const RuleLine& line : lines) {
        shown += text_of(line.tokens) + "\n";
    }
    return shown;
}

std::string made_plain(std::string_view source)
{
    return on_screen(plain_cpp(tokens_by_line(source, Language::cpp), 1));
}

// The marked words of one version, with a space wherever something unmarked lies between.
std::string marks_in(const std::vector<MergedLine>& lines, Version version)
{
    std::string marks;
    for (const MergedLine& each : lines) {
        bool follows_a_mark = false;
        for (const Token& token : each.version == version ? each.line.tokens : Tokens{}) {
            if (token.differs) {
                marks += (follows_a_mark || marks.empty() ? "" : " ") + std::string(token.text);
            }
            follows_a_mark = token.differs;
        }
    }
    return marks;
}

void check_whole_words_are_marked(const Tokens& line)
{
    INFO(text_of(line));
    for (std::size_t index = 0; index < line.size(); ++index) {
        const Token& token = line[index];
        if (token.differs && token.kind != TokenKind::text) {
            CHECK(token.text.find_first_of(";,()[]{} ") == std::string::npos);
        }
        if (token.text == "." || token.text == "::") {
            CHECK(line[index - 1].differs == token.differs);
            CHECK(line[index + 1].differs == token.differs);
        }
    }
}

std::vector<MergedLine> pair_of(const Game& game, const Mistake& mistake, Language language)
{
    const std::vector<Listing> functions = functions_of(game);
    const Comparison pair = compare(game, functions, mistake).value();
    return merged(pair.wrong->lines(language), pair.right->lines(language));
}

} // namespace

TEST_SUITE_BEGIN("core");

TEST_CASE("why: the deciding function comes first and reads as a student would write it")
{
    const Game& game = game_named("target");
    const std::vector<Listing> functions = functions_of(game);
    const Moment moment =
        final_moment(play_example(fresh_scenario(game, 1), {.inputs = {"fire 67 9"}}));
    const std::vector<const Listing*> run = functions_run(functions, moment.trace.readings());
    REQUIRE(run.size() == 3);
    CHECK(on_screen(run.front()->python) == R"(def is_hit(end, target):
    left_ok = end.x >= target.left
    right_ok = end.x <= target.right
    bottom_ok = end.y >= target.bottom
    top_ok = end.y <= target.top
    return left_ok and right_ok and bottom_ok and top_ok
)");
    CHECK(on_screen(run.front()->cpp)
              .starts_with("bool is_hit(Point end, Box target)\n{\n    bool left_ok = end.x >= "
                           "target.left;\n"));
}

TEST_CASE("why: taking the instruments out keeps the meaning")
{
    CHECK(made_plain("int f(const Board& /*board*/,\n      Trace& trace)") ==
          "int f(Board board)\n");
    CHECK(made_plain("f(Trace& trace, std::vector<int>& all)") == "f(vector<int> all)\n");
    CHECK(made_plain("x = g(trace) + h(a & b, trace);") == "x = g() + h(a & b);\n");
    CHECK(made_plain("x = 2 * NOTE(a + b) + NOTE(c);") == "x = 2 * (a + b) + c;\n");
    CHECK(made_plain("x = !WATCH(a < b) && WATCH(c < d);") == "x = !(a < b) && c < d;\n");
    CHECK(made_plain("x = WATCH(a || b) && c;") == "x = (a || b) && c;\n");
    CHECK(made_plain("{\n    NOTE(f(a));\n    return \"const\";") == "{\n    return \"const\";\n");
}

TEST_CASE("why: no instrument shows in any game or in the starter")
{
    const std::string starter = read_file(HITLAB_FIXTURES "/../../games/starter/game.cpp");
    Game all;
    all.files.push_back({"starter.cpp", starter});
    for (const Game& game : all_games()) {
        all.files.insert(all.files.end(), game.files.begin(), game.files.end());
    }
    int rules = 0;
    for (const Listing& function : functions_of(all)) {
        if (std::all_of(function.cpp.begin(), function.cpp.end(),
                        [](const RuleLine& line) { return line.source_lines.empty(); })) {
            continue;
        }
        ++rules;
        const std::string shown = on_screen(function.cpp);
        for (const char* sign : {"WATCH", "NOTE", "Trace", "trace", "const ", "std::", "/*"}) {
            CHECK_MESSAGE(shown.find(sign) == std::string::npos, shown);
        }
    }
    CHECK(rules >= 27); // 10 rules and 17 mistakes
}

TEST_CASE("why: each mistake is marked by whole words in a function of the same shape")
{
    for (const Game& game : all_games()) {
        for (const Mistake& mistake : game.mistakes) {
            for (const Language language : {Language::python, Language::cpp}) {
                CAPTURE(mistake.id);
                const std::vector<MergedLine> lines = pair_of(game, mistake, language);
                CHECK(lines.front().version == Version::both);
                CHECK(marks_in(lines, Version::wrong) != marks_in(lines, Version::right));
                for (const MergedLine& each : lines) {
                    check_whole_words_are_marked(each.line.tokens);
                }
            }
        }
    }
}

TEST_CASE("why: the marks are the mistake and nothing else")
{
    // The wrong words, a slash and the right ones: in Python, and in C++ where that differs.
    const std::map<std::string_view, std::vector<std::string>> expected{
        {"duplicates",
         {"/while times_dealt value board > 0 value = lowest + randrange choices",
          "/while times_dealt value board > 0 value = lowest + random.below choices"}},
        {"excludes_highest", {"/+ 1"}},
        {"strict_radius", {"</<="}},
        {"text_order", {"str str/", "to_string to_string/"}},
        {"first_under_pointer",
         {"first = first_under click board if first.value != board.due.value return False/",
          "Number first = first_under click board if first.value != board.due.value return "
          "false/"}},
        {"radians",
         {"angle angle/degrees = angle % 360 radians = degrees * pi / 180 radians radians",
          "angle angle/double degrees = within_one_turn angle double radians = degrees * pi / 180 "
          "radians radians"}},
        {"or_for_and", {"or or or/and and and", "|| || ||/&& && &&"}},
        {"strict_edges", {"> < > </>= <= >= <="}},
        {"equals_edge", {"!= != != !=/> < > <"}},
        {"rim_touch",
         {"circle.left circle.right circle.bottom circle.top/circle.x circle.x circle.y circle.y"}},
        {"and_for_or", {"or/and", "||/&&"}},
        {"y_flipped", {"- +/+ -"}}};
    for (const Game& game : all_games()) {
        for (const Mistake& mistake : game.mistakes) {
            const auto marks = [&](Language language) {
                const std::vector<MergedLine> lines = pair_of(game, mistake, language);
                return marks_in(lines, Version::wrong) + "/" + marks_in(lines, Version::right);
            };
            if (expected.contains(mistake.id)) {
                CHECK(marks(Language::python) == expected.at(mistake.id).front());
                CHECK(marks(Language::cpp) == expected.at(mistake.id).back());
            }
        }
    }
}

TEST_CASE("why: the game check names Python that is missing or has no line for a reading")
{
    const auto faults_after = [](std::string_view right, std::string_view changed) {
        Game game = game_named("target");
        std::string python(python_rules_of(game)->bytes);
        python.replace(python.find(right), right.size(), changed);
        game.files.insert(game.files.begin(), {"rules.py", python});
        return faults_in_game(game);
    };
    using Faults = std::vector<std::string>;
    CHECK(faults_after("def is_hit", "def hit") ==
          Faults{"rule 'is_hit': rules.py needs `def is_hit`"});
    CHECK(faults_after("class radians", "class other") ==
          Faults{"mistake 'radians': rules.py needs `def end_point` in `class radians`"});
    CHECK(faults_after("end.y < target.top", "target.top > end.y") ==
          Faults{"mistake 'strict_edges': its Python has no line for 'end.y < target.top'"});
}

TEST_CASE("why: a game with no Python is whole and shows its C++")
{
    Game game = game_named("target");
    std::erase_if(game.files, [](const EmbeddedFile& file) { return file.name == "rules.py"; });
    CHECK(faults_in_game(game).empty());
    for (const Listing& function : functions_of(game)) {
        CHECK(on_screen(function.lines(Language::python)) == on_screen(function.cpp));
    }
}

TEST_CASE("mistakes: with strict edges a shot on an edge is told the way into the target")
{
    const auto hints_at = [](const char* input) {
        Scenario run = play_example(
            fresh_scenario(game_named("target"), 1),
            {{{"target_x", -10}, {"target_y", 240}, {"target_size", 30}}, {}, {input}});
        choose_mistake(run, "strict_edges");
        return final_moment(run).report.hints;
    };
    CHECK(hints_at("fire 90 8") == std::vector<std::string>{"Use more force"});
    CHECK(hints_at("fire 90 9") == std::vector<std::string>{"Use less force"});
}

TEST_SUITE_END();
