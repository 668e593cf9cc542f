#include "core/source/adjustable_numbers.h"

#include "kit/number_text.h"

namespace hitlab {
namespace {

constexpr std::size_t most_adjustable = 2000; // more would slow the compiler down

// It has the type that the number would have if it were written there.
std::string reading_of(const SourceNumber& number, std::size_t index)
{
    const bool may_become_decimal = number.notation.is_whole && !number.must_be_whole;
    const std::string type = may_become_decimal ? "double" : "decltype(" + number.text + ")";
    return " static_cast<" + type + ">(::hitlab::adjustable[" + std::to_string(index) + "])";
}

} // namespace

AdjustableNumbers::AdjustableNumbers(std::span<const SourceNumber> wanted)
{
    for (const SourceNumber& number : wanted) {
        if (!number.must_be_constant && numbers_.size() < most_adjustable) {
            numbers_.push_back(number);
        }
    }
}

ChangedNumbers AdjustableNumbers::others_among(const ChangedNumbers& changed) const
{
    ChangedNumbers others;
    for (const auto& [number, value] : changed.all()) {
        if (!std::ranges::binary_search(numbers_, number.offset, {}, &SourceNumber::offset)) {
            others.set(number, value);
        }
    }
    return others;
}

std::vector<Edit> AdjustableNumbers::edits(const ChangedNumbers& changed,
                                           std::string_view source) const
{
    std::vector<Edit> edits = edits_for(others_among(changed), source);
    for (std::size_t index = 0; index < numbers_.size(); ++index) {
        const SourceNumber& number = numbers_[index];
        edits.push_back({number.offset, number.text.size(), reading_of(number, index)});
    }
    return edits;
}

std::string AdjustableNumbers::file_for(const ChangedNumbers& changed) const
{
    std::string text;
    for (const SourceNumber& number : numbers_) {
        text += exact(changed.value_of(number)) + "\n";
    }
    return text;
}

} // namespace hitlab
