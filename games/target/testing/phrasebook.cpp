#include "target/testing/phrasebook.h"

namespace hitlab::target {
namespace {

using Meanings = std::map<std::string, Meaning>;

std::string without_numbers(std::string_view text)
{
    std::string pattern;
    for (const char letter : text) {
        if (letter < '0' || letter > '9') {
            pattern += letter;
            continue;
        }
        for (const std::string_view start_of_it : {"#", "#.", "#e-"}) {
            pattern.resize(pattern.size() -
                           (pattern.ends_with(start_of_it) ? start_of_it.size() : 0));
        }
        pattern += '#';
    }
    return pattern;
}

// A set of shots, and on how many of them each sentence was said.
struct SentenceCounts {
    std::size_t shots = 0;
    std::map<const Meaning*, std::size_t> by_meaning;

    void add(const Attempt& attempt)
    {
        ++shots;
        std::set<const Meaning*> said;
        for (const Sentence& sentence : attempt.said) {
            by_meaning[sentence.meaning] += said.insert(sentence.meaning).second ? 1U : 0U;
        }
    }
    bool ever(const Meaning& meaning) const { return by_meaning.contains(&meaning); }
    bool always(const Meaning& meaning) const
    {
        return ever(meaning) && by_meaning.at(&meaning) == shots;
    }
};

// Far short of the target, and clear of it in both x and y. Even a faulty program calls it a miss.
bool is_plain_miss(const Attempt& attempt)
{
    const Box box = attempt.board->target.value();
    const Point end = attempt.flight.value().end;
    const Point start = attempt.board->launcher;
    const Point centre = centre_of(box);
    const double half = (box.right - box.left) / 2;
    return distance_between(end, start) < distance_between(centre, start) / 2 &&
           std::abs(end.x - centre.x) > 2 * half && std::abs(end.y - centre.y) > 2 * half;
}

struct CountsByLanding {
    SentenceCounts hits;
    SentenceCounts silent_hits; // whose words say neither hit nor miss
    SentenceCounts misses;
    SentenceCounts plain_misses;
    SentenceCounts quiet_misses; // whose words do not say miss

    explicit CountsByLanding(std::span<const Attempt> attempts)
    {
        for (const Attempt& attempt : attempts) {
            const Landing landing = landing_of(attempt);
            if (landing == Landing::inside) {
                hits.add(attempt);
                if (attempt.saying(&Meaning::hit) == nullptr &&
                    attempt.saying(&Meaning::miss) == nullptr) {
                    silent_hits.add(attempt);
                }
            } else if (landing == Landing::outside) {
                misses.add(attempt);
                if (attempt.saying(&Meaning::miss) == nullptr) {
                    quiet_misses.add(attempt);
                }
                if (is_plain_miss(attempt)) {
                    plain_misses.add(attempt);
                }
            }
        }
    }
};

// "Nice angle" may be said of near misses too, so a sentence that no miss gets is preferred.
void learn_hit_messages(Meanings& meanings, const CountsByLanding& counts)
{
    const SentenceCounts& plain =
        counts.plain_misses.shots > 0 ? counts.plain_misses : counts.misses;
    std::vector<Meaning*> likely;
    std::vector<Meaning*> certain;
    for (auto& [pattern, meaning] : meanings) {
        if (!meaning.says_something() && !meaning.has_a_saying &&
            counts.silent_hits.ever(meaning) && !plain.ever(meaning)) {
            (counts.misses.ever(meaning) ? likely : certain).push_back(&meaning);
        }
    }
    for (Meaning* meaning : certain.empty() ? likely : certain) {
        *meaning = {.hit = true, .is_learnt = true};
    }
}

void learn_what_is_no_verdict(Meanings& meanings, const CountsByLanding& counts)
{
    for (auto& [pattern, meaning] : meanings) {
        if (counts.hits.always(meaning) && counts.misses.always(meaning)) {
            // A general tip or a scoreboard. It still counts as a verdict if it has no numbers.
            const bool has_numbers = pattern.find('#') != std::string::npos;
            meaning.hit = meaning.hit && !has_numbers;
            meaning.miss = meaning.miss && !has_numbers;
            meaning.ways.clear();
            meaning.is_constant = !has_numbers || meaning.clarity != Clarity::doubtful;
        }
        // "Hit it next time!" comes with a miss message, and never with a hit.
        if (meaning.hit && !meaning.has_a_saying && !counts.hits.ever(meaning) &&
            counts.misses.ever(meaning) && !counts.quiet_misses.ever(meaning)) {
            meaning.hit = false;
        }
    }
}

void find_the_only_miss_message(Meanings& meanings, const CountsByLanding& counts)
{
    const auto tells_of_a_miss = [&](const auto& each) {
        return each.second.miss && counts.misses.ever(each.second);
    };
    if (std::ranges::count_if(meanings, tells_of_a_miss) == 1) {
        std::ranges::find_if(meanings, tells_of_a_miss)->second.is_the_only_miss_message = true;
    }
}

void learn_what_every_miss_gets(Meanings& meanings, const CountsByLanding& counts,
                                const SentenceCounts& called_misses)
{
    const bool reads_some_hint = std::ranges::any_of(meanings, [&](const auto& each) {
        return !each.second.ways.empty() && called_misses.ever(each.second) &&
               !called_misses.always(each.second);
    });
    const bool reads_some_miss = std::ranges::any_of(meanings, [&](const auto& each) {
        return each.second.miss && called_misses.ever(each.second);
    });
    for (auto& [pattern, meaning] : meanings) {
        if (!called_misses.always(meaning) || meaning.has_a_saying) {
            continue;
        }
        // What every miss gets tells no miss which way to go, unless a number in it does.
        if (std::erase_if(meaning.ways,
                          [](auto& way) { return way.second != Certainty::certain; }) > 0) {
            meaning.clarity = Clarity::strange;
        }
        // Then it is the miss message, or chatter beside the hints. With neither, it may be advice.
        if ((reads_some_hint || !reads_some_miss) && !counts.hits.ever(meaning) &&
            meaning.ways.empty() && meaning.clarity != Clarity::doubtful &&
            pattern.find('#') == std::string::npos) {
            meaning = {.miss = true};
        }
    }
}

} // namespace

// A minus sign makes another sentence only where it may be a hint, as in "Turn by -7 degrees".
const Meaning* Phrasebook::meaning_for(const std::string& text)
{
    const auto [known, is_new] = by_pattern_.try_emplace(without_numbers(text));
    if (is_new) {
        Meaning meaning = meaning_of(text, dictionary_, sayings_);
        std::string key = known->first;
        if (meaning.ways.empty()) {
            std::erase(key, '-');
        }
        known->second = &meanings_.try_emplace(key, std::move(meaning)).first->second;
    }
    return known->second;
}

void Phrasebook::learn_from(std::span<const Attempt> attempts)
{
    const CountsByLanding counts(attempts);
    if (counts.hits.shots == 0 || counts.misses.shots == 0) {
        return;
    }
    learn_what_is_no_verdict(meanings_, counts);
    learn_hit_messages(meanings_, counts);
    find_the_only_miss_message(meanings_, counts);
    SentenceCounts called_misses;
    for (const Attempt& attempt : attempts) {
        if (landing_of(attempt) == Landing::outside && attempt.saying(&Meaning::hit) == nullptr) {
            called_misses.add(attempt);
        }
    }
    learn_what_every_miss_gets(meanings_, counts, called_misses);
}

} // namespace hitlab::target
