#pragma once

// One student's files, under their own names, in a scratch folder.

#include "core/classes/download.h"
#include "core/programs/child.h"
#include "core/programs/program.h"

namespace hitlab {

struct HandedProgram {
    Program program;         // it keeps the scratch folder
    std::string name;        // as its student knows it: "work.zip/hit.py", "hit.ipynb"
    std::string attempt;     // a later one sorts later
    std::string earlier_try; // the name of one that it replaced, if any
};

struct Unpacked {
    std::vector<HandedProgram> programs; // none is a library, or a part of another
    std::vector<std::string> others;     // the names of all else
    std::vector<std::string> troubles;   // sentences, about files that could not be read
};

// It looks inside zips, notebooks and programs that were saved as text.
Unpacked unpack(const Archive& archive, const HandIn& hand_in, Games games);

} // namespace hitlab
