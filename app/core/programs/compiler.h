#pragma once

// The machine's own C++ compiler.

#include "core/programs/child.h"

namespace hitlab {

struct CompilerError {
    std::string file;
    int line = 0;
    std::string message;

    bool is_a_missing_header() const;
    bool is_an_unknown_name() const;
};

// Understands g++, clang++ and cl.
std::vector<CompilerError> errors_in(const std::vector<std::string>& output);
std::vector<CompilerError> unset_variables_in(const std::vector<std::string>& output); // warnings

struct Compiled {
    bool succeeded = false;
    bool finished = true; // false if it was stopped for taking too long
    std::vector<std::string> output;
};

enum class Standard { usual, quickest }; // C++17, or C++11 with its shorter headers

class Compiler {
public:
    using Words = std::vector<std::string>;

    // The one that CXX names, or else the first of the usual ones. Throws MissingTool.
    Compiler(const ScratchFolder& folder, const CancelFlag& cancel);

    const std::string& name() const { return name_; }

    // File names are within the folder. Objects end in .obj, which every compiler accepts.
    Compiled compile(const std::string& source, const std::string& object,
                     Standard standard = Standard::usual) const;
    Compiled link(const Words& files, const std::string& executable) const;

private:
    bool try_compiler(const std::string& name);
    Compiled call(const Words& arguments) const;
    bool is_microsofts() const;

    const ScratchFolder& folder_;
    const CancelFlag& cancel_;
    std::string name_;
    Words command_;
};

} // namespace hitlab
