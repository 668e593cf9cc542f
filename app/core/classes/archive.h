#pragma once

// The files of a folder or a zip. Any thread may read them.

#include "core/files/files.h"

#include <memory>
#include <mutex>
#include <vector>

struct zip;

namespace hitlab {

constexpr const char* report_list_name = ".hitlab-report"; // a folder that has one is no hand-in

struct ArchiveEntry {
    Path path;             // relative, and it never leads out of a folder
    bool is_a_file = true; // or else a folder or a link, which has nothing to read
    std::uint64_t size = 0;
    std::uint64_t index = 0; // in a zip
};

bool is_a_zip(const Path& path);   // going by its name
bool is_clutter(const Path& name); // hidden, or made by a tool: "__MACOSX", "venv"

class Archive {
public:
    // Any other file is an archive of itself alone. Throws BadInput if it is damaged or too large.
    explicit Archive(const Path& path);

    const std::vector<ArchiveEntry>& entries() const { return entries_; }

    // These throw BadInput.
    void copy(const ArchiveEntry& entry, std::ostream& out) const;
    std::string read(const ArchiveEntry& entry) const;

private:
    void list_the_folder();
    void list_the_zip(const Path& path);

    Path folder_;
    std::shared_ptr<zip> zip_;
    mutable std::mutex mutex_; // for the zip
    std::vector<ArchiveEntry> entries_;
};

} // namespace hitlab
