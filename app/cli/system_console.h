#pragma once

#include "cli/cli.h"
#include "core/programs/leftovers.h"

#include <optional>

namespace hitlab::cli {

// The process's own three streams. They speak UTF-8, on Windows too.
class SystemConsole {
public:
    SystemConsole();

    const Console& console() const { return console_; }

private:
    Console console_;
    std::optional<Leftover> old_code_page_; // the console outlives Hitlab, so it gets that back
};

} // namespace hitlab::cli
