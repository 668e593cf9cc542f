#include "target/testing/judges.h"

#include "kit/number_text.h"
#include "target/testing/advice.h"

namespace hitlab::target {
namespace {

using Found = std::optional<Finding>;

std::string quoting(const Sentence& sentence)
{
    return line_or_it(sentence.line) + " says " + quote(sentence.text);
}

Finding doubt_about(const Sentence& sentence, const std::string& doubt)
{
    return {.explanation = quoting(sentence) + doubt,
            .got = sentence.text,
            .line = sentence.line,
            .kind = Finding::Kind::unclear,
            .unread = {sentence.text}};
}

// Unclear, if any sentence that was not fully understood is one that `matters`.
template <typename Matters>
Found unread_among(const Attempt& attempt, Matters matters)
{
    Found found;
    for (const Sentence& sentence : attempt.said) {
        if (sentence.meaning->clarity == Clarity::understood || !matters(*sentence.meaning)) {
            continue;
        }
        if (found) {
            found->unread.push_back(sentence.text);
        } else {
            found = doubt_about(sentence, ", and Hitlab cannot tell what that means.");
        }
    }
    return found;
}

bool varies(const Meaning& meaning)
{
    return !meaning.is_constant;
}

// Rounded, but never so far that it seems to be on an edge when it is not.
std::string place_in_words(Point end, Box box)
{
    const Point centre = centre_of(box);
    const auto near_edge = [](double value, double edge) {
        return std::abs(value - edge) < rounding_error ? rounded(edge) : apart_from(value, edge);
    };
    return "(" + near_edge(end.x, end.x < centre.x ? box.left : box.right) + ", " +
           near_edge(end.y, end.y < centre.y ? box.bottom : box.top) + ")";
}

Finding wrong_verdict(const Attempt& attempt, Landing landing, const Sentence* sentence)
{
    const bool is_hit = landing != Landing::outside;
    std::string where = is_hit ? "inside the target" : "outside the target";
    if (landing == Landing::edge) {
        where = "exactly on the target's edge, which counts as a hit";
    }
    return {.explanation =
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

bool was_played(const Attempt& attempt)
{
    return !attempt.is_refused && attempt.ending != Ending::not_run;
}

Found look_at_the_run(const Attempt& attempt)
{
    if (attempt.ran_through()) {
        return std::nullopt;
    }
    return trouble_in({.ending = attempt.ending,
                       .problem = attempt.problem,
                       .problem_line = attempt.problem_line});
}

Found look_at_the_shot(const Attempt& attempt)
{
    if (attempt.went_where_aimed()) {
        return std::nullopt;
    }
    const Board& board = *attempt.board;
    const std::string expected = rounded(board.end_of(attempt.aim));
    const std::string should = " It should end at " + expected + ", which is " +
                               rounded(attempt.aim.force * board.force_factor) +
                               " along that angle from " + rounded(board.launcher) + ".";
    if (!attempt.flight) {
        return Finding{"it draws no shot." + should, expected, "no shot"};
    }
    const Flight& flight = *attempt.flight;
    const std::string from =
        is_same_place(flight.start, board.launcher) ? "" : " from " + rounded(flight.start);
    return Finding{line_or_it(flight.line) + " sends the shot" + from + " to " +
                       rounded(flight.end) + "." + should,
                   expected, rounded(flight.end), flight.line};
}

bool has_a_sure_verdict(const Attempt& attempt)
{
    const Landing landing = landing_of(attempt);
    return landing == Landing::edge
               ? call_of_hit(attempt) != nullptr ||
                     (edges_under(attempt) & attempt.board->edges_called_misses).any()
               : landing != Landing::disputed;
}

// A miss message beside the hit message, as when an `else` is missing. "We miss you" is not one.
const Sentence* plain_call_of_miss(const Attempt& attempt)
{
    const auto found = std::ranges::find_if(attempt.said, [](const Sentence& sentence) {
        const Meaning& meaning = *sentence.meaning;
        return meaning.is_the_only_miss_message && meaning.clarity == Clarity::understood &&
               has_word(sentence.text, "missed") && !meaning.offers_a_choice &&
               sentence.text.find_first_of("0123456789?") == std::string::npos;
    });
    return found == attempt.said.end() ? nullptr : &*found;
}

Found look_at_the_verdict(const Attempt& attempt)
{
    const Landing landing = landing_of(attempt);
    const Sentence* hit = call_of_hit(attempt);
    if (landing == Landing::outside) {
        return hit == nullptr ? Found() : wrong_verdict(attempt, landing, hit);
    }
    if (const Sentence* miss =
            hit != nullptr ? plain_call_of_miss(attempt) : attempt.saying(&Meaning::miss)) {
        return wrong_verdict(attempt, landing, miss);
    }
    if (hit != nullptr) {
        return std::nullopt;
    }
    // A program with a hit message of its own has simply not said it here.
    const auto could_mean_hit = [&](const Meaning& meaning) {
        return meaning.ways.empty() && !attempt.board->has_said_hit;
    };
    return unread_among(attempt, could_mean_hit)
        .value_or(
            wrong_verdict(attempt, landing, attempt.said.empty() ? nullptr : &attempt.said.back()));
}

Found look_for_a_hint(const Attempt& attempt)
{
    if (!attempt.ways().empty()) {
        return std::nullopt;
    }
    const Sentence* last = nullptr;
    for (const Sentence& sentence : attempt.said) {
        last = sentence.meaning->is_constant && !sentence.meaning->miss ? last : &sentence;
    }
    return unread_among(attempt, varies)
        .value_or(Finding{"the shot misses, " +
                              (last != nullptr ? "and " + quoting(*last) + ", " : "") +
                              "but no hint says which way to change the angle or the force.",
                          "a hint with a direction", last != nullptr ? last->text : "nothing",
                          last != nullptr ? last->line : 0});
}

Found look_for_a_hint_to_follow(const Attempt& attempt)
{
    const Range forces = attempt.board->forces;
    const bool is_top = attempt.aim.force == forces.to;
    const Way no_way = is_top ? Way::more_force : Way::less_force;
    if ((!is_top && attempt.aim.force != forces.from) || attempt.ways() != std::set{no_way}) {
        return std::nullopt;
    }
    const Sentence& hint = *std::ranges::find_if(
        attempt.said, [](const Sentence& each) { return !each.meaning->ways.empty(); });
    const std::string why = std::string(", but that is the ") + (is_top ? "top" : "lowest") +
                            " force, so the hint cannot be followed.";
    if (hint.meaning->ways.at(no_way) != Certainty::certain) {
        return doubt_about(hint, ". That may be about the force" + why);
    }
    return unread_among(attempt, varies)
        .value_or(Finding{quoting(hint) + why + " This miss gets no other.",
                          "a hint that can be followed", hint.text, hint.line});
}

// The hints of one sentence that point away from every hit, each with the reason.
std::map<Way, std::string> false_ways_of(const Meaning& meaning, const Attempt& attempt)
{
    std::map<Way, std::string> reasons;
    for (const auto& [way, certainty] : meaning.ways) {
        if (const std::optional<std::string> reason = why_false(way, attempt)) {
            reasons[way] = *reason;
        } else if (meaning.offers_a_choice) {
            return {};
        }
    }
    return reasons;
}

// Beside a true hint, words that only might be about the shot are chatter, and change nothing.
Found look_at_the_hints(const Attempt& attempt)
{
    const bool has_a_true_one =
        std::ranges::any_of(attempt.ways(), [&](Way way) { return !why_false(way, attempt); });
    Found doubt;
    for (const Sentence& sentence : attempt.said) {
        for (const auto& [way, reason] : false_ways_of(*sentence.meaning, attempt)) {
            const Certainty certainty = sentence.meaning->ways.at(way);
            if (certainty == Certainty::certain) {
                return Finding{quoting(sentence) + ". " + reason, reason, sentence.text,
                               sentence.line};
            }
            if (!has_a_true_one || certainty == Certainty::unnamed || is_about_a_control(way)) {
                doubt = doubt_about(
                    sentence,
                    ". Hitlab is not sure what that means, but it seems to point the wrong way. " +
                        reason);
            }
        }
    }
    const auto could_be_a_hint = [has_a_true_one](const Meaning& meaning) {
        return varies(meaning) && meaning.ways.empty() &&
               (!has_a_true_one || meaning.clarity == Clarity::doubtful);
    };
    return doubt ? doubt : unread_among(attempt, could_be_a_hint);
}

} // namespace

const Judge judge_run{was_played, look_at_the_run};
const Judge judge_shot{[](const Attempt& attempt) { return attempt.ran_through(); },
                       look_at_the_shot};
const Judge judge_verdict{has_a_sure_verdict, look_at_the_verdict};
const Judge judge_hint_given{needs_a_hint, look_for_a_hint};
const Judge judge_hint_can_be_followed{needs_a_hint, look_for_a_hint_to_follow};
const Judge judge_hint_true{needs_a_hint, look_at_the_hints};

} // namespace hitlab::target
