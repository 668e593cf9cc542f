#pragma once

// What each of one program's sentences means: first by its words, then by when it is said.

#include "target/testing/board.h"

#include <map>

namespace hitlab::target {

class Phrasebook {
public:
    Phrasebook(const Dictionary& dictionary, std::vector<Saying> sayings)
        : dictionary_(dictionary), sayings_(std::move(sayings))
    {
    }

    const Meaning* meaning_for(const std::string& text);
    void learn_from(std::span<const Attempt> attempts);
    // Call it before any other use.
    void copy_meanings_of(const Phrasebook& other) { meanings_ = other.meanings_; }

private:
    const Dictionary& dictionary_;
    std::vector<Saying> sayings_;
    std::map<std::string, Meaning> meanings_; // sentences that differ only in numbers share one
    std::map<std::string, const Meaning*> by_pattern_;
};

} // namespace hitlab::target
