#include "target/testing/judges.h"

#include "kit/number_text.h"
#include "target/testing/advice.h"

namespace hitlab::target {
namespace {

Judgement not_concerned()
{
    return {TestStatus::skipped};
}

std::string line_or_it(int line)
{
    return line > 0 ? "line " + std::to_string(line) : "it";
}

std::string quoting(const Sentence& sentence)
{
    return line_or_it(sentence.line) + " says " + in_quotes(sentence.text);
}

// Unclear, if any sentence is one that `matters`.
template <typename Matters>
std::optional<Judgement> unread_among(const Attempt& attempt, Matters matters)
{
    Judgement judgement{TestStatus::unclear};
    for (const Sentence& sentence : attempt.said) {
        if (sentence.meaning->clarity == Clarity::understood || !matters(*sentence.meaning)) {
            continue;
        }
        if (judgement.unread.empty()) {
            judgement.explanation = quoting(sentence) + ", and Hitlab cannot tell what that means.";
            judgement.got = sentence.text;
            judgement.line = sentence.line;
        }
        judgement.unread.push_back(&sentence);
    }
    return judgement.unread.empty() ? std::nullopt : std::optional(judgement);
}

// Rounded, but never so far that it seems to be on an edge when it is not.
std::string place_in_words(Point end, Box box)
{
    const Point centre = centre_of(box);
    const auto near_edge = [](double value, double edge) {
        return std::abs(value - edge) < dust ? rounded(edge) : apart_from(value, edge);
    };
    return "(" + near_edge(end.x, end.x < centre.x ? box.left : box.right) + ", " +
           near_edge(end.y, end.y < centre.y ? box.bottom : box.top) + ")";
}

Judgement wrong_verdict(const Attempt& attempt, Landing landing, const Sentence* sentence)
{
    const bool is_hit = landing != Landing::outside;
    std::string where = is_hit ? "inside the target" : "outside the target";
    if (landing == Landing::edge) {
        where = "exactly on the target's edge, which counts as a hit";
    }
    return {.status = TestStatus::fail,
            .explanation =
                "the shot ends at " +
                place_in_words(attempt.flight.value().end, attempt.board->target.value()) + ", " +
                where + ", but " +
                (sentence != nullptr ? quoting(*sentence) : "it says nothing of a hit") + ".",
            .expected = is_hit ? "hit" : "miss",
            .got = is_hit ? "miss" : "hit",
            .line = sentence != nullptr ? sentence->line : 0};
}

const Sentence* call_of_hit(const Attempt& attempt)
{
    const Sentence* hit = attempt.saying(&Meaning::hit);
    const bool is_overruled =
        hit != nullptr && hit->meaning->is_learnt && attempt.saying(&Meaning::miss) != nullptr;
    return is_overruled ? nullptr : hit;
}

bool needs_a_hint(const Attempt& attempt)
{
    return landing_of(attempt) == Landing::outside && call_of_hit(attempt) == nullptr &&
           !attempt.board->hit_angles.empty();
}

std::optional<std::string> why_sentence_is_false(const Meaning& meaning, const Attempt& attempt)
{
    std::optional<std::string> first;
    for (const Way way : meaning.ways) {
        const std::optional<std::string> reason = why_false(way, attempt);
        if (!reason && meaning.offers_a_choice) {
            return std::nullopt;
        }
        first = first ? first : reason;
    }
    return first;
}

} // namespace

std::string in_quotes(std::string_view text)
{
    constexpr std::string_view space = " \t\r\n";
    constexpr std::size_t longest = 200;
    text.remove_prefix(std::min(text.find_first_not_of(space), text.size()));
    text = text.substr(0, text.find_last_not_of(space) + 1);
    if (text.size() > longest) {
        const std::size_t gap = text.rfind(' ', longest);
        return '"' + std::string(text.substr(0, std::min(gap, longest))) + "...\"";
    }
    return '"' + std::string(text) + '"';
}

Judgement judge_run(const Attempt& attempt)
{
    if (attempt.is_refused || attempt.ending == Ending::not_run) {
        return not_concerned();
    }
    if (attempt.ran_through()) {
        return {};
    }
    const int line = attempt.problem_line;
    const bool is_ours = attempt.ending == Ending::unsupported;
    return {.status = is_ours ? TestStatus::unclear : TestStatus::fail,
            .explanation = (line > 0 ? "it stops at line " + std::to_string(line) : "it stops") +
                           ": " + attempt.problem + (attempt.problem.ends_with('?') ? "" : ".") +
                           (is_ours ? " This need not be a fault. Test a copy without it." : ""),
            .expected = "no error",
            .got = attempt.problem,
            .line = line};
}

Judgement judge_shot(const Attempt& attempt)
{
    if (!attempt.ran_through()) {
        return not_concerned();
    }
    if (attempt.went_where_aimed()) {
        return {};
    }
    const Board& board = *attempt.board;
    const std::string expected = rounded(board.end_of(attempt.aim));
    const std::string should = " It should end at " + expected + ", which is " +
                               rounded(attempt.aim.force * board.force_factor) +
                               " along that angle from " + rounded(board.launcher) + ".";
    if (!attempt.flight) {
        return {TestStatus::fail, "it draws no shot." + should, expected, "no shot"};
    }
    const Flight& flight = *attempt.flight;
    const std::string from =
        is_same_place(flight.start, board.launcher) ? "" : " from " + rounded(flight.start);
    return {TestStatus::fail,
            line_or_it(flight.line) + " sends the shot" + from + " to " + rounded(flight.end) +
                "." + should,
            expected, rounded(flight.end), flight.line};
}

Judgement judge_verdict(const Attempt& attempt)
{
    const Landing landing = landing_of(attempt);
    const Sentence* hit = call_of_hit(attempt);
    if (landing == Landing::outside) {
        return hit == nullptr ? Judgement{} : wrong_verdict(attempt, landing, hit);
    }
    if (landing != Landing::disputed && hit != nullptr) {
        return {};
    }
    if (landing != Landing::inside && (edges_under(attempt) & attempt.board->open_edges).none()) {
        return not_concerned();
    }
    if (const Sentence* miss = attempt.saying(&Meaning::miss)) {
        return wrong_verdict(attempt, landing, miss);
    }
    // A program with a hit message of its own has simply not said it here.
    const auto could_mean_hit = [&](const Meaning& meaning) {
        return meaning.ways.empty() && !attempt.board->has_said_hit;
    };
    return unread_among(attempt, could_mean_hit)
        .value_or(
            wrong_verdict(attempt, landing, attempt.said.empty() ? nullptr : &attempt.said.back()));
}

Judgement judge_hint_given(const Attempt& attempt)
{
    if (!needs_a_hint(attempt)) {
        return not_concerned();
    }
    if (!attempt.ways().empty()) {
        return {};
    }
    if (auto unclear =
            unread_among(attempt, [](const Meaning& meaning) { return !meaning.is_constant; })) {
        return *unclear;
    }
    const Sentence* last = nullptr;
    for (const Sentence& sentence : attempt.said) {
        last = sentence.meaning->is_constant && !sentence.meaning->miss ? last : &sentence;
    }
    return {.status = TestStatus::fail,
            .explanation = "the shot misses, " +
                           (last != nullptr ? "and " + quoting(*last) + ", " : "") +
                           "but no hint says which way to change the angle or the force.",
            .expected = "a hint with a direction",
            .got = last != nullptr ? last->text : "nothing",
            .line = last != nullptr ? last->line : 0};
}

Judgement judge_hint_true(const Attempt& attempt)
{
    if (!needs_a_hint(attempt)) {
        return not_concerned();
    }
    for (const Sentence& sentence : attempt.said) {
        if (const auto reason = why_sentence_is_false(*sentence.meaning, attempt)) {
            return {TestStatus::fail, quoting(sentence) + ". " + *reason, *reason, sentence.text,
                    sentence.line};
        }
    }
    const bool has_hint = !attempt.ways().empty();
    const auto could_be_a_hint = [has_hint](const Meaning& meaning) {
        return !meaning.is_constant && meaning.ways.empty() &&
               (!has_hint || meaning.clarity == Clarity::doubtful);
    };
    return unread_among(attempt, could_be_a_hint)
        .value_or(has_hint ? Judgement{} : not_concerned());
}

} // namespace hitlab::target
