#include "core/files/explanations_file.h"

#include "core/files/toml.h"

namespace hitlab {

std::vector<EmbeddedFile> explanation_files(); // the build writes this function

namespace {

std::vector<std::string> patterns_in(const toml::array* list)
{
    std::vector<std::string> patterns;
    for (std::size_t index = 0; list != nullptr && index < list->size(); ++index) {
        patterns.push_back((*list)[index].value_or(std::string()));
    }
    return patterns;
}

std::vector<KnownError> read_known_errors(const char* language, const char* usual_name)
{
    const toml::table file = toml::parse(explanation_files().front().bytes);
    std::vector<KnownError> known;
    for (const toml::node& each : *file[language].as_array()) {
        const toml::table& entry = *each.as_table();
        known.push_back({patterns_in(entry["messages"].as_array()),
                         patterns_in(entry["lines"].as_array()),
                         entry["says"].value_or(""),
                         entry["cause"].value_or(""),
                         {entry["name"].value_or(usual_name), entry["example"].value_or(""),
                          entry["input"].value_or("")}});
    }
    return known;
}

} // namespace

const std::vector<KnownError>& known_errors(Language language)
{
    static const std::vector<KnownError> of_python = read_known_errors("python", "example.py");
    static const std::vector<KnownError> of_cpp = read_known_errors("cpp", "example.cpp");
    return language == Language::python ? of_python : of_cpp;
}

} // namespace hitlab
