#include "target/testing/reading/hint.h"

#include <algorithm>
#include <set>

namespace hitlab::target {
namespace {

constexpr int same = 1;
constexpr int opposite = -1;

// The small words tell whether a clause asks for its amount ("use a big angle") or for the opposite
// ("too big an angle").
struct Wording {
    std::set<Sense> small_words;
    int wanted;
    Certainty certainty = Certainty::certain;
};

// For a clause with "more" or "less".
const std::vector<Wording> comparisons{
    // more force
    {{}, same},
    // use more force
    {{Sense::urge}, same},
    // you used more force than needed
    {{Sense::excess}, opposite},
    // what you need is more force
    {{Sense::urge, Sense::is}, same, Certainty::likely},
    // the angle must be greater than 63
    {{Sense::urge, Sense::than}, same, Certainty::likely},
    // angle greater than the target's
    {{Sense::than}, opposite, Certainty::likely},
};

// For a clause with only "big" or "small".
const std::vector<Wording> descriptions{
    // the angle is too low
    {{Sense::too}, opposite},
    // not enough force
    {{Sense::negation, Sense::enough}, same},
    // do not use too much force
    {{Sense::negation, Sense::too, Sense::urge}, opposite},
    // not so hard
    {{Sense::negation, Sense::too}, opposite, Certainty::likely},
    // do not use a big angle
    {{Sense::negation, Sense::urge}, opposite, Certainty::likely},
    // the angle is low
    {{Sense::is}, opposite, Certainty::likely},
    // use a big angle
    {{Sense::urge}, same, Certainty::likely},
};

int sign_in(const Clause& clause, Sense up, Sense down)
{
    return (has(clause, up) ? 1 : 0) - (has(clause, down) ? 1 : 0);
}

// 1 for more, -1 for less, and 0 if it cannot be told. "Less gentle" is more.
int amount_in(const Clause& clause)
{
    if (has_any(clause, {Sense::more, Sense::less})) {
        const bool is_turned =
            std::ranges::adjacent_find(clause, [](Sense one, Sense next) {
                return (one == Sense::more || one == Sense::less) && next == Sense::small;
            }) != clause.end();
        return sign_in(clause, Sense::more, Sense::less) * (is_turned ? opposite : same);
    }
    if (has(clause, Sense::small)) { // "much too low"
        return has(clause, Sense::big) && !has(clause, Sense::too) ? 0 : -1;
    }
    return has_any(clause, {Sense::big, Sense::enough}) ? 1 : 0;
}

const Wording* wording_of(const Clause& clause)
{
    std::set<Sense> small_words;
    bool is_past_the_comparison = false;
    for (const Sense sense : clause) {
        is_past_the_comparison =
            is_past_the_comparison || sense == Sense::more || sense == Sense::less;
        if (has_any({sense}, {Sense::urge, Sense::too, Sense::enough, Sense::negation, Sense::than,
                              Sense::excess}) ||
            (sense == Sense::is && !is_past_the_comparison)) { // as in "more force is needed"
            small_words.insert(sense);
        }
    }
    // In a complaint the verb says nothing: "you are using too much force".
    if (has_any(clause, {Sense::too, Sense::enough, Sense::excess})) {
        small_words.erase(Sense::is);
        if (!has(clause, Sense::negation) || !has(clause, Sense::too)) {
            small_words.erase(Sense::urge);
        }
    }
    const std::vector<Wording>& wordings =
        has_any(clause, {Sense::more, Sense::less}) ? comparisons : descriptions;
    const auto found = std::ranges::find(wordings, small_words, &Wording::small_words);
    return found == wordings.end() ? nullptr : &*found;
}

Certainty certainty_of(const Clause& clause)
{
    if (has_any(clause, {Sense::unknown, Sense::slip, Sense::question, Sense::plus, Sense::minus,
                         Sense::target, Sense::place, Sense::vague, Sense::fine, Sense::hit,
                         Sense::win, Sense::miss, Sense::refusal, Sense::through, Sense::between,
                         Sense::choice, Sense::colour, Sense::name})) {
        return Certainty::likely;
    }
    return has_any(clause, {Sense::angle, Sense::force, Sense::aim}) ? Certainty::certain
                                                                     : Certainty::unnamed;
}

std::optional<Way> way_to_more_of(const Clause& clause)
{
    if (names_a_control(clause)) {
        return has(clause, Sense::angle) && has(clause, Sense::force)
                   ? std::nullopt
                   : std::optional(has(clause, Sense::angle) ? Way::greater_angle
                                                             : Way::more_force);
    }
    const bool is_chatter = has_any(clause, {Sense::unknown, Sense::target, Sense::miss}) &&
                            !has_any(clause, {Sense::urge, Sense::too});
    if (is_chatter || !has_any(clause, {Sense::height, Sense::reach})) {
        return std::nullopt;
    }
    return has(clause, Sense::height) ? Way::higher : Way::farther;
}

// In Way, each is followed by its opposite.
Way turned(Way way, int wanted)
{
    return wanted > 0 ? way : static_cast<Way>(static_cast<int>(way) + 1);
}

std::optional<Hint> hint_of_an_amount(const Clause& clause)
{
    const std::optional<Way> way = way_to_more_of(clause);
    const Wording* wording = wording_of(clause);
    if (way && wording != nullptr && amount_in(clause) != 0) {
        return Hint{turned(*way, amount_in(clause) * wording->wanted),
                    std::min(wording->certainty, certainty_of(clause))};
    }
    if (const int sign = sign_in(clause, Sense::plus, Sense::minus);
        way && sign != 0 && !has_an_amount(clause) &&
        !has_any(clause, {Sense::is, Sense::negation})) {
        return Hint{turned(*way, sign), Certainty::likely}; // "Change the angle by +7"
    }
    return std::nullopt;
}

Hint hint_of_a_side(const Clause& clause)
{
    const int named = sign_in(clause, Sense::left, Sense::right);
    if (named == 0 || has_any(clause, {Sense::negation, Sense::unknown}) ||
        !has_any(clause, {Sense::too, Sense::urge})) {
        return {Way::told_where, Certainty::likely};
    }
    return {turned(Way::left, named * (has(clause, Sense::too) ? opposite : same)),
            certainty_of(clause)};
}

} // namespace

std::optional<Hint> hint_in(const Clause& clause)
{
    if (has_any(clause, {Sense::left, Sense::right}) && !has(clause, Sense::force)) {
        return hint_of_a_side(clause);
    }
    if (const std::optional<Hint> found = hint_of_an_amount(clause)) {
        return found;
    }
    if (!names_a_control(clause) && has_any(clause, {Sense::target, Sense::miss}) &&
        has_any(clause, {Sense::place, Sense::height, Sense::small})) {
        return Hint{Way::told_where, Certainty::likely};
    }
    return std::nullopt;
}

} // namespace hitlab::target
