#pragma once

#include "core/files/files.h"
#include "core/programs/leftovers.h"

#include <optional>
#include <stdexcept>

namespace hitlab {

// The machine lacks Python, a compiler or room to work in. The message says what to do.
class MissingTool : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

// A folder of its own, removed afterwards. All here throw MissingTool.
class ScratchFolder {
public:
    ScratchFolder(); // in the system's temporary folder
    explicit ScratchFolder(const Path& inside);

    const Path& path() const { return path_; }
    void write(std::string_view name, std::string_view bytes) const;
    [[noreturn]] void give_up(std::error_code cause) const;

private:
    Path path_;
    std::optional<Leftover> leftover_;
};

} // namespace hitlab
