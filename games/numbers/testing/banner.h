#pragma once

// Finds a message among a screen's texts. There may be others, such as a clock or a score.

#include "numbers/testing/context.h"

namespace hitlab::numbers::testing {

// The texts with this message: first any that showed only for a moment, then those that stand.
std::vector<const SeenText*> shown(const Screen& screen, Message message);

// The numerals in a message, or in the other texts if it has none.
std::vector<double> numerals_with(const SeenText& message, const Screen& screen);

// Their explanations start in the middle of a sentence.
Finding missing_words(const Screen& screen, const std::string& wanted);
std::optional<Finding> colour_fault(std::span<const SeenText* const> forms, Hue hue,
                                    const std::string& name);

// Texts on top of each other are one fault, so only the first test that meets them fails.
Result with_stacked_texts(TestContext& context, std::span<const Move> moves, Result result);

} // namespace hitlab::numbers::testing
