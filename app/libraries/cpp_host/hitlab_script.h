#pragma once

// Reads the scripts and inputs of app/core/programs/wire.h. A part of hitlab_host.cpp.

#include "hitlab_record.h"

#include <cstdio>
#include <cstdlib>
#include <sstream>
#include <vector>

namespace hitlab {

struct Input {
    std::string kind;
    double seconds;
    Reply reply;
};

struct Script {
    unsigned seed;
    std::string options;
    std::vector<Reply> replies;

    bool has(const char* option) const { return options.find(option) != std::string::npos; }
};

static void read_line(std::FILE* wire, std::istringstream& words)
{
    std::string line;
    for (int letter = std::fgetc(wire); letter != '\n'; letter = std::fgetc(wire)) {
        if (letter == EOF) {
            std::_Exit(0); // Hitlab has gone
        }
        line += static_cast<char>(letter);
    }
    words.imbue(std::locale::classic()); // the program may have chosen another
    words.str(line);
}

static Input read_input(std::FILE* wire)
{
    std::istringstream words;
    read_line(wire, words);
    Input input = Input();
    std::string name;
    std::size_t length = 0;
    words >> input.kind >> input.seconds >> input.reply.x >> input.reply.y >> name >> length;
    input.reply.text.resize(length);
    if (length > 0 && std::fread(&input.reply.text[0], 1, length, wire) != length) {
        std::_Exit(0);
    }
    return input;
}

static Script read_script(std::FILE* wire)
{
    std::istringstream words;
    read_line(wire, words);
    Script script = Script();
    std::size_t count = 0;
    words >> script.seed >> count;
    std::getline(words, script.options);
    while (script.replies.size() < count) {
        script.replies.push_back(read_input(wire).reply);
    }
    return script;
}

} // namespace hitlab
