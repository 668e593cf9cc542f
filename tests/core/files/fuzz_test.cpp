// Feeds the readers damaged text. They may refuse it, but only with BadInput, and whatever they
// accept must be saved and read back the same. Most useful under the sanitizers.

#include "catalog.h"
#include "core/assignments/assignment_file.h"
#include "core/files/sources.h"
#include "core/model/picture_difference.h"
#include "core/text/input_line.h"
#include "kit/bad_input.h"
#include "support/fuzzer.h"
#include "support/needs.h"

#include <doctest/doctest.h>

using namespace hitlab;
using namespace hitlab::tests;

namespace {

const std::vector<std::string> splinters{"nan", "\u00E9", "1e999",      "-",
                                         ",",   ".",      "\"",         "'''",
                                         "[",   "]",      "[[step]]",   "{",
                                         "}",   "=",      "#",          "\n",
                                         "\r",  "\\u",    "\xC3",       "\uFEFF",
                                         "0x",  "1e308",  "4294967296", "1979-05-27T07:32:00Z",
                                         " ",   "_",      "%n",         std::string(1, '\0')};

template <typename Read>
auto accepted(Read read) -> std::optional<decltype(read())>
{
    try {
        return read();
    } catch (const BadInput&) {
        return std::nullopt;
    }
}

} // namespace

TEST_SUITE_BEGIN("core");

TEST_CASE("fuzz: the reader of input lines")
{
    const std::vector<std::string> lines{"click 120, 44 1.5", "fire 67 9,5 # near", "Left"};
    Fuzzer fuzzer(1, splinters);
    int survivors = 0;
    for (std::size_t round = 0; round < fuzz_rounds(15'000); ++round) {
        const Game& game = all_games()[round % lines.size()];
        const std::string line = fuzzer.damaged(lines[round % lines.size()]);
        if (const auto input =
                accepted([&] { return parse_input(game, line, {}); }).value_or(std::nullopt)) {
            CAPTURE(line);
            REQUIRE(parse_input(game, to_text(game, *input), {}) == input);
            ++survivors;
        }
    }
    CHECK(survivors > 500);
}

TEST_CASE("fuzz: the reader of scenarios and lessons")
{
    const std::vector<std::string> files{
        read_file(HITLAB_FIXTURES "/format-1.toml"),
        "game = 'target'\nmystery = 3\n[[step]]\ninputs = ['fire 67 9']\nshow = ['map']\n"
        "ask = \"\"\"Will it?\"\"\"\nsettings = { speed = 0 }\n"};
    Fuzzer fuzzer(2, splinters);
    int survivors = 0;
    for (std::size_t round = 0; round < fuzz_rounds(6'000); ++round) {
        const std::string text = fuzzer.damaged(files[round % files.size()]);
        if (const auto document = accepted([&] { return parse_document(text, all_games()); })) {
            CAPTURE(text);
            const Scenario& scenario = document->at(0).scenario;
            REQUIRE(parse_document(to_toml(scenario), all_games()).at(0).scenario == scenario);
            ++survivors;
        }
    }
    CHECK(survivors > 100);
}

TEST_CASE("fuzz: the reader of assignment files, and comparing with whatever it accepts" *
          needs_pictures())
{
    const std::vector<std::string> files{
        read_file(HITLAB_FIXTURES "/assignments/game-format-1.toml"),
        read_file(HITLAB_FIXTURES "/assignments/model-format-1.toml")};
    Fuzzer fuzzer(3, splinters);
    int survivors = 0;
    for (std::size_t round = 0; round < fuzz_rounds(1'000); ++round) {
        const std::string text = fuzzer.damaged(files[round % files.size()]);
        const auto file = accepted([&] { return parse_assignment(text, all_games()); });
        if (file && file->model) {
            CAPTURE(text);
            const Sketch& sketch = file->model->cases.front().results.sketch;
            REQUIRE(picture_difference(sketch, sketch, file->model->free).is_none());
            REQUIRE(parse_assignment(assignment_toml(*file), all_games()).model->cases.size() ==
                    file->model->cases.size());
            ++survivors;
        }
    }
    CHECK(survivors > 10);
}

TEST_SUITE_END();
