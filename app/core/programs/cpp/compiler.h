#pragma once

// The machine's own C++ compiler.

#include "core/programs/cpp/compiler_errors.h"
#include "core/programs/cpp/installed_compilers.h"

namespace hitlab {

struct Compiled {
    bool succeeded = false;
    bool finished = true; // false if it was stopped for taking too long
    std::vector<std::string> output;
};

enum class Standard { usual, quickest }; // C++17, or C++11 with its shorter headers

// All here throw MissingTool.
class Compiler {
public:
    using Words = std::vector<std::string>;

    // The one that CXX names, or else the first on PATH, or else one that is installed elsewhere.
    Compiler(const ScratchFolder& folder, const CancelFlag& cancel);

    std::string name() const; // the command without its flags: "g++", or "ccache g++"

    // File names are within the folder. Objects end in .obj, which every compiler accepts.
    Compiled compile(const std::string& source, const std::string& object,
                     Standard standard = Standard::usual) const;
    Compiled link(const Words& files, const std::string& executable) const;

private:
    bool find_one(const std::string& chosen);
    bool try_compiler(CompilerCommand command);
    Compiled call(const Words& arguments) const;
    bool is_microsofts() const;

    const ScratchFolder& folder_;
    const CancelFlag& cancel_;
    CompilerCommand command_;
};

} // namespace hitlab
