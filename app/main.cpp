#include "catalog.h"
#include "cli/system_console.h"
#include "screen_of_this_build.h"

int main(int argc, char** argv)
{
    using namespace hitlab;
    const cli::SystemConsole system;
    const cli::Status status =
        cli::run({argv + 1, argv + argc}, all_games(), screen_of_this_build(), system.console());
    return static_cast<int>(status);
}
