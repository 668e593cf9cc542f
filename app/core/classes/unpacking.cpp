#include "core/classes/unpacking.h"

#include "core/files/saving.h"
#include "core/programs/folder_contents.h"
#include "core/testing/system_rules.h"
#include "core/text/names.h"

#include <nlohmann/json.hpp>

#include <fstream>
#include <map>
#include <regex>
#include <sstream>

namespace hitlab {
namespace {

constexpr std::uint64_t largest_file_unpacked = 20'000'000; // but for a zip
constexpr std::uint64_t most_bytes_unpacked = 300'000'000;
constexpr std::size_t most_files_unpacked = 5000;
constexpr int deepest_zip = 3;
constexpr std::size_t longest_notebook_command = 500;

std::string ending_of(const Path& path)
{
    return plain_name(name_of(path.extension()));
}

// A line for the notebook itself, such as %time or !pip, does nothing in a program.
std::string as_plain_python(const std::string& line)
{
    static const std::regex for_the_notebook(R"(^(\s*)((?:%%?[A-Za-z]{2}|![A-Za-z]).*))");
    return line.size() < longest_notebook_command
               ? std::regex_replace(line, for_the_notebook, "$1pass  # $2")
               : line;
}

// Its code cells, one after another.
std::string code_of_a_notebook(const Path& path)
{
    std::string code;
    try {
        const auto notebook = nlohmann::json::parse(std::ifstream(path, std::ios::binary));
        for (const auto& cell : notebook.at("cells")) {
            if (cell.at("cell_type") != "code") {
                continue;
            }
            std::string source;
            for (const auto& piece : cell.at("source")) {
                source += piece.get<std::string>();
            }
            std::istringstream lines(source);
            std::ptrdiff_t open_brackets = 0; // within those, a % is Python's own
            for (std::string line; std::getline(lines, line);) {
                code += (open_brackets > 0 ? line : as_plain_python(line)) + "\n";
                open_brackets += std::ranges::count(line, '(') - std::ranges::count(line, ')');
            }
        }
    } catch (const nlohmann::json::exception&) {
        throw BadInput("is damaged, or is no notebook");
    }
    return code;
}

// Prose may mention "import turtle", but it has few brackets.
std::optional<Language> language_of_a_text(const Path& path, const std::string& text, Games games)
{
    if (const std::optional<Language> named = language_of(path.stem())) {
        return named;
    }
    if ((std::ranges::count(text, '(') < 2 && !text.starts_with("print(")) ||
        text.find('\0') != std::string::npos) {
        return std::nullopt;
    }
    if (const Library library = program_from(path, text, games).library; !library.name.empty()) {
        return library.language;
    }
    if (text.find("#include") != std::string::npos) {
        return Language::cpp;
    }
    return text.find("print(") != std::string::npos ? std::optional(Language::python)
                                                    : std::nullopt;
}

// A test imports the program, and that must not make the program count as its helper.
bool is_a_students_test(const Path& path)
{
    const std::string stem = plain_name(name_of(path.stem()));
    return stem.starts_with("test") || stem.ends_with("test") || stem.ends_with("tests");
}

class Unpacker {
public:
    explicit Unpacker(Games games) : games_(games) {}

    void add_a_try(const Archive& archive, const HandedFile& file)
    {
        std::vector<Path>& tries = tries_[file.name];
        tries.push_back(file.name_of_the_try.empty() ? file.name : file.name_of_the_try);
        add(archive, file, 0);
    }

    Unpacked finish()
    {
        std::vector<HandedProgram>& programs = unpacked_.programs;
        for (const auto& [name, attempt] : attempts_) {
            try {
                if (std::optional<Program> program = program_in(folder_->path() / name)) {
                    program->folder = folder_;
                    programs.push_back(
                        with_its_try({std::move(*program), name_in_words(name), attempt}, name));
                } else {
                    unpacked_.others.push_back(name_in_words(name));
                }
            } catch (const std::runtime_error& error) {
                add_trouble(name, error.what());
            }
        }
        std::set<Path> parts;
        for (const HandedProgram& each : programs) {
            if (!is_a_students_test(each.program.path)) {
                std::ranges::move(neighbours_of(each.program), std::inserter(parts, parts.end()));
            }
        }
        const auto is_a_part = [&parts](const HandedProgram& each) {
            return parts.contains(each.program.path);
        };
        if (!std::ranges::all_of(programs, is_a_part)) {
            std::erase_if(programs, is_a_part);
        }
        return std::move(unpacked_);
    }

private:
    // NOLINTNEXTLINE(misc-no-recursion): for a zip in a zip
    void add(const Archive& archive, const HandedFile& file, int depth)
    {
        if (std::ranges::any_of(file.name, is_clutter)) {
            return;
        }
        try {
            const Path path = folder_->path() / file.name;
            const bool opens_it = is_a_zip(file.name) && depth < deepest_zip;
            if (!has_room_for(*file.entry, opens_it)) {
                throw BadInput("is too large");
            }
            if (on_windows && std::ranges::any_of(file.name, is_a_device_on_windows, name_of)) {
                throw BadInput("cannot be unpacked under that name on Windows");
            }
            const Path copy =
                opens_it ? folder_->path() / (".zip" + std::to_string(depth) + ".zip") : path;
            write_a_copy(archive, *file.entry, copy);
            if (!opens_it) {
                attempts_[file.name] = file.attempt;
                return;
            }
            const Archive inner(copy);
            forget_an_earlier_try(file.name);
            for (const ArchiveEntry& entry : inner.entries()) {
                if (entry.is_a_file) {
                    add(inner, {&entry, file.name / entry.path, file.attempt}, depth + 1);
                }
            }
        } catch (const std::runtime_error& error) {
            attempts_.erase(file.name);
            add_trouble(file.name, error.what());
        }
    }

    static std::string name_in_words(const Path& name)
    {
        const std::u8string text = name.generic_u8string();
        return printable(std::string(text.begin(), text.end()));
    }

    HandedProgram with_its_try(HandedProgram handed, const Path& name) const
    {
        const auto found = tries_.find(*name.begin());
        if (found != tries_.end()) {
            const std::vector<Path>& tries = found->second;
            handed.name.replace(0, name_in_words(found->first).size(), name_in_words(tries.back()));
            handed.earlier_try = tries.size() > 1 ? name_in_words(tries[tries.size() - 2]) : "";
        }
        return handed;
    }

    void add_trouble(const Path& name, const std::string& words)
    {
        const bool is_a_clause = words.starts_with("is ") || words.starts_with("cannot ");
        unpacked_.troubles.push_back(name_in_words(name) + (is_a_clause ? " " : ": ") + words +
                                     ".");
    }

    bool has_room_for(const ArchiveEntry& entry, bool is_opened)
    {
        const bool has_room = (is_opened || entry.size <= largest_file_unpacked) &&
                              entry.size <= most_bytes_unpacked - bytes_ &&
                              ++files_ <= most_files_unpacked;
        bytes_ += has_room ? entry.size : 0;
        return has_room;
    }

    static void write_a_copy(const Archive& archive, const ArchiveEntry& entry, const Path& path)
    {
        std::ofstream out;
        {
            const auto held = hold_off_signals(); // or this could make the scratch folder again
            std::error_code ignored;
            std::filesystem::create_directories(path.parent_path(), ignored);
            out.open(path, std::ios::binary);
        }
        archive.copy(entry, out);
        if (!out.flush()) {
            throw BadInput("cannot be unpacked under that name");
        }
    }

    void forget_an_earlier_try(const Path& zip)
    {
        std::error_code ignored;
        std::filesystem::remove_all(folder_->path() / zip, ignored);
        std::erase_if(attempts_, [&zip](const auto& each) {
            return std::mismatch(zip.begin(), zip.end(), each.first.begin(), each.first.end())
                       .first == zip.end();
        });
    }

    std::optional<Program> program_in(Path path) const
    {
        const std::string ending = ending_of(path);
        std::string source;
        if (is_source_code(path)) {
            source = read_file(path);
        } else if (ending == ".ipynb") {
            source = code_of_a_notebook(path);
            path.replace_extension(".py");
        } else if (ending == ".txt" || ending.empty()) {
            source = std::filesystem::file_size(path) < largest_file_unpacked / 100
                         ? read_file(path)
                         : "";
            const std::optional<Language> language = language_of_a_text(path, source, games_);
            if (!language) {
                return std::nullopt;
            }
            path.replace_extension();
            path += is_source_code(path) ? "" : language == Language::python ? ".py" : ".cpp";
        } else {
            return std::nullopt;
        }
        if (is_a_library(path, source, games_)) {
            return std::nullopt;
        }
        return program_from(path.lexically_normal(), std::move(source), games_);
    }

    Games games_;
    std::shared_ptr<const ScratchFolder> folder_ = std::make_shared<const ScratchFolder>();
    std::map<Path, std::string> attempts_;    // of each file that is there
    std::map<Path, std::vector<Path>> tries_; // the names that each came under, the latest last
    std::uint64_t bytes_ = 0;
    std::size_t files_ = 0;
    Unpacked unpacked_;
};

} // namespace

Unpacked unpack(const Archive& archive, const HandIn& hand_in, Games games)
{
    Unpacker unpacker(games);
    for (const HandedFile& file : hand_in.files) {
        unpacker.add_a_try(archive, file);
    }
    return unpacker.finish();
}

} // namespace hitlab
