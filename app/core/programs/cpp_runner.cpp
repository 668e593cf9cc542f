// A C++ stand-in has three files of fixed names. hitlab_prelude.h goes before the program,
// hitlab_host.cpp speaks the wire, and hitlab_main.cpp is for a program that has no main.

#include "core/programs/compiler.h"
#include "core/programs/cpp_source.h"
#include "core/programs/watched_conditions.h"
#include "core/programs/wire.h"
#include "core/text/names.h"
#include "core/text/tokens.h"

#include <fstream>
#include <future>
#include <map>
#include <mutex>
#include <sstream>

namespace hitlab {
namespace {

constexpr const char* executable_name = "program.exe";

bool mentions(std::string_view text, std::string_view words)
{
    return text.find(words) != std::string_view::npos;
}

Record cannot_be_built(const std::string& why)
{
    return {.ending = Ending::unsupported, .problem = why};
}

// That says something about the machine, and nothing about the program.
Record record_of_slow_compiler()
{
    return cannot_be_built("the compiler was still working after three minutes. Try again when "
                           "this computer is less busy");
}

// The host is the same for a whole class, so it is compiled once.
void provide_object(const std::string& name, const Compiler& compiler, const Program& program,
                    const ScratchFolder& folder)
{
    static std::mutex mutex;
    static std::map<std::array<std::string, 3>, std::string> objects;
    const std::scoped_lock lock(mutex);
    const bool own = program.library.is_a_games_own;
    std::string& object =
        objects[{name, std::string(own ? program.library.name : ""), compiler.name()}];
    if (!object.empty()) {
        folder.write(name + ".obj", object);
        return;
    }
    const Compiled compiled =
        compiler.compile(name + ".cpp", name + ".obj", own ? Standard::usual : Standard::quickest);
    if (!compiled.succeeded) {
        const std::vector<CompilerError> errors = errors_in(compiled.output);
        throw MissingTool(compiler.name() + " cannot compile Hitlab's stand-in" +
                          (errors.empty() ? "" : " (" + errors.front().message + ")") +
                          ". Set CXX to another C++ compiler.");
    }
    std::ostringstream bytes;
    bytes << std::ifstream(folder.path() / (name + ".obj"), std::ios::binary).rdbuf();
    object = bytes.str();
}

bool is_in_stand_in(const Program& program, const CompilerError& error)
{
    return std::ranges::any_of(program.files_to_run_with(), [&](const EmbeddedFile& file) {
        return error.file.ends_with(file.name);
    });
}

// Either try may add errors of Hitlab's making, so the program's own is one that both have.
Record record_of_errors(const Program& program, const Compiled& first_try,
                        const Compiled& second_try)
{
    const std::vector<CompilerError> first = errors_in(first_try.output);
    for (const CompilerError& error : errors_in(second_try.output)) {
        const bool is_own = error.file == own_file_name;
        const int line = is_own ? error.line : 0;
        const std::string said = (is_own ? "" : error.file + ", ") + "line " +
                                 std::to_string(error.line) + ": " + error.message;
        if (error.is_a_missing_header()) {
            return {.ending = Ending::unsupported,
                    .problem = "it includes a file that this machine does not have (" + said + ")",
                    .problem_line = line};
        }
        if (!is_own && is_in_stand_in(program, error)) {
            return cannot_be_built("it clashes with Hitlab's stand-in (" + said + ")");
        }
        if (std::any_of(first.begin(), first.end(), [&](const CompilerError& other) {
                return other.file == error.file && other.line == error.line;
            })) {
            return {.ending = Ending::error,
                    .problem = "it does not compile. The first error is at " + said,
                    .problem_line = line};
        }
    }
    return cannot_be_built("it does not compile with Hitlab's stand-in" +
                           (first.empty() ? "" : " (" + first.front().message + ")"));
}

// As the GNU, Apple and Microsoft linkers say it.
std::string missing_function(const Compiled& linked)
{
    for (const std::string& line : linked.output) {
        for (const char* words : {"undefined reference", "undefined symbol", "unresolved", "\""}) {
            if (mentions(line, words)) {
                return line.substr(line.find(words));
            }
        }
    }
    return {};
}

// The files beside a program that its texts name, such as "scores.txt".
std::vector<Path> data_files_of(const Program& program)
{
    std::vector<Path> names;
    for (const Tokens& line : tokens_by_line(program.source, Language::cpp)) {
        for (const Token& token : line) {
            if (token.kind == TokenKind::text && token.text.size() > 2) {
                names.push_back(path_of(printable(token.text.substr(1, token.text.size() - 2))));
            }
        }
    }
    return names;
}

class CppRunner : public Runner {
public:
    CppRunner(const Program& program, Tracing tracing, const CancelFlag& cancel)
        : Runner(cancel), beside_(std::filesystem::absolute(program.path).parent_path()),
          data_files_(data_files_of(program)), has_its_own_host_(program.library.is_a_games_own)
    {
        for (const EmbeddedFile& file : program.files_to_run_with()) {
            scratch_.write(file.name, file.bytes);
        }
        const Compiler compiler(scratch_, cancel);
        const std::shared_future<void> host = std::async(std::launch::async, [&] {
            for (const char* name : {"hitlab_main", "hitlab_host"}) {
                provide_object(name, compiler, program, scratch_);
            }
        });
        const auto build = [&](const std::string& text) {
            const CopiedSource source = copy_source(program, text, scratch_);
            const std::optional<Record> failure = compile(compiler, program, source.text);
            host.get();
            return failure ? failure : link(compiler, source);
        };
        // If the copy with watched conditions does not build, the program goes without them.
        const std::vector<Edit> edits =
            tracing == Tracing::on ? watched_conditions(program.source) : std::vector<Edit>{};
        if (edits.empty() || build(with_edits(program.source, edits))) {
            failure_ = build(program.source);
        }
    }

private:
    std::optional<Record> compile(const Compiler& compiler, const Program& program,
                                  const std::string& source) const
    {
        if (mentions(source, std::string_view("\0#\0", 3)) || mentions(source, "\n\xFF\xFE")) {
            return cannot_be_built("the file is saved as UTF-16. Save it as UTF-8");
        }
        const auto attempt = [&](const std::string& first_line) {
            scratch_.write("program.cpp",
                           first_line + "\n#include \"hitlab_prelude.h\"\n" + source);
            return compiler.compile("program.cpp", "program.obj");
        };
        // Lines for cin and cout need macros, which a using-declaration cannot take.
        const bool has_lines = mentions(source, "<iostream>") && !mentions(source, "using std::c");
        const Compiled first = attempt(has_lines ? "#define HITLAB_CONSOLE_LINES" : "");
        if (first.succeeded) {
            return std::nullopt;
        }
        if (!first.finished) {
            return record_of_slow_compiler();
        }
        const Compiled second = attempt("#define HITLAB_LENIENT");
        if (!second.finished) {
            return record_of_slow_compiler();
        }
        return second.succeeded ? std::nullopt
                                : std::optional(record_of_errors(program, first, second));
    }

    static std::optional<Record> link(const Compiler& compiler, const CopiedSource& source)
    {
        const Compiled with_ours =
            compiler.link({"program.obj", "hitlab_host.obj", "hitlab_main.obj"}, executable_name);
        if (with_ours.succeeded) {
            return std::nullopt;
        }
        const Compiled with_its_own =
            compiler.link({"program.obj", "hitlab_host.obj"}, executable_name);
        if (with_its_own.succeeded) {
            return std::nullopt;
        }
        if (!with_ours.finished || !with_its_own.finished) {
            return record_of_slow_compiler();
        }
        const bool lacks_main = mentions(missing_function(with_its_own), "main");
        const std::string missing = missing_function(lacks_main ? with_ours : with_its_own);
        if (missing.empty()) {
            return cannot_be_built("it could not be linked with Hitlab's stand-in");
        }
        if (source.neighbours > 0) {
            return cannot_be_built("Hitlab compiles only this file and those that it includes, and "
                                   "a function is in none of them (" +
                                   missing + ")");
        }
        return Record{.ending = Ending::error,
                      .problem = "it does not compile, because a function is missing: " + missing};
    }

    std::optional<Record> start_host() override
    {
        if (failure_) {
            return failure_;
        }
        try {
            std::filesystem::create_directory(run_folder());
            host_.emplace(Launch{{name_of(scratch_.path() / executable_name)}, run_folder()},
                          cancel_);
            return std::nullopt;
        } catch (const std::system_error& error) {
            return cannot_be_built("this machine would not start it (" + error.code().message() +
                                   ")");
        }
    }

    Path run_folder() const { return scratch_.path() / "run"; }

    // It gets copies, so whatever it writes stays in the scratch folder.
    void lend_file(const Path& name) override
    {
        std::error_code ignored;
        const Path inside = name.lexically_normal();
        if (inside.is_relative() && !inside.empty() && *inside.begin() != ".." &&
            std::filesystem::is_regular_file(beside_ / inside, ignored)) {
            std::filesystem::create_directories((run_folder() / inside).parent_path(), ignored);
            std::filesystem::copy_file(beside_ / inside, run_folder() / inside, ignored);
        }
    }

    void prepare_folder() override
    {
        std::error_code ignored;
        for (const auto& entry : std::filesystem::directory_iterator(run_folder(), ignored)) {
            std::filesystem::remove_all(entry.path(), ignored);
        }
        for (const Path& name : data_files_) {
            lend_file(name);
        }
    }

    std::string text_of(const Script& script) const override
    {
        return has_its_own_host_ ? script_as_json(script) : script_text(script);
    }

#ifdef _WIN32
    bool serves_another_run(const Record& /*last*/) const override
    {
        return false;
    }
#else
    bool serves_another_run(const Record& /*last*/) const override
    {
        return true;
    } // it forks
#endif

    Path beside_;
    std::vector<Path> data_files_;
    bool has_its_own_host_;
    std::optional<Record> failure_; // what every run gives if it could not be built
};

} // namespace

std::unique_ptr<Runner> cpp_runner(const Program& program, Tracing tracing,
                                   const CancelFlag& cancel)
{
    return std::make_unique<CppRunner>(program, tracing, cancel);
}

} // namespace hitlab
