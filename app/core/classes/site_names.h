#pragma once

// What the names in a course site's download say.

#include <cstdint>
#include <optional>
#include <string>

namespace hitlab {

// Each name fits at most one of these, and the earlier is tried first.
enum class CourseSite { blackboard, moodle, gradescope, canvas };

struct SiteName {
    CourseSite site = CourseSite::canvas;
    std::string owner;        // the same for all of one student's, and for nobody else's
    std::string student;      // for Blackboard, the assignment's name still stands before it
    std::string number;       // the site's, if it gives one
    std::string original;     // the name that its student gave it; empty for a folder or a receipt
    std::string attempt;      // a later one sorts later; empty unless the site tells
    std::uint64_t upload = 0; // likewise, for one file
    bool is_late = false;
};

std::optional<SiteName> read_site_name(const std::string& name);

std::string without_a_try_number(const std::string& name); // Canvas's "hit-1.py" is "hit.py"

} // namespace hitlab
