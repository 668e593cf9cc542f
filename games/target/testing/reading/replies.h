#pragma once

// What a sensible person would answer to a question that is not for the angle or the force.

#include "target/testing/reading/dialogue.h"

namespace hitlab::target {

Words lines_before(std::span<const Event> events); // on the console, the latest first

// The likeliest first. `lines` were printed before that Asked event.
std::vector<Question> other_answers(const Event& question, const Words& lines,
                                    const Dictionary& dictionary);

// Yes to a hint, no to another game, or Enter. Nothing if the question is not surely one of those.
std::optional<std::string> reply_after_a_shot(const std::string& prompt,
                                              const Dictionary& dictionary);

} // namespace hitlab::target
