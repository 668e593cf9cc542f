#pragma once

// What the code round a number says about it. Places are those of its Pieces.

#include "core/source/pieces.h"

#include <map>

namespace hitlab {

// By the place of each number that a name is set to, if nothing else ever sets that name.
using NamesOfNumbers = std::map<std::size_t, std::string_view>;

NamesOfNumbers python_names(const Pieces& pieces);

enum class CppType { whole, decimal, that_of_the_number };

struct CppDeclarations {
    NamesOfNumbers names;
    std::map<std::size_t, CppType> types; // of the variable that a number is put into
};

CppDeclarations cpp_declarations(const Pieces& pieces);

// For each place, whether the compiler must know a number there: an array's size, a `case`, and
// whatever those are worked out from. It knows the usual ones, and may miss others.
std::vector<bool> cpp_constants(const Pieces& pieces, const CppDeclarations& declarations);

} // namespace hitlab
