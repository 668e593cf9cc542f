#pragma once

// Finds a message among a screen's texts. There may be others, such as a clock or a score.

#include "numbers/testing/inquiry.h"

namespace hitlab::numbers::testing {

// The texts that stand with this message, after every form of any that showed only for a moment.
std::vector<const Writing*> shown(const Screen& screen, Message message);

// The numerals in a message, or in the other texts if it has none.
std::vector<double> numerals_with(const Writing& message, const Screen& screen);

// Their explanations start in the middle of a sentence.
Finding missing_words(const Screen& screen, const std::string& wanted);
std::optional<Finding> colour_fault(std::span<const Writing* const> forms, Hue hue,
                                    const std::string& name);

// Texts on top of each other are one fault, so only the first test that meets them fails.
Result with_piles(Inquiry& inquiry, std::span<const Step> steps, Result result);

} // namespace hitlab::numbers::testing
