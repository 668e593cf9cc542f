// A C++ stand-in has three files of fixed names. hitlab_prelude.h goes before the program,
// hitlab_host.cpp speaks the wire, and hitlab_main.cpp is for a program that has no main.

#include "core/errors/cpp_errors.h"
#include "core/programs/cpp/cpp_build.h"
#include "core/programs/cpp/cpp_copies.h"
#include "core/programs/wire.h"
#include "core/source/adjustable_numbers.h"
#include "core/source/watched_conditions.h"
#include "core/text/names.h"
#include "core/text/tokens.h"
#include "kit/testing/characters.h"

#include <fstream>
#include <future>
#include <map>
#include <mutex>
#include <sstream>

namespace hitlab {
namespace {

constexpr std::size_t work_of_a_compile = 400; // in runs
constexpr std::size_t work_of_a_copy = 12;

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
    CppRunner(const Program& program, Extras extras, const CancelFlag& cancel)
        : Runner(cancel), program_(program),
          extras_(program.library.is_a_games_own ? Extras::none : extras),
          compiler_(scratch_, cancel),
          beside_(std::filesystem::absolute(program.path).parent_path()),
          data_files_(data_files_of(program))
    {
        if (!is_utf8(program.source)) {
            note_on_its_letters_ = "This file is not saved as UTF-8, so Hitlab cannot read some of "
                                   "its letters. Save it as UTF-8.";
        }
        for (const EmbeddedFile& file : program.files_to_run_with()) {
            scratch_.write(file.name, file.bytes);
        }
        host_objects_ = std::async(std::launch::async, [this, program] {
            for (const char* name : {"hitlab_main", "hitlab_host"}) {
                provide_object(name, compiler_, program, scratch_);
            }
        });
        build_for(program.changed_numbers);
    }

    void take_numbers(const ChangedNumbers& numbers) override
    {
        if (adjustable_.others_among(numbers) != compiled_in_) {
            abandon();
            build_for(numbers);
        } else {
            scratch_.write("numbers", adjustable_.file_for(numbers));
        }
    }

    // A syntax error would spill over from one copy to the next, so those are compiled one by one.
    void take_sources(std::vector<std::string> sources) override
    {
        others_ = std::move(sources);
        if (!beginning_.empty()) {
            abandon();
            copies_ = build_copies(compiler_, program_, others_, beginning_, scratch_);
            failure_.reset();
            work_done_ += 2 * work_of_a_compile + others_.size() * work_of_a_copy;
        }
    }

    bool choose_source(std::size_t index) override
    {
        if (!copies_.empty()) {
            scratch_.write("numbers", std::to_string(index) + "\n");
            return copies_.at(index);
        }
        abandon();
        program_.source = others_.at(index);
        const bool is_built = build({}, {}, Extras::none);
        beginning_.clear();
        return is_built;
    }

private:
    // The extras may not compile where the program does. Then only the numbers that have been
    // changed are adjustable, and if that fails too, the program goes without.
    void build_for(const ChangedNumbers& numbers)
    {
        compiled_in_.reset(); // in case it is cancelled
        const bool wants_all = extras_ != Extras::none && !has_refused_the_extras_;
        if (!wants_all || !build(numbers, AdjustableNumbers(all_numbers()), extras_)) {
            std::vector<SourceNumber> changed;
            std::ranges::transform(numbers.all(), std::back_inserter(changed),
                                   &ChangedNumber::number);
            const AdjustableNumbers few(changed);
            const bool has_extras = extras_ == Extras::sliders_and_tracing ||
                                    (extras_ == Extras::sliders && !few.empty());
            const bool builds_without = build(numbers, {}, Extras::none);
            has_refused_the_extras_ = has_refused_the_extras_ || builds_without;
            if (builds_without && has_extras && !build(numbers, few, extras_)) {
                build(numbers, {}, Extras::none);
            }
        }
        scratch_.write("numbers", adjustable_.file_for(numbers));
        compiled_in_ = adjustable_.others_among(numbers);
    }

    bool build(const ChangedNumbers& numbers, AdjustableNumbers adjustable, Extras extras)
    {
        adjustable_ = std::move(adjustable);
        std::vector<Edit> edits = extras == Extras::sliders_and_tracing
                                      ? watched_conditions(program_.source)
                                      : std::vector<Edit>{};
        std::ranges::move(adjustable_.edits(numbers, program_.source), std::back_inserter(edits));
        const CopiedSource source =
            copy_source(program_, with_edits(program_.source, edits), scratch_);
        const CppBuild compiled = compile_program(compiler_, program_, source, scratch_);
        work_done_ += work_of_a_compile;
        notes_ = compiled.notes;
        host_objects_.get();
        failure_ = compiled.failure ? compiled.failure : link_program(compiler_, source);
        beginning_ = failure_ ? "" : compiled.beginning;
        facts_ = facts_about_cpp(program_.source, failure_ ? failure_->problem_line : 0);
        if (failure_) {
            explain(*failure_, facts_, program_.source, Language::cpp);
        }
        return !failure_;
    }

    void explain_the_ending(HostReport& report) const override
    {
        explain(report.record, facts_, program_.source, Language::cpp);
    }

    std::vector<SourceNumber> all_numbers() const
    {
        return numbers_in(program_.source, Language::cpp);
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

    std::string text_of(const Script& script) override
    {
        return program_.library.is_a_games_own ? script_as_json(script) : script_text(script);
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

    Program program_;
    Extras extras_;
    Compiler compiler_;
    Path beside_;
    std::vector<Path> data_files_;
    bool has_refused_the_extras_ = false;
    AdjustableNumbers adjustable_;
    std::optional<ChangedNumbers> compiled_in_;
    std::string beginning_; // empty unless the program itself compiles
    ErrorFacts facts_;
    std::vector<std::string> others_;
    std::vector<bool> copies_;              // whether each of those is in the executable
    std::optional<Record> failure_;         // what every run gives if it could not be built
    std::shared_future<void> host_objects_; // last, so that it is waited for first
};

} // namespace

std::unique_ptr<Runner> cpp_runner(const Program& program, Extras extras, const CancelFlag& cancel)
{
    return std::make_unique<CppRunner>(program, extras, cancel);
}

} // namespace hitlab
