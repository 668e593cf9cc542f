#pragma once

// Reads what g++, clang++ and cl print. The first two are told to speak English. cl may be unable
// to, so its errors are known by their codes.

#include <string>
#include <vector>

namespace hitlab {

struct CompilerError {
    std::string file;
    int line = 0;
    std::string code; // only cl has one: "C2065"
    std::string message;

    bool is_a_missing_header() const;
    bool is_an_unknown_name() const;
    std::string what_is_missing() const; // the header or the name, if it is one of those two
};

std::vector<CompilerError> errors_in(const std::vector<std::string>& output);
std::vector<CompilerError> unset_variables_in(const std::vector<std::string>& output); // warnings
std::string missing_function_in(const std::vector<std::string>& output); // a linker's words, if any
bool tells_of_a_full_disk(const std::vector<std::string>& output);

} // namespace hitlab
