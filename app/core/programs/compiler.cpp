#include "core/programs/compiler.h"

#include "core/text/names.h"

#include <algorithm>
#include <array>
#include <charconv>
#include <cstdlib>
#include <map>
#include <mutex>
#include <sstream>

namespace hitlab {
namespace {

constexpr Child::Seconds time_to_compile(180); // it takes a second or two on most machines
constexpr std::size_t most_compiler_lines = 2000;

#if defined(_WIN32)
constexpr const char* how_to_get_a_compiler =
    "Install Visual Studio's C++ tools and start Hitlab from its Developer Command Prompt";
#elif defined(__APPLE__)
constexpr const char* how_to_get_a_compiler = "Install one with: xcode-select --install";
#else
constexpr const char* how_to_get_a_compiler =
    "Install g++ (on Debian or Ubuntu: sudo apt install g++)";
#endif

// CXX may be a path with spaces in it, or a command with arguments, such as "ccache g++".
Compiler::Words command_named(const std::string& name)
{
    if (std::error_code ignored; std::filesystem::is_regular_file(path_of(name), ignored)) {
        return {name_of(std::filesystem::absolute(path_of(name)))};
    }
    Compiler::Words words;
    std::istringstream stream(name);
    for (std::string word; stream >> word;) {
        words.push_back(word);
    }
    return words;
}

// "FILE:12:5: error: MESSAGE" or "FILE(12): error C2065: MESSAGE". `mark` is at ": error".
std::optional<CompilerError> complaint_on(const std::string& line, std::size_t mark)
{
    const std::size_t message = mark == std::string::npos ? mark : line.find(": ", mark + 2);
    if (message == std::string::npos) {
        return std::nullopt;
    }
    const std::size_t number = std::min(line.find_first_of(":(", 2), mark); // 2: past a drive
    int at = 0; // it stays so if there is no number, or one that does not fit
    std::from_chars(line.data() + number + 1, line.data() + message, at);
    const std::string words = line.substr(message + 2);
    const std::size_t name_of_a_flag = words.find(" [-");
    return CompilerError{line.substr(0, number), std::max(at, 0), words.substr(0, name_of_a_flag)};
}

} // namespace

bool CompilerError::is_a_missing_header() const
{
    return message.find("No such file") != std::string::npos || message.ends_with("file not found");
}

bool CompilerError::is_an_unknown_name() const
{
    return std::ranges::any_of(
        std::array{"not declared", "not been declared", "undeclared", "not name a type",
                   "unknown type"},
        [this](const char* words) { return message.find(words) != std::string::npos; });
}

std::vector<CompilerError> unset_variables_in(const std::vector<std::string>& output)
{
    std::vector<CompilerError> warnings;
    for (const std::string& line : output) {
        const std::optional<CompilerError> warning = complaint_on(line, line.find(": warning"));
        if (warning && warning->message.find("uninitialized") != std::string::npos) {
            warnings.push_back(*warning);
        }
    }
    return warnings;
}

std::vector<CompilerError> errors_in(const std::vector<std::string>& output)
{
    std::vector<CompilerError> errors;
    for (const std::string& line : output) {
        const std::size_t mark = std::min(line.find(": error"), line.find(": fatal error"));
        if (const std::optional<CompilerError> error = complaint_on(line, mark)) {
            errors.push_back(*error);
        }
    }
    return errors;
}

Compiler::Compiler(const ScratchFolder& folder, const CancelFlag& cancel)
    : folder_(folder), cancel_(cancel)
{
    const char* chosen = std::getenv("CXX");
    const bool is_chosen = chosen != nullptr && *chosen != '\0';
    // Trying one takes five starts of it, which a save should not wait for again.
    static std::mutex mutex;
    static std::map<std::string, Words> known;
    const std::scoped_lock lock(mutex);
    folder.write("empty.cpp", "");
    for (const std::string& name : is_chosen ? Words{chosen} : Words{"g++", "clang++", "cl"}) {
        if (known.contains(name) || try_compiler(name)) {
            name_ = name;
            command_ = known.try_emplace(name, command_).first->second;
            return;
        }
    }
    throw MissingTool((is_chosen
                           ? "CXX is " + std::string(chosen) + ", which is not a C++ compiler. "
                           : "Testing this program needs a C++ compiler, and none was found. ") +
                      how_to_get_a_compiler + ", or set CXX to the one to use.");
}

bool Compiler::try_compiler(const std::string& name)
{
    command_ = command_named(name);
    if (command_.empty()) {
        return false;
    }
    if (is_microsofts()) {
        command_.insert(command_.end(), {"/nologo", "/EHsc", "/std:c++17", "/W1"});
        return call({"/Zs", "empty.cpp"}).succeeded;
    }
    command_.insert(command_.end(), {"-std=gnu++17", "-Wuninitialized"});
    if (!call({"-fsyntax-only", "empty.cpp"}).succeeded) {
        return false;
    }
    // A forgotten `return 0` must not crash, and a variable with no value must be the same in
    // every run. No compiler has all of these.
    for (const char* flag :
         {"-fno-strict-return", "-fno-unreachable-traps", "-ftrivial-auto-var-init=zero"}) {
        if (call({flag, "-fsyntax-only", "empty.cpp"}).succeeded) {
            command_.emplace_back(flag);
        }
    }
    // It links in a third of the time, which shows at each save. Only Linux may have it.
    if (call({"-fuse-ld=gold", "-Wl,--version"}).succeeded) {
        command_.emplace_back("-fuse-ld=gold");
    }
    return true;
}

bool Compiler::is_microsofts() const
{
    const std::string stem = plain_name(name_of(path_of(command_.front()).stem()));
    return stem == "cl" || stem == "clang-cl";
}

Compiled Compiler::compile(const std::string& source, const std::string& object,
                           Standard standard) const
{
    if (is_microsofts()) {
        return call({"/c", source, "/Fo" + object});
    }
    return call(standard == Standard::usual ? Words{"-c", source, "-o", object}
                                            : Words{"-std=gnu++11", "-c", source, "-o", object});
}

Compiled Compiler::link(const Words& files, const std::string& executable) const
{
    Words arguments = is_microsofts() ? Words{"/Fe" + executable} : Words{"-o", executable};
    arguments.insert(arguments.end(), files.begin(), files.end());
    return call(arguments);
}

Compiled Compiler::call(const Words& arguments) const
{
    Launch launch{.command = command_,
                  .folder = folder_.path(),
                  .environment = {{"LC_ALL", "C"}, {"VSLANG", "1033"}}, // errors in English
                  .errors = Launch::Errors::with_output};
    launch.command.insert(launch.command.end(), arguments.begin(), arguments.end());
    Compiled compiled;
    try {
        Child child(launch, cancel_);
        while (std::optional<std::string> line = child.read_line(time_to_compile)) {
            std::erase(*line, '\r');
            const bool is_an_aside =
                line->find(": note: ") != std::string::npos ||
                (line->starts_with(' ') && line->find(" | ") != std::string::npos);
            if (!is_an_aside && compiled.output.size() < most_compiler_lines) {
                compiled.output.push_back(std::move(*line));
            }
        }
        compiled.finished = child.has_ended();
        compiled.succeeded = child.exit_status() == 0;
    } catch (const std::system_error& error) {
        compiled.output.emplace_back(error.what());
    }
    return compiled;
}

} // namespace hitlab
