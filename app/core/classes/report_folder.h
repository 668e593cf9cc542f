#pragma once

// Where a class's report goes. Its files appear together or not at all, and take the place of
// nothing but an earlier report that nobody has changed.

#include "core/programs/child.h"

#include <map>

namespace hitlab {

class ReportFolder {
public:
    // `names` are all the files that will be written. Throws BadInput if one of them is in the way.
    ReportFolder(Path folder, const std::vector<std::string>& names);

    void write(const std::string& name, std::string_view bytes);
    void finish();

private:
    using Fingerprints = std::map<std::string, std::string>; // by each file's name

    bool is_as_hitlab_left_it(const std::string& name) const;
    void refuse_to_replace(const std::string& name) const;

    Path folder_;
    Fingerprints earlier_;
    Fingerprints written_;
    std::optional<ScratchFolder> drafts_; // on the same disk, so that a rename is all that is left
};

// One for each, as "students/Ada Lovelace.html". No two are the same on any system.
std::vector<std::string> page_names_for(const std::vector<std::string>& students);

} // namespace hitlab
