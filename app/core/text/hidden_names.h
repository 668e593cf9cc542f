#pragma once

// Keeps a student's name off the projector.

#include "kit/testing/assignment.h"

namespace hitlab {

// In small letters, and without accents, since José may sign as Jose.
std::vector<std::string> name_in_parts(std::string_view name);

class HiddenNames {
public:
    HiddenNames() = default;
    explicit HiddenNames(std::vector<std::string> words) : words_(std::move(words)) {}

    bool is_empty() const { return words_.empty(); }
    std::string masked(std::string_view text) const; // each letter of a name becomes a dot

private:
    bool is_hidden(std::string_view word) const;

    std::vector<std::string> words_;
};

// Comments and Python's docstrings become spaces. Every other letter keeps its line and its column.
std::string without_comments(std::string_view source, Language language);

} // namespace hitlab
