#pragma once

#include "cli/cli.h"
#include "core/programs/leftovers.h"

#include <optional>

namespace hitlab::cli {

// The process's own three streams. On Windows, their console speaks UTF-8 until this goes.
class SystemConsole {
public:
    SystemConsole();

    const Console& console() const { return console_; }

private:
    Console console_;
    std::optional<Leftover> old_code_pages_;
};

} // namespace hitlab::cli
