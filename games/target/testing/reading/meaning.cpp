#include "target/testing/reading/meaning.h"

namespace hitlab::target {
namespace {

using Clause = Senses;
using Choices = std::initializer_list<Sense>;

// The place of the first of these senses, or the clause's size.
std::size_t place_of(const Clause& clause, Choices senses)
{
    return static_cast<std::size_t>(
        std::find_first_of(clause.begin(), clause.end(), senses.begin(), senses.end()) -
        clause.begin());
}

bool has_any(const Clause& clause, Choices senses)
{
    return place_of(clause, senses) < clause.size();
}

bool has_only(const Clause& clause, Choices senses)
{
    return std::all_of(clause.begin(), clause.end(),
                       [senses](Sense sense) { return has(senses, sense); });
}

bool has_amount(const Clause& clause)
{
    return has_any(clause, {Sense::more, Sense::less, Sense::big, Sense::small});
}

bool names_a_control(const Clause& clause)
{
    return has_any(clause, {Sense::angle, Sense::force});
}

// For lines without punctuation: "angle too low try more force".
bool starts_another(const Clause& clause, Sense next)
{
    if (next == Sense::urge) {
        return has_amount(clause) && !has(clause, Sense::than);
    }
    if (next == Sense::angle || next == Sense::force) {
        return names_a_control(clause) && has_amount(clause) && !has(clause, next);
    }
    if (next != Sense::more && next != Sense::less) {
        return false;
    }
    const bool is_complaint = has(clause, Sense::too) && has_amount(clause);
    return is_complaint ? clause.back() != Sense::reach
                        : names_a_control(clause) && has_any(clause, {Sense::more, Sense::less});
}

// "Increase the angle and the force" is two clauses, and the bare one borrows from the other.
void share_across_and(Clause& first, Clause& second)
{
    const auto borrow = [](Clause& bare, const Clause& whole) {
        if (bare.size() == 1 && names_a_control(bare) && names_a_control(whole)) {
            const Sense control = bare.front();
            bare = whole;
            std::replace(bare.begin(), bare.end(),
                         control == Sense::angle ? Sense::force : Sense::angle, control);
        }
    };
    borrow(first, second);
    borrow(second, first);
}

std::vector<Clause> clauses_of(const Senses& senses)
{
    constexpr std::array fillers{Sense::plain, Sense::hint, Sense::you};
    std::vector<Clause> clauses(1);
    std::vector<std::size_t> after_and;
    bool in_purpose = false; // "to go higher" is no advice of its own
    for (const Sense sense : senses) {
        const bool is_break = sense == Sense::pause || sense == Sense::also;
        in_purpose = sense == Sense::purpose || (in_purpose && !is_break && sense != Sense::urge);
        if (sense == Sense::purpose && clauses.back() == Clause{Sense::negation}) {
            clauses.back() = {Sense::negation, Sense::hit}; // "failed to hit"
        }
        if (is_break || (!in_purpose && starts_another(clauses.back(), sense))) {
            clauses.emplace_back();
        }
        if (sense == Sense::also) {
            after_and.push_back(clauses.size() - 1);
        } else if (!is_break && !in_purpose && !has(fillers, sense)) {
            clauses.back().push_back(sense);
        }
    }
    for (const std::size_t second : after_and) {
        share_across_and(clauses[second - 1], clauses[second]);
    }
    std::erase(clauses, Clause{});
    return clauses;
}

enum class Wanted { more, less, doubtful };

Wanted reversed(Wanted wanted)
{
    return wanted == Wanted::more ? Wanted::less : Wanted::more;
}

// "Use more force", but also "You used more force than needed".
Wanted wanted_by_comparison(const Clause& clause)
{
    if ((has(clause, Sense::more) && has(clause, Sense::less)) || has(clause, Sense::negation)) {
        return Wanted::doubtful;
    }
    const Wanted named = has(clause, Sense::more) ? Wanted::more : Wanted::less;
    const std::size_t place = place_of(clause, {Sense::more, Sense::less});
    if (place_of(clause, {Sense::too}) < place || has(clause, Sense::excess)) {
        return reversed(named);
    }
    if (place_of(clause, {Sense::urge}) < place) {
        return named;
    }
    const bool describes = place_of(clause, {Sense::is}) < place ||
                           has_any(clause, {Sense::than, Sense::miss, Sense::target});
    return describes && (has(clause, Sense::than) || !names_a_control(clause) ||
                         place_of(clause, {Sense::is}) < place)
               ? Wanted::doubtful
               : named;
}

// "Too much force", "not high enough", "the angle is low", "do not use so much force".
Wanted wanted_by_description(const Clause& clause)
{
    const bool denies = has(clause, Sense::negation);
    const Wanted named = has(clause, Sense::small) ? Wanted::less : Wanted::more;
    if (has(clause, Sense::small) && has(clause, Sense::big) && !has(clause, Sense::too)) {
        return Wanted::doubtful;
    }
    if (has(clause, Sense::enough)) {
        return denies ? named : Wanted::doubtful;
    }
    if (has(clause, Sense::too)) {
        return denies && !has(clause, Sense::urge) ? Wanted::doubtful : reversed(named);
    }
    if (has(clause, Sense::urge)) {
        return denies ? reversed(named) : Wanted::doubtful;
    }
    return has(clause, Sense::is) && !denies && !has_any(clause, {Sense::unknown, Sense::target})
               ? reversed(named)
               : Wanted::doubtful;
}

std::optional<Way> way_of_amount(const Clause& clause)
{
    const Wanted wanted = has_any(clause, {Sense::more, Sense::less})
                              ? wanted_by_comparison(clause)
                              : wanted_by_description(clause);
    const bool more = wanted == Wanted::more;
    if (wanted == Wanted::doubtful || (has(clause, Sense::angle) && has(clause, Sense::force))) {
        return std::nullopt;
    }
    if (has(clause, Sense::angle)) {
        return more ? Way::greater_angle : Way::smaller_angle;
    }
    if (has(clause, Sense::force)) {
        return more ? Way::more_force : Way::less_force;
    }
    if (has(clause, Sense::unknown) && !has_any(clause, {Sense::urge, Sense::too})) {
        return std::nullopt;
    }
    if (has(clause, Sense::height)) {
        return more ? Way::higher : Way::lower;
    }
    if (has(clause, Sense::reach)) {
        return more ? Way::farther : Way::nearer;
    }
    return std::nullopt;
}

Way way_of_side(const Clause& clause)
{
    const bool left = has(clause, Sense::left);
    if ((left && has(clause, Sense::right)) || has_any(clause, {Sense::negation, Sense::unknown})) {
        return Way::told_where;
    }
    if (has(clause, Sense::too)) {
        return left ? Way::right : Way::left;
    }
    if (has(clause, Sense::urge)) {
        return left ? Way::left : Way::right;
    }
    return Way::told_where;
}

// "Hit the target" is the game's name, and "You hit the ground" has an unknown word.
void read_verdict(const Clause& clause, bool says_who, Meaning& meaning)
{
    const bool denies = has(clause, Sense::negation);
    const bool is_title = !says_who && clause.back() == Sense::target;
    const bool is_plain_hit =
        has(clause, Sense::hit) && !is_title &&
        has_only(clause, {Sense::hit, Sense::target, Sense::it, Sense::is, Sense::number});
    meaning.hit = meaning.hit || is_plain_hit || (has(clause, Sense::win) && !denies);
    meaning.miss = meaning.miss || has(clause, denies ? Sense::hit : Sense::miss);
}

void doubt(Meaning& meaning, Clarity clarity)
{
    meaning.clarity = std::max(meaning.clarity, clarity);
}

void read_advice(const Clause& clause, Meaning& meaning)
{
    const bool is_amount =
        has_amount(clause) || (has(clause, Sense::enough) && has(clause, Sense::negation));
    if (has_any(clause, {Sense::left, Sense::right}) && !has(clause, Sense::force)) {
        meaning.ways.insert(way_of_side(clause));
    } else if (const auto way = is_amount ? way_of_amount(clause) : std::nullopt) {
        meaning.ways.insert(*way);
    } else if (!names_a_control(clause) && has_any(clause, {Sense::target, Sense::miss}) &&
               has_any(clause, {Sense::place, Sense::height, Sense::small})) {
        meaning.ways.insert(Way::told_where);
    } else if (is_amount || has(clause, Sense::place) ||
               (has(clause, Sense::urge) && has(clause, Sense::number))) {
        doubt(meaning, Clarity::doubtful);
    } else if (has(clause, Sense::unknown) && !has_any(clause, {Sense::vague, Sense::fine})) {
        doubt(meaning, Clarity::strange);
    }
}

// "Angle: too low" and "The angle is wrong, increase it" name the control in the clause before.
void inherit_control(Clause& clause, const Clause& before)
{
    const bool refers_back = (has(clause, Sense::it) && !has(clause, Sense::is)) ||
                             has_only(before, {Sense::angle, Sense::force, Sense::number});
    if (refers_back && has_amount(clause) && !names_a_control(clause) && names_a_control(before) &&
        !has(before, Sense::fine)) {
        clause.push_back(before[place_of(before, {Sense::angle, Sense::force})]);
    }
}

Meaning meaning_of_senses(const Senses& senses)
{
    Meaning meaning{.refusal = has(senses, Sense::refusal),
                    .offers_a_choice = has(senses, Sense::either)};
    if (has(senses, Sense::condition)) {
        return {.clarity = Clarity::strange};
    }
    std::vector<Clause> clauses = clauses_of(senses);
    const bool says_who = place_of(senses, {Sense::you}) < place_of(senses, {Sense::hit});
    for (std::size_t index = 0; index < clauses.size(); ++index) {
        if (index > 0) {
            inherit_control(clauses[index], clauses[index - 1]);
        }
        read_verdict(clauses[index], says_who, meaning);
        read_advice(clauses[index], meaning);
    }
    if (meaning.hit && clauses.back() == Clause{Sense::negation}) { // "Hit: False"
        meaning.miss = true;
    }
    meaning.hit = meaning.hit && !meaning.miss;
    const bool names_only_controls =
        meaning.ways.empty() || *meaning.ways.rbegin() <= Way::less_force;
    if (meaning.offers_a_choice && (meaning.clarity == Clarity::doubtful || !names_only_controls)) {
        meaning.ways.clear(); // "Make the angle higher or lower"
        meaning.clarity = Clarity::doubtful;
    }
    return meaning;
}

void add_saying(Meaning& meaning, std::string_view name)
{
    meaning.hit = meaning.hit || name == "hit";
    meaning.miss = meaning.miss || name == "miss";
    constexpr std::size_t first_hint = 2;
    for (std::size_t index = first_hint; index + 1 < meaning_names.size(); ++index) {
        if (name == meaning_names[index]) {
            meaning.ways.insert(static_cast<Way>(index - first_hint));
        }
    }
}

} // namespace

// A saying settles its own words, the longest first, and the dictionary reads what is left.
Meaning meaning_of(std::string_view line, const Dictionary& dictionary,
                   std::span<const Saying> sayings)
{
    std::vector<Saying> longest_first(sayings.begin(), sayings.end());
    std::stable_sort(
        longest_first.begin(), longest_first.end(),
        [](const Saying& one, const Saying& other) { return one.text.size() > other.text.size(); });
    const Words all = words_of(line);
    Words words = all;
    std::vector<std::string_view> told;
    for (const Saying& saying : longest_first) {
        const Words said = words_of(saying.text);
        const auto found = std::search(words.begin(), words.end(), said.begin(), said.end());
        if (line == saying.text || (!said.empty() && (said == all || found != words.end()))) {
            told.push_back(saying.meaning);
            words.erase(found, found == words.end() ? found : found + std::ssize(said));
        }
    }
    Meaning meaning = meaning_of_senses(dictionary.senses_of(words));
    if (all.empty() && told.empty()) {
        meaning.clarity = Clarity::strange; // such as a row of stars
    }
    meaning.is_settled = !told.empty();
    for (const std::string_view name : told) {
        add_saying(meaning, name);
    }
    return meaning;
}

} // namespace hitlab::target
