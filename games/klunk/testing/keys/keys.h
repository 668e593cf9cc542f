#pragma once

// Which four answers a program takes for the directions, at one of its questions.

#include "klunk/testing/keys/prober.h"

namespace hitlab::klunk {

struct Keys {
    Answers answers; // in the order of Direction
    bool have_meanings = true;
    bool are_mentioned = false;

    const std::string& answer_for(Direction way) const
    {
        return answers[static_cast<std::size_t>(way)];
    }
};

// Each has first those that the program mentions.
std::vector<Keys> known_keys(const Prober& prober);
Answers every_answer(const Prober& prober);

// It adds the digits of the program's menu to the candidates.
std::optional<Keys> working_keys(Prober& prober, std::vector<Keys>& candidates);

// The keys of a program with a fault, if there is no doubt that they are its keys.
std::optional<Keys> likeliest_keys(Prober& prober, const std::vector<Keys>& candidates);

} // namespace hitlab::klunk
