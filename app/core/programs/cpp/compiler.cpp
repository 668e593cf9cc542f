#include "core/programs/cpp/compiler.h"

#include "core/text/names.h"

#include <algorithm>
#include <map>
#include <mutex>
#include <sstream>

namespace hitlab {
namespace {

constexpr Child::Seconds time_to_compile(180); // it takes a second or two on most machines
constexpr std::size_t most_compiler_lines = 2000;

#if defined(_WIN32)
constexpr char between_folders = ';';
constexpr const char* how_to_get_a_compiler =
    "Install Visual Studio with \"Desktop development with C++\", or Code::Blocks with MinGW";
#elif defined(__APPLE__)
constexpr char between_folders = ':';
constexpr const char* how_to_get_a_compiler = "Install one with: xcode-select --install";
#else
constexpr char between_folders = ':';
constexpr const char* how_to_get_a_compiler =
    "Install g++ (on Debian or Ubuntu: sudo apt install g++)";
#endif

// The parts of a g++ for Windows find their libraries only on PATH.
CompilerCommand command_at(const Path& path)
{
    const Path whole = std::filesystem::absolute(path);
    const std::string folders =
        name_of(whole.parent_path()) + between_folders + environment_variable("PATH");
    return {{name_of(whole)}, {{"PATH", folders}}};
}

// CXX may be a path with spaces in it, or a command with arguments, such as "ccache g++".
CompilerCommand command_named(std::string name)
{
    std::erase(name, '"'); // cmd keeps those of set CXX="..."
    for (const char* ending : {"", ".exe"}) {
        if (std::error_code ignored; is_regular_file(path_of(name + ending), ignored)) {
            return command_at(path_of(name + ending));
        }
    }
    CompilerCommand command;
    std::istringstream stream(name);
    for (std::string word; stream >> word;) {
        command.words.push_back(word);
    }
    return command;
}

} // namespace

Compiler::Compiler(const ScratchFolder& folder, const CancelFlag& cancel)
    : folder_(folder), cancel_(cancel)
{
    // Trying one takes five starts of it, which a save should not wait for again.
    static std::mutex mutex;
    static std::map<Words, CompilerCommand> known;
    const std::scoped_lock lock(mutex);
    const std::string chosen = environment_variable("CXX");
    const Words setting{chosen, environment_variable("PATH")};
    if (!known.contains(setting) && !find_one(chosen)) {
        throw MissingTool((chosen.empty()
                               ? "Testing this program needs a C++ compiler, and none was found. "
                               : "CXX is " + chosen + ", which is not a C++ compiler. ") +
                          how_to_get_a_compiler + ", or set CXX to the one to use.");
    }
    command_ = known.try_emplace(setting, command_).first->second;
}

bool Compiler::find_one(const std::string& chosen)
{
    folder_.write("empty.cpp", "");
    if (!chosen.empty()) {
        return try_compiler(command_named(chosen));
    }
    std::vector<CompilerCommand> commands{{{"g++"}}, {{"clang++"}}, {{"cl"}}};
    std::ranges::transform(installed_mingw_compilers(), std::back_inserter(commands), command_at);
    if (std::ranges::any_of(commands, [this](const auto& each) { return try_compiler(each); })) {
        return true;
    }
    const std::optional<CompilerCommand> microsofts = visual_studios_compiler(folder_, cancel_);
    return microsofts && try_compiler(*microsofts);
}

bool Compiler::try_compiler(CompilerCommand command)
{
    if (command.words.empty()) {
        return false;
    }
    command_ = std::move(command);
    command_.environment["LC_ALL"] = "C"; // errors in English
    command_.environment["VSLANG"] = "1033";
    for (const char* name : {"TMPDIR", "TMP", "TEMP"}) {
        command_.environment[name] = "."; // so that its own files go with the scratch folder
    }
    Words& words = command_.words;
    if (is_microsofts()) {
        words.insert(words.end(), {"/nologo", "/EHsc", "/std:c++17", "/W1"});
        return call({"/Zs", "empty.cpp"}).succeeded;
    }
    words.insert(words.end(), {"-std=gnu++17", "-Wuninitialized"});
    if (!call({"-fsyntax-only", "empty.cpp"}).succeeded) {
        return false;
    }
    // A forgotten `return 0` must not crash, and a variable with no value must be the same in
    // every run. No compiler has all of these.
    for (const char* flag :
         {"-fno-strict-return", "-fno-unreachable-traps", "-ftrivial-auto-var-init=zero"}) {
        if (call({flag, "-fsyntax-only", "empty.cpp"}).succeeded) {
            words.emplace_back(flag);
        }
    }
#ifdef _WIN32
    words.emplace_back("-static"); // or the program would take any libstdc++ that is on PATH
#else
    if (call({"-fuse-ld=gold", "-Wl,--version"}).succeeded) {
        words.emplace_back("-fuse-ld=gold"); // a third of the time, which shows at each save
    }
#endif
    return true;
}

std::string Compiler::name() const
{
    const auto flags = std::ranges::find_if(command_.words, [](const std::string& word) {
        return word.starts_with('-') || word == "/nologo";
    });
    return joined(Names(command_.words.begin(), flags), " ");
}

bool Compiler::is_microsofts() const
{
    return is_one_of(plain_name(name_of(path_of(command_.words.front()).stem())),
                     {"cl", "clang-cl"});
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
    Launch launch{command_.words, with_ascii_names(folder_.path()), command_.environment,
                  Launch::Errors::with_output};
    launch.command.insert(launch.command.end(), arguments.begin(), arguments.end());
    Compiled compiled;
    try {
        Child child(launch, cancel_);
        while (std::optional<std::string> line = child.read_line(time_to_compile)) {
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
    if (!compiled.succeeded && tells_of_a_full_disk(compiled.output)) {
        folder_.give_up(std::make_error_code(std::errc::no_space_on_device));
    }
    return compiled;
}

} // namespace hitlab
