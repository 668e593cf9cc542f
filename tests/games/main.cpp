// Runs the assignments' tests. Besides doctest's own flags it takes --mistake=ID, which runs them
// against a wrong program, so that a class can watch the right ones go red.

#include "catalog.h"
#include "core/text/names.h"
#include "support/player.h"

#include <doctest/doctest.h>

#include <iostream>

namespace {

using namespace hitlab;

void choose(std::string_view id, doctest::Context& context)
{
    Names ids;
    for (const Game& game : all_games()) {
        for (const Mistake& mistake : game.mistakes) {
            ids.push_back(mistake.id);
            if (mistake.id == plain_name(id)) {
                tests::chosen_mistake = &mistake;
                context.addFilter("test-suite", std::string(game.id).c_str());
                std::cout << "Testing a program with a mistake: " << mistake.title << '\n';
                return;
            }
        }
    }
    throw unknown_name("mistake", id, ids);
}

} // namespace

int main(int argc, char** argv)
{
    doctest::Context context(argc, argv);
    try {
        for (int index = 1; index < argc; ++index) {
            const std::string_view argument = argv[index];
            if (argument.starts_with("--mistake=")) {
                choose(argument.substr(argument.find('=') + 1), context);
            } else if (argument == "--mistake") {
                choose(index + 1 < argc ? argv[index + 1] : "", context);
            }
        }
    } catch (const BadInput& error) {
        std::cerr << error.what() << '\n';
        return 2;
    }
    return context.run();
}
