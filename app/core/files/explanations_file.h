#pragma once

// app/core/errors/explanations.toml, which describes its own fields.

#include "kit/testing/assignment.h"

namespace hitlab {

struct ErrorExample {
    std::string name; // of its file
    std::string source;
    std::string input;
};

struct KnownError {
    std::vector<std::string> messages;
    std::vector<std::string> lines;
    std::string says;
    std::string cause;
    ErrorExample example;
};

const std::vector<KnownError>& known_errors(Language language);

} // namespace hitlab
