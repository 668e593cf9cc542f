#include "catalog.h"
#include "cli/cli.h"
#include "gui/drawing/picture.h"
#include "gui/platform/main_loop.h"
#include "gui/platform/shot.h"

#include <iostream>

#ifdef _WIN32
#include <io.h>
#else
#include <unistd.h>
#endif

namespace {

hitlab::cli::Stream kind_of_stream(int descriptor)
{
    return isatty(descriptor) != 0 ? hitlab::cli::Stream::terminal : hitlab::cli::Stream::pipe;
}

} // namespace

int main(int argc, char** argv)
{
    using namespace hitlab;
    std::ios::sync_with_stdio(false);
    const cli::Console console{std::cin, std::cout, std::cerr, kind_of_stream(0),
                               kind_of_stream(2)};
    const Screen screen{gui::run_window, gui::take_shot, gui::png_of_a_play};
    return static_cast<int>(cli::run({argv + 1, argv + argc}, all_games(), screen, console));
}
