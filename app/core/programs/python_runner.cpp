#include "core/programs/runner.h"
#include "core/programs/wire.h"

#include <cstdlib>

namespace hitlab {

std::vector<EmbeddedFile> python_host_files(); // the build writes it, from python/ and the recorder

namespace {

using Command = std::vector<std::string>;

constexpr Child::Seconds time_to_start(20);
constexpr const char* how_to_get_python =
    "Install it from python.org (on Debian or Ubuntu: sudo apt install python3), or set "
    "HITLAB_PYTHON to the one to use.";

// On Windows `python` may be only the Store's advertisement, which ends without running anything.
std::vector<Command> usual_pythons()
{
#ifdef _WIN32
    return {{"py", "-3"}, {"python"}, {"python3"}};
#else
    return {{"python3"}, {"python"}};
#endif
}

// Starting Python costs as much as hundreds of runs, so one process serves them all.
class PythonRunner : public Runner {
public:
    PythonRunner(const Program& program, const CancelFlag& cancel) : cancel_(cancel)
    {
        for (const std::vector<EmbeddedFile>& files :
             {python_host_files(), program.game->stand_in}) {
            for (const EmbeddedFile& file : files) {
                scratch_.write(file.name, file.bytes);
            }
        }
        scratch_.write("source", program.source);
        arguments_ = {"-B", "_hitlab_host.py", name_of(std::filesystem::absolute(program.path)),
                      "source", std::string(program.game->assignment->library)};

        const char* chosen = std::getenv("HITLAB_PYTHON");
        const bool is_chosen = chosen != nullptr && *chosen != '\0';
        for (const Command& python : is_chosen ? std::vector<Command>{{chosen}} : usual_pythons()) {
            python_ = python;
            if (start()) {
                return;
            }
        }
        throw MissingTool((is_chosen ? "HITLAB_PYTHON is " + std::string(chosen) +
                                           ", which is not Python 3.9 or later. "
                                     : "Testing this program needs Python 3.9 or later, and none "
                                       "was found. ") +
                          how_to_get_python);
    }

private:
    bool start()
    {
        Launch launch{python_, scratch_.path(), {{"PYTHONHASHSEED", "0"}, {"PYTHONUTF8", "1"}}};
        launch.command.insert(launch.command.end(), arguments_.begin(), arguments_.end());
        try {
            host_.emplace(launch, cancel_);
        } catch (const std::system_error&) {
            return false;
        }
        return host_->read_line(time_to_start) == "ready";
    }

    Record run_script(const Script& script) override
    {
        if (!host_ && !start()) {
            throw MissingTool(std::string("Python no longer starts. ") + how_to_get_python);
        }
        host_->send(script_line(script));
        try {
            const auto line = host_->read_line(Child::Seconds(seconds_until_given_up));
            Record record = line ? parse_record(*line) : record_of_silence(*host_);
            if (!line || record.ending == Ending::limit) {
                host_.reset();
            }
            return record;
        } catch (const Cancelled&) {
            host_.reset(); // or its answer would be taken for the next script's
            throw;
        }
    }

    const CancelFlag& cancel_;
    ScratchFolder scratch_;
    Command python_;
    Command arguments_;
    std::optional<Child> host_;
};

} // namespace

std::unique_ptr<Runner> python_runner(const Program& program, const CancelFlag& cancel)
{
    return std::make_unique<PythonRunner>(program, cancel);
}

} // namespace hitlab
