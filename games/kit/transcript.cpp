#include "kit/transcript.h"

namespace hitlab {

std::vector<std::string_view> differences(const Verdict& one, const Verdict& other)
{
    std::vector<std::string_view> names;
    if (one.outcome != other.outcome) {
        names.emplace_back("the outcome");
    }
    if (one.spot != other.spot) {
        names.emplace_back("the place");
    }
    for (std::size_t index = 0; index < one.facts.size(); ++index) {
        const Fact& fact = one.facts[index];
        const Fact& other_fact = other.facts[index];
        if (fact.value != other_fact.value) {
            names.emplace_back(fact.name != nullptr ? fact.name : other_fact.name);
        }
    }
    if (one.extras != other.extras) {
        names.emplace_back("what is shown");
    }
    return names;
}

std::optional<std::size_t> first_difference(const Transcript& one, const Transcript& other)
{
    for (std::size_t index = 0; index < std::min(one.size(), other.size()); ++index) {
        if (!one[index].looks_like(other[index])) {
            return index;
        }
    }
    return std::nullopt;
}

} // namespace hitlab
