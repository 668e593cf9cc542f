#pragma once

// A class's work as its course site gives it, sorted by who handed it in.

#include "core/classes/archive.h"
#include "core/run/scenario.h"

namespace hitlab {

struct HandedFile {
    const ArchiveEntry* entry = nullptr;
    Path name;            // as its student had it
    std::string attempt;  // a later one sorts later; empty unless the site tells
    Path name_of_the_try; // "hit-1.py", if that is not its name
};

struct HandIn {
    std::vector<std::string> students; // more than one only for a group
    std::vector<HandedFile> files;     // of two with one name, the later try comes later
    bool is_late = false;
    std::string number; // the site's, if it gives one
    bool has_a_namesake = false;
    std::string full_name; // where the site gives that beside a username

    std::string told_apart(const std::string& student) const; // from any namesake, by the number
};

enum class Whose { a_class, one_student };

class Download {
public:
    Download(const Path& path, Whose whose, Games games); // throws BadInput

    const Archive archive;
    std::vector<HandIn> hand_ins;      // in the order of their names
    std::vector<std::string> warnings; // sentences, such as about a file that is nobody's
};

// This one names the download in any BadInput.
std::shared_ptr<const Download> open_download(const Path& path, Whose whose, Games games);
std::string name_of_a_class(const Path& download);

} // namespace hitlab
