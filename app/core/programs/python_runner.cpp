#include "core/programs/runner.h"
#include "core/programs/wire.h"

#include <fstream>
#include <utility>

namespace hitlab {

namespace {

using Command = std::vector<std::string>;

constexpr Child::Seconds time_to_start(20);
constexpr std::size_t work_of_a_new_source = 3; // in runs
constexpr int status_of_the_timer = 128 + 27;   // SIGPROF, which the host sets for each run
constexpr int status_of_a_broken_wire = 74;     // as in _hitlab_wire.py
constexpr const char* how_to_get_python =
    "Install it from python.org (on Debian or Ubuntu: sudo apt install python3), or set "
    "HITLAB_PYTHON to the one to use.";

// On Windows `python` may be only the Store's advertisement, which ends without running anything.
std::vector<Command> usual_pythons()
{
#ifdef _WIN32
    return {{"py", "-3"}, {"python"}, {"python3"}};
#elif defined(__APPLE__) // a program that the Finder starts has neither of these folders on PATH
    return {{"python3"}, {"/opt/homebrew/bin/python3"}, {"/usr/local/bin/python3"}, {"python"}};
#else
    return {{"python3"}, {"python"}};
#endif
}

// Python's last words list the calls, the innermost first: File ".../run/hit.py", line 7 in main
int line_in_last_words(const Path& scratch)
{
    const std::string own_file = name_of(scratch.filename() / "run" / "");
    const std::string_view before_line = "\", line ";
    std::ifstream file(scratch / "last_words");
    for (std::string call; std::getline(file, call);) {
        const std::size_t at = call.rfind(before_line);
        if (at != std::string::npos && call.find(own_file) != std::string::npos) {
            return static_cast<int>(std::strtol(&call[at + before_line.size()], nullptr, 10));
        }
    }
    return 0;
}

// Starting Python costs as much as hundreds of runs, so one process serves them all.
class PythonRunner : public Runner {
public:
    PythonRunner(const Program& program, const CancelFlag& cancel)
        : Runner(cancel), program_(program)
    {
        for (const EmbeddedFile& file : program.files_to_run_with()) {
            scratch_.write(file.name, file.bytes);
        }
        scratch_.write("source", source_ = program.source_to_run());
        const Path path = folder_of_imports(program.path) / program.path.filename();
        arguments_ = {"-B", "_hitlab_host.py", name_of(std::filesystem::absolute(path)), "source",
                      std::string(program.library.name)};

        const std::string chosen = environment_variable("HITLAB_PYTHON");
        const bool is_chosen = !chosen.empty();
        for (const Command& python : is_chosen ? std::vector<Command>{{chosen}} : usual_pythons()) {
            python_ = python;
            if (start()) {
                return;
            }
        }
        throw MissingTool(
            (is_chosen ? "HITLAB_PYTHON is " + chosen + ", which is not Python 3.9 or later. "
                       : "Testing this program needs Python 3.9 or later, and none "
                         "was found. ") +
            how_to_get_python);
    }

    bool take_another_version(const Program& program) override
    {
        const bool has_the_same_library = program.library.name == program_.library.name;
        program_ = program;
        write_a_new_source(program_.source_to_run());
        return has_the_same_library;
    }

    void take_numbers(const ChangedNumbers& numbers) override
    {
        if (numbers != program_.changed_numbers) {
            program_.changed_numbers = numbers;
            write_a_new_source(program_.source_to_run());
        }
    }

    void take_sources(std::vector<std::string> sources) override { others_ = std::move(sources); }

    bool choose_source(std::size_t index) override
    {
        write_a_new_source(others_.at(index));
        work_done_ += work_of_a_new_source;
        return true;
    }

private:
    void write_a_new_source(std::string source)
    {
        source_ = std::move(source);
        scratch_.write("source", source_);
        has_a_new_source_ = true;
    }

    void explain_the_ending(HostReport& report) const override
    {
        explain(report.record, report.facts, source_, Language::python);
    }

    std::string text_of(const Script& script) override
    {
        return std::exchange(has_a_new_source_, false) ? with_a_new_source(script_text(script))
                                                       : script_text(script);
    }

    bool start()
    {
        Launch launch{python_,
                      scratch_.path(),
                      {{"PYTHONHASHSEED", "0"}, // so that a set has the same order each time
                       {"PYTHONUTF8", "1"},
                       {"PYTHONSAFEPATH", ""}, // the host imports its neighbours
                       {"PYTHONINSPECT", ""}}};
        launch.command.insert(launch.command.end(), arguments_.begin(), arguments_.end());
        try {
            host_.emplace(launch, cancel_);
        } catch (const std::system_error&) {
            return false;
        }
        while (const auto line = host_->read_line(time_to_start)) { // a wrapper may print first
            if (line == "ready") {
                return true;
            }
        }
        host_.reset();
        return false;
    }

    std::optional<Record> start_host() override
    {
        if (!start()) {
            throw MissingTool(std::string("Python no longer starts. ") + how_to_get_python);
        }
        return std::nullopt;
    }

    Record record_of_lost_host(int most_seconds) override
    {
        if (host_->exit_status() == status_of_a_broken_wire) {
            return {.ending = Ending::unsupported,
                    .problem = "Hitlab lost its connection to the program"};
        }
        Record record = Runner::record_of_lost_host(most_seconds);
        if (host_->exit_status() == status_of_the_timer) {
            record.problem = had_to_be_stopped(most_seconds);
        }
        record.ending = Ending::limit; // it ends the batch, which saves many starts of Python
        record.problem_line = line_in_last_words(scratch_.path());
        return record;
    }

    bool serves_another_run(const Record& last) const override
    {
        return last.ending != Ending::limit || last.never_ends;
    }

    bool takes_scripts_ahead() const override { return true; }

    Program program_;
    std::string source_; // as it runs
    std::vector<std::string> others_;
    bool has_a_new_source_ = false;
    Command python_;
    Command arguments_;
};

} // namespace

std::unique_ptr<Runner> python_runner(const Program& program, const CancelFlag& cancel)
{
    return std::make_unique<PythonRunner>(program, cancel);
}

} // namespace hitlab
