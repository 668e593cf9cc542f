#pragma once

// What an instructor's model solution drew and printed. It holds nothing of the source.

#include "core/text/names.h"
#include "kit/testing/assignment.h"

namespace hitlab {

// What may differ from the model. The names are those of --free and of the file.
enum class Freedom { position, size, colour, words };

inline const Names freedom_names{"position", "size", "colour", "words"};

using Freedoms = std::set<Freedom>;

Freedom freedom_named(std::string_view name);        // throws BadInput
std::string freedoms_in_words(const Freedoms& free); // "position, size"

struct SketchedShape {
    Shape shape;
    int line = 0;          // that drew it; a model's have none
    std::size_t order = 0; // in which they were drawn
};

// What stands in a window at the end, without the turtles.
struct Sketch {
    std::optional<Opened> window;
    std::vector<SketchedShape> shapes; // the lowest first
};

// What a printed line is, if a question comes after it. A prompt need not be matched.
enum class Printed { result, perhaps_a_prompt, prompt };

struct PrintedLine {
    std::string text;
    Printed role = Printed::result;
    int line = 0;
};

struct CaseResults {
    Sketch sketch;
    std::vector<PrintedLine> printed;
};

struct ModelCase {
    std::vector<std::string> inputs; // as `hitlab run` reads them
    CaseResults results;
};

struct Model {
    std::string library; // empty if it uses only its console
    Language language = Language::python;
    Freedoms free;
    std::vector<ModelCase> cases;
};

constexpr std::string_view model_id = "model"; // in place of a game's

constexpr Test runs_test{"runs", "It takes its inputs without an error"};
constexpr Test draws_test{"draws", "It leaves the same picture as the model"};
constexpr Test prints_test{"prints", "It prints the same words and numbers"};
inline constexpr std::array model_tests{runs_test, draws_test, prints_test};

constexpr double largest_model_window = 2500; // pixels a side

std::string case_in_words(const ModelCase& one); // "5; 100", or "no input"
Script script_that_plays(const ModelCase& one, Seed seed = 1);

// A play of a model's assignment is one move, which names its case.
std::vector<Input> moves_for_case(std::size_t index);
const ModelCase& case_of(const Model& model, std::span<const Input> moves);

} // namespace hitlab
