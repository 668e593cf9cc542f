// A C++ stand-in has three files of fixed names. hitlab_prelude.h goes before the program,
// hitlab_host.cpp speaks the wire, and hitlab_main.cpp is for a program that has no main.

#include "core/programs/cpp_build.h"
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
            const CppBuild compiled = compile_program(compiler, program, source, scratch_);
            notes_ = compiled.notes;
            host.get();
            return compiled.failure ? compiled.failure : link_program(compiler, source);
        };
        // If the copy with watched conditions does not build, the program goes without them.
        const std::vector<Edit> edits =
            tracing == Tracing::on ? watched_conditions(program.source) : std::vector<Edit>{};
        if (edits.empty() || build(with_edits(program.source, edits))) {
            failure_ = build(program.source);
        }
    }

private:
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
