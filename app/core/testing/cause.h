#pragma once

// The line to change for a test that fails.

#include "kit/testing/record.h"

#include <map>

namespace hitlab {

// What kind of thing is wrong there.
enum class Slip {
    punctuation,
    comparison,
    logic,
    arithmetic,
    sign,
    number,
    name,
    call,
    type,
    text,
    keyword,
    missing_case,
    missing_line,
    extra_line,
    order,
    indentation,
    value, // the last three are all that a trace or an error can say
    condition,
    error,
};

// A change of one line, with which the program has been through all the tests.
struct Mend {
    std::string new_line;
    std::string source;              // the whole program with it
    std::vector<PlayerInput> inputs; // that play the failed test's moves in that program
};

struct TestCause {
    int line = 0;
    Slip slip = Slip::value;
    std::optional<Mend> mend; // with one it is `proved`, and without one `traced`

    std::string_view how() const { return mend ? "proved" : "traced"; }
    std::string in_words() const;
    std::string_view hint() const;
};

using Causes = std::map<std::string_view, TestCause>; // by the test's id

} // namespace hitlab
