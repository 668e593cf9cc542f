#pragma once

// One `hitlab run --json`, and what it answered.

#include "cli/terminal.h"
#include "support/scratch.h"

#include <doctest/doctest.h>
#include <nlohmann/json.hpp>

namespace hitlab::tests {

using nlohmann::json;

struct Ran {
    Ran(const std::string& source, const std::string& typed = "",
        std::vector<std::string> flags = {}, const std::string& name = "mine.py")
    {
        flags.insert(flags.begin(), {"run", scratch.write(name, source), "--json"});
        output = run_hitlab(flags, typed);
        REQUIRE_MESSAGE(!output.out.empty(), output.err);
        all = json::parse(output.out);
    }

    const json& operator[](const char* field) const { return all.at(field); }
    const json& shape(std::size_t index) const { return all.at("shapes").at(index); }

    std::string console() const
    {
        std::string text;
        for (const json& line : all.at("console")) {
            text += line.at("text").get<std::string>() + "\n";
        }
        return text;
    }

    Scratch scratch;
    Output output;
    json all;
};

inline const std::string a_graphics_window =
    "from graphics import *\nwin = GraphWin('W', 200, 100)\n";

} // namespace hitlab::tests
