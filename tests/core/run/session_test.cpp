#include "catalog.h"
#include "core/files/document.h"
#include "core/run/session.h"
#include "kit/bad_input.h"
#include "support/player.h"

#include <doctest/doctest.h>

using namespace hitlab;
using namespace hitlab::tests;

namespace {

GameSession session_on(const std::string& toml)
{
    const auto document = std::make_shared<const Document>(parse_document(toml, all_games()));
    GameSession session(document->at(0).scenario);
    if (!document->steps.empty()) {
        session.begin_step({document, 0});
    }
    return session;
}

const std::string question =
    "game='klunk'\n[[step]]\nask='Where?'\nmistake='y_flipped'\ninputs=['right','up']";

} // namespace

TEST_SUITE_BEGIN("core");

TEST_CASE("session: a held question has no verdict in its view until it is revealed")
{
    GameSession session = session_on(question);
    const View held = session.view();
    CHECK(held.held.has_value());
    CHECK_FALSE(held.answer.has_value());
    CHECK_FALSE(held.first_difference.has_value());
    CHECK_FALSE(held.row(1).verdict.has_value());
    CHECK(held.checks().empty());
    CHECK_THROWS_AS(session.play({}), BadInput);

    session.step_forward();
    CHECK(session.view().answer.value().message == "Moved to (50, -50)");
    CHECK(session.view().right_answer.value().message == "Moved to (50, 50)");
    CHECK(session.view().first_difference == 1);
}

TEST_CASE("session: a shot on its way has no verdict in its view")
{
    GameSession session = session_on("game='target'");
    session.play({.values = {67, 9.5}}); // 285 px at 250 px a second
    session.advance_to(0.57);
    CHECK(session.view().scene.progress == about(0.5));
    CHECK_FALSE(session.view().answer.has_value());
    session.advance_to(1.2);
    CHECK(session.view().answer.value().message == "Target hit!");
    CHECK(session.next_change() == never);
}

TEST_CASE("session: a mystery's view holds only what the program would print")
{
    const View view = session_on("game='target'\nmystery=1\ninputs=['fire 200 5']").view();
    CHECK(view.answer.value().message == "Target hit!");
    CHECK(view.answer->detail.empty());
    CHECK(view.answer->readings.empty());
    CHECK(view.mistake == nullptr);
    CHECK(view.right_round == nullptr);
    CHECK_FALSE(view.first_difference.has_value());
    CHECK_FALSE(view.row(0).right.has_value());
    CHECK_FALSE(view.row(0).verdict.value().distance.has_value());
}

TEST_CASE("session: ending a lesson takes its mistake and its question away")
{
    GameSession session = session_on(question);
    session.end_lesson();
    CHECK(session.view().mistake == nullptr);
    CHECK(session.view().answer.value().message == "Moved to (50, 50)");

    GameSession other = session_on(question);
    other.set_mistake(&other.game().mistakes.front()); // the student's own choice
    other.end_lesson();
    CHECK(other.view().mistake == &other.game().mistakes.front());
}

TEST_CASE("session: a key that goes nowhere does not wind the clock back")
{
    GameSession session = session_on("game='numbers'\ninputs=['click 0 0 0']");
    session.advance_to(30);
    session.step_forward();
    session.seek(1);
    session.undo();
    session.redo();
    CHECK(session.times().now == 30);
}

TEST_CASE("session: guesses at a mystery are counted and undo does not take one back")
{
    GameSession session = session_on("game='target'");
    const std::vector<Mistake>& mistakes = session.game().mistakes;
    session.start_mystery(1); // or_for_and
    session.play({.values = {200, 5}});
    session.guess(mistakes[2]);
    CHECK(session.view().mystery == 1);
    CHECK(session.guesses()->ruled_out_by == Input{.values = {200, 5}});
    CHECK(session.guesses()->actual == nullptr);
    session.undo();
    session.guess(mistakes[1]);
    CHECK(session.view().mistake == &mistakes[1]);
    session.undo();
    CHECK(session.guesses()->named.size() == 2);
    session.start_mystery(1);
    CHECK(session.guesses() == nullptr);
}

TEST_CASE("session: a replay that grows input by input equals one made afresh")
{
    GameSession session = session_on("game='klunk'\nmistake='two_edges'");
    for (int move = 0; move < 6; ++move) {
        session.play({.action = 2}); // left
    }
    CHECK(session.view().first_difference == 4);
    CHECK(session.view().answer.value().message == "Moved to (-300, 0)");
    CHECK(session.view().right_answer.value().message == "klunk!");
}

TEST_SUITE_END();
