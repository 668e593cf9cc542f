#pragma once

// Other values for some of a program's numbers. A slider, --with and saving all write them into
// the source in this one way, so what is saved is what was run.

#include "core/source/source_numbers.h"
#include "core/text/edits.h"

namespace hitlab {

struct ChangedNumber {
    SourceNumber number;
    double value = 0;
    bool operator==(const ChangedNumber&) const = default;
};

class ChangedNumbers {
public:
    double value_of(const SourceNumber& number) const;
    bool has(const SourceNumber& number) const;
    void set(const SourceNumber& number, double value); // the file's own value undoes the change

    std::span<const ChangedNumber> all() const { return all_; } // in the order of the source
    bool empty() const { return all_.empty(); }
    std::string in_words() const; // "STEP = 60 (50 in the file)"
    bool operator==(const ChangedNumbers&) const = default;

private:
    std::vector<ChangedNumber> all_;
};

std::vector<Edit> edits_for(const ChangedNumbers& changed, std::string_view source);
std::string with_numbers(std::string_view source, const ChangedNumbers& changed);

Range limits_of(const SourceNumber& number);
double checked_for(const SourceNumber& number, double value); // or BadInput, which says why

// From such as "STEP=60" and "8:17=90". Throws BadInput.
ChangedNumbers parse_changed_numbers(std::span<const std::string> typed,
                                     std::span<const SourceNumber> numbers);

} // namespace hitlab
