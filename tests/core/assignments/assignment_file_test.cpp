#include "catalog.h"
#include "core/files/document.h"
#include "core/model/open_assignment.h"

#include <doctest/doctest.h>

using namespace hitlab;

namespace {

std::string refusal_of_the_assignment(const std::string& text)
{
    try {
        parse_assignment(text, all_games());
    } catch (const BadInput& error) {
        return error.what();
    }
    return "(it was accepted)";
}

} // namespace

TEST_SUITE_BEGIN("core");

TEST_CASE("assignment files: format 1 of a game opens whole")
{
    const SharedAssignment own =
        open_assignment(HITLAB_FIXTURES "/assignments/game-format-1.toml", all_games());
    CHECK(own->game().id == "numbers");
    CHECK(own->game().title == "Práctica 4");
    CHECK(own->file.task == "Pulsa los números.");
    CHECK_FALSE(own->file.shows_changes);
    CHECK(own->file.demands.value_of("count") == 8);
    CHECK(own->file.demands.terms.size() == 8);
    CHECK(own->file.demands.terms.at("window_height") == TermValue(300));
    CHECK(own->file.points == Points{{"order", 3}, {"clear", 0.5}});
    CHECK(own->game().assignment->tests.at(10).title ==
          "Correcto is green and Incorrecto is red, with the count");
}

TEST_CASE("assignment files: format 1 of a model opens whole, and is written back the same")
{
    const AssignmentFile file = parse_assignment(
        read_file(HITLAB_FIXTURES "/assignments/model-format-1.toml"), all_games());
    const std::string written = assignment_toml(file);
    for (const AssignmentFile& each : {file, parse_assignment(written, all_games())}) {
        const ModelCase& one = each.model->cases.at(0);
        CHECK(each.model->free == Freedoms{Freedom::words});
        CHECK(each.points == Points{{"draws", 2}});
        CHECK(one.inputs == std::vector<std::string>{"7", "click 2 3"});
        CHECK(one.results.printed.at(0).role == Printed::prompt);
        CHECK(one.results.sketch.window->bottom_right == Point{12, 0});
        REQUIRE(one.results.sketch.shapes.size() == 8); // the two strokes are shapes of their own
        CHECK(one.results.sketch.shapes[6].shape.points == std::vector<Point>{{11, 9}, {11, 7}});
        CHECK(one.results.sketch.shapes[6].shape.style.is_round);
        CHECK(one.results.sketch.shapes[4].shape.style.width == 5);
        CHECK(one.results.sketch.shapes[2].shape.fill == "#00aa00");
        CHECK(one.results.sketch.shapes[7].shape.style.lettering.anchor == Anchor::bottom);
    }
}

TEST_CASE("assignment files: what is saved from a game demands only what was changed")
{
    for (const Game& game : all_games()) {
        CAPTURE(game.id);
        Settings settings(game.settings);
        const Parameter& first = game.settings.front();
        settings.set({first.id, first.start + 1});
        const std::string text = assignment_toml(game, settings);
        const AssignmentFile file = parse_assignment(text, all_games());
        CHECK(is_an_assignment(text));
        CHECK(file.demands.value_of(first.id) == first.start + 1);
        CHECK(file.demands.settings.size() == 1);
        CHECK(file.demands.terms.empty());
        CHECK(file.points.empty());
        for (const Term& term : game.assignment->terms) {
            CHECK(text.find("\n" + std::string(term.id) + " = ") != std::string::npos);
        }
        const SharedAssignment own = assignment_from(text, "a.toml", all_games());
        CHECK(std::ranges::equal(own->game().assignment->tests, game.assignment->tests, {},
                                 &Test::title, &Test::title));
    }
}

TEST_CASE("assignment files: each slip is named, with its line")
{
    const std::string numbers = "game = 'numbers'\n[assignment]\n";
    const std::vector<std::pair<std::string, std::string>> slips{
        {"title = 'Lab'", "game is missing"},
        {"game = 'numbers'\ntitel = 'Lab'", "line 2: unknown key 'titel'; did you mean 'title'?"},
        {"format = 2\nwhatever = 1", "newer format"},
        {"game = 'numbers'\ncount = 8", "line 2: count is a setting"},
        {"game = 'numbers'\nshow_changes = 'no'", "line 2: show_changes must be true or false"},
        {numbers + "message = 'bonk'", "line 3: unknown key 'message'"},
        {numbers + "window_width = 400.5", "line 3: window_width"},
        {numbers + "show_changes = false", "line 3: show_changes belongs at the top"},
        {numbers + "good_text = 'Oops ({})'", "good_text needs a word"},
        {numbers + "good_text = 'Bien {n}'", "good_text takes one {}"},
        {numbers + "start_text = 'Clic {}'", "start_text has no figure"},
        {numbers + "window_height = 100\n[settings]\nmargin = 50", "the margin leaves no room"},
        {numbers + "[points]\nordre = 1", "line 4: unknown test 'ordre'; did you mean 'order'?"},
        {numbers + "[points]\norder = -1", "line 4: points"},
        {numbers + "[says]\nHola = 'hit'", "line 4: numbers has no sentences"},
        {"game = 'target'\n[assignment]\nwindow_width = 400", "line 3: target has no keys"},
        {"game = 'target'\n[says]\n'Más' = 'more forse'", "line 3: unknown meaning"},
        {"game = 'klunk'\n[assignment]\nfewest_moves = 11", "is more than most_moves (10)"},
        {"game = 'model'\n[assignment]", "no [[case]]"},
        {"game = 'model'\n[[case]]\nshapes = [{ form = 'line', points = [1, 2] }]",
         "line 3: points needs"}};
    for (const auto& slip : slips) {
        const std::string refusal = refusal_of_the_assignment(slip.first);
        CHECK_MESSAGE(refusal.find(slip.second) != std::string::npos,
                      slip.first << ": " << refusal);
    }
    CHECK(refusal_of_the_assignment("\xEF\xBB\xBFGame = 'Target'\r\n") == "(it was accepted)");
}

TEST_CASE("assignment files: one is told from a scenario")
{
    CHECK(is_an_assignment("game = 'target'\n[assignment]\n"));
    CHECK_FALSE(is_an_assignment("game = 'target'\n[settings]\ntarget_x = 50"));
    CHECK_THROWS_WITH_AS(parse_document("game = 'target'\n[assignment]\n", all_games()),
                         doctest::Contains("--assignment"), BadInput);
}

TEST_SUITE_END();
