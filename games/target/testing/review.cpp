#include "target/testing/review.h"

#include "kit/canvas.h"
#include "kit/number_text.h"
#include "target/testing/findings.h"

#include <cstdlib>

namespace hitlab::target {
namespace {

constexpr std::size_t most_sentences = 5;

// The overlays need the launcher at the origin, and the target where the tests found it.
bool fits_the_overlays(const Board& board, const Record& picture)
{
    return board.target && board.launcher == Point{} &&
           std::ranges::any_of(boxes_among(picture.standing()),
                               [&](Box box) { return is_same_box(box, *board.target); });
}

void add_overlays(Review& review, TargetRound round, std::optional<Verdict> right)
{
    const auto shared = std::make_shared<const TargetRound>(std::move(round));
    review.round = shared;
    review.overlays = {overlay::distance, overlay::aim, overlay::bands, overlay::wedge,
                       overlay::ring};
    review.draw = [shared, right](Canvas& canvas, const Scene& scene) {
        shared->draw_overlays(canvas, scene);
        if (right) {
            shared->draw_right_shot(canvas, *right);
        }
    };
}

void add_its_words(Report& report, const Attempt& attempt)
{
    report.message = attempt.said.empty() ? "" : attempt.said.front().text;
    report.hints.clear();
    for (std::size_t index = 1; index < std::min(attempt.said.size(), most_sentences); ++index) {
        report.hints.push_back(attempt.said[index].text);
    }
    report.fields.clear();
}

std::string right_answer_to(const Attempt& attempt, Outcome found)
{
    const Board& board = *attempt.board;
    if (found == finding::wrong_shot) {
        return "The shot should end at " + rounded(board.end_of(attempt.aim)) + ".";
    }
    if (!board.target || found == finding::crash) {
        return "";
    }
    const Report right = right_round(board, attempt.aim).report();
    std::string words = "The right answer: " + right.message;
    for (const std::string& hint : right.hints) {
        words += " " + hint + ".";
    }
    return words;
}

} // namespace

std::optional<Aim> aim_answered(const Dialogue& dialogue, std::span<const Exchange> exchanges)
{
    const std::vector<Question>& questions = dialogue.questions;
    if (!dialogue.is_complete() || exchanges.size() < dialogue.replies_to_aim()) {
        return std::nullopt;
    }
    Aim aim;
    for (std::size_t index = 0; index < dialogue.replies_to_aim(); ++index) {
        const std::string& text = exchanges[index].reply.text;
        const Role role = questions[index].role;
        char* rest = nullptr;
        const double first = std::strtod(text.c_str(), &rest);
        aim.angle = role == Role::angle || role == Role::both ? first : aim.angle;
        aim.force = role == Role::force ? first : aim.force;
        if (role == Role::both && *rest != '\0') {
            aim.force = std::strtod(rest + 1, nullptr);
        }
    }
    if (!std::isfinite(aim.angle + aim.force)) {
        return std::nullopt;
    }
    const Script script = dialogue.script_for(aim, 1);
    for (std::size_t index = 0; index < exchanges.size(); ++index) {
        const auto asks_to_aim = [&](const Question& question) {
            return question.role != Role::other && question.is_asked_by(exchanges[index].question);
        };
        if (index < questions.size() ? exchanges[index].reply.text != script.replies[index].text
                                     : std::ranges::any_of(questions, asks_to_aim)) {
            return std::nullopt;
        }
    }
    return aim;
}

Review review_of_the_board(const Board& board, const Record& picture)
{
    Review review{.verdict = Verdict{outcome::ready}};
    if (fits_the_overlays(board, picture)) {
        add_overlays(review, {board.field, board.force_factor}, std::nullopt);
        review.report = review.round->report();
    }
    return review;
}

Review review_of_a_shot(const Attempt& attempt, const Dialogue& dialogue, const Record& picture)
{
    const Board& board = *attempt.board;
    const auto [theirs, right] = verdicts_of(attempt, dialogue);
    Review review{.moves = {{.values = {attempt.aim.angle, attempt.aim.force}}},
                  .theirs = {theirs},
                  .right = {right},
                  .verdict = theirs};
    const bool has_flown = attempt.flight && !attempt.is_refused;
    if (has_flown && fits_the_overlays(board, picture)) {
        const Shot shot{attempt.aim.angle, distance_between({}, attempt.flight->end),
                        theirs.spot.value_or(Point{})};
        add_overlays(review, {board.field, board.force_factor, shot, theirs}, right);
        review.report = review.round->report();
    } else if (fits_the_overlays(board, picture)) {
        add_overlays(review, {board.field, board.force_factor}, right);
    } else if (has_flown) {
        review.report.detail = "It ended at " + rounded(attempt.flight->end) + ".";
    }
    add_its_words(review.report, attempt);
    if (review.is_wrong()) {
        review.right_answer = right_answer_to(attempt, finding_of(attempt, dialogue));
    }
    return review;
}

} // namespace hitlab::target
