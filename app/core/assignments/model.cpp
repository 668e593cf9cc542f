#include "core/assignments/model.h"

namespace hitlab {

Freedom freedom_named(std::string_view name)
{
    return plain_name(name) == "color"
               ? Freedom::colour
               : static_cast<Freedom>(index_of_name("freedom", name, freedom_names));
}

std::string freedoms_in_words(const Freedoms& free)
{
    Names names;
    for (const Freedom freedom : free) {
        names.push_back(freedom_names[static_cast<std::size_t>(freedom)]);
    }
    return joined(names);
}

std::string case_in_words(const ModelCase& one)
{
    Names inputs;
    for (const std::string& input : one.inputs) {
        inputs.emplace_back(input.empty() ? std::string_view("(Enter)") : input);
    }
    return inputs.empty() ? "no input" : printable(joined(inputs, "; "));
}

Script script_that_plays(const ModelCase& one, Seed seed)
{
    return {.seed = seed, .lines = one.inputs, .window_of_the_lines = one.results.sketch.window};
}

std::vector<Input> moves_for_case(std::size_t index)
{
    return {{.action = index}};
}

const ModelCase& case_of(const Model& model, std::span<const Input> moves)
{
    return model.cases.at(moves.front().action);
}

} // namespace hitlab
