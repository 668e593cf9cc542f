#pragma once

// So that a drag need not wait for the compiler, a copy of a C++ program reads its numbers from a
// file when it starts. libraries/cpp_host/hitlab_record.h has the other side.

#include "core/source/changed_numbers.h"

namespace hitlab {

class AdjustableNumbers {
public:
    AdjustableNumbers() = default;
    explicit AdjustableNumbers(std::span<const SourceNumber> wanted); // it leaves out constants

    bool empty() const { return numbers_.empty(); }
    ChangedNumbers others_among(const ChangedNumbers& changed) const; // these must be compiled in
    std::vector<Edit> edits(const ChangedNumbers& changed, std::string_view source) const;
    std::string file_for(const ChangedNumbers& changed) const;

private:
    std::vector<SourceNumber> numbers_;
};

} // namespace hitlab
