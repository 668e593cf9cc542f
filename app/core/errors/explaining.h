#pragma once

// Puts an error into a beginner's words, with explanations.toml.

#include "kit/testing/assignment.h"

#include <map>

namespace hitlab {

// What is known about an error besides its message, by the names that the explanations use.
using ErrorFacts = std::map<std::string, std::string>;

// Gives the record its explanation, if one is sure. A run with no error may get a note.
void explain(Record& record, const ErrorFacts& facts, std::string_view source, Language language);

// The facts with what each {name} of the pattern has matched. A * matches anything.
std::optional<ErrorFacts> matched(std::string_view pattern, std::string_view text,
                                  ErrorFacts facts = {});

} // namespace hitlab
