#include "target/testing/reading/meaning.h"

namespace hitlab::target {
namespace {

// "Hit the target" is the game's name, and "You hit the ground" has an unknown word.
void read_verdict(const Clause& clause, bool says_who, Meaning& meaning)
{
    const bool denies = has(clause, Sense::negation);
    const bool is_title = !says_who && clause.back() == Sense::target;
    const bool is_plain_hit =
        has(clause, Sense::hit) && !is_title &&
        has_only(clause, {Sense::hit, Sense::target, Sense::it, Sense::is, Sense::number});
    const bool is_plain_win =
        has(clause, Sense::win) &&
        has_only(clause, {Sense::win, Sense::it, Sense::is, Sense::number, Sense::fine});
    meaning.hit = meaning.hit || is_plain_hit || is_plain_win;
    meaning.miss = meaning.miss || has(clause, denies ? Sense::hit : Sense::miss);
}

// Every word of it is known, and together they point no way: "Missed by 12", "Change the angle".
bool surely_has_no_direction(const Clause& clause)
{
    Clause rest = clause;
    std::erase_if(rest, [](Sense sense) {
        return has_any({sense},
                       {Sense::hit, Sense::win, Sense::miss, Sense::target, Sense::it, Sense::is,
                        Sense::negation, Sense::refusal, Sense::either, Sense::vague, Sense::fine,
                        Sense::number, Sense::choice, Sense::name});
    });
    const bool is_vague =
        has_any(clause, {Sense::vague, Sense::fine}) && !has(clause, Sense::number);
    if (is_vague) {
        return has_only(rest, {Sense::angle, Sense::force, Sense::urge, Sense::aim, Sense::too});
    }
    const bool repeats_a_value = has(clause, Sense::number) && !has(clause, Sense::target) &&
                                 !has_any(clause, {Sense::hit, Sense::vague, Sense::fine});
    return repeats_a_value ? has_only(rest, {Sense::angle, Sense::force}) : rest.empty();
}

void read_advice(const Clause& clause, Meaning& meaning)
{
    if (const std::optional<Hint> hint = hint_in(clause)) {
        Certainty& known = meaning.ways[hint->way];
        known = std::max(known, hint->certainty);
    } else if (!surely_has_no_direction(clause)) {
        const bool may_be_a_hint =
            names_a_control(clause) &&
            (has_an_amount(clause) || has_any(clause, {Sense::urge, Sense::too, Sense::place}));
        meaning.clarity =
            std::max(meaning.clarity, may_be_a_hint ? Clarity::doubtful : Clarity::strange);
    }
}

Meaning meaning_of_senses(const Senses& senses)
{
    Meaning meaning{.refusal = has(senses, Sense::refusal),
                    .offers_a_choice = has(senses, Sense::either)};
    const std::vector<Clause> clauses = clauses_of(senses);
    const bool says_who =
        std::ranges::find(senses, Sense::you) < std::ranges::find(senses, Sense::hit);
    for (const Clause& clause : clauses) {
        read_verdict(clause, says_who, meaning);
        read_advice(clause, meaning);
    }
    if (meaning.hit && clauses.back() == Clause{Sense::negation}) { // "Hit: False"
        meaning.miss = true;
    }
    meaning.hit = meaning.hit && !meaning.miss;
    if (has(senses, Sense::choice)) { // "Fire with force 5? (y/n)" advises nothing
        meaning.clarity = std::min(meaning.clarity, Clarity::strange);
    }
    if (has(senses, Sense::condition)) { // it need not be about this shot
        meaning = {.ways = meaning.ways, .clarity = Clarity::strange};
        for (auto& [way, certainty] : meaning.ways) {
            certainty = Certainty::likely;
        }
    }
    const bool names_only_controls =
        meaning.ways.empty() || is_about_a_control(meaning.ways.rbegin()->first);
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
            meaning.ways[static_cast<Way>(index - first_hint)] = Certainty::certain;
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
    meaning.has_a_saying = !told.empty();
    for (const std::string_view name : told) {
        add_saying(meaning, name);
    }
    return meaning;
}

} // namespace hitlab::target
