#include "core/files/progress_file.h"

#include "core/files/document.h"
#include "core/files/toml_keys.h"
#include "core/text/fingerprint.h"
#include "core/text/names.h"

#include <sstream>

namespace hitlab {
namespace {

const Names judgement_names{"right", "wrong", "not judged"};

} // namespace

std::string progress_file_name(const std::string& origin)
{
    return "lesson-" + fingerprint(origin) + ".toml";
}

std::string to_toml(const KeptProgress& kept)
{
    toml::table answers;
    for (const auto& [key, given] : kept.progress.answers) {
        const std::string_view judgement =
            judgement_names.at(static_cast<std::size_t>(given.judgement));
        answers.insert(key, toml::table{{"words", given.words}, {"judgement", judgement}});
    }
    std::ostringstream text;
    text << toml::table{{"format", file_format},
                        {"lesson", kept.lesson},
                        {"step", static_cast<std::int64_t>(kept.progress.step + 1)},
                        {"answers", std::move(answers)}}
         << '\n';
    return text.str();
}

KeptProgress parse_progress(std::string_view text)
{
    const toml::table table = parse_toml(text);
    KeptProgress kept{table["lesson"].value_or(std::string())};
    kept.progress.step = static_cast<std::size_t>(std::max(1, table["step"].value_or(1)) - 1);
    if (const toml::table* answers = table["answers"].as_table()) {
        for (const auto& [key, node] : *answers) {
            const toml::node_view given(node);
            const std::size_t judgement = index_of_name(
                "judgement", given["judgement"].value_or(std::string()), judgement_names);
            kept.progress.answers[std::string(key)] = {given["words"].value_or(std::string()),
                                                       static_cast<Judgement>(judgement)};
        }
    }
    return kept;
}

} // namespace hitlab
